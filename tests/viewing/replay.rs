use std::fs;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::browser::visit;
use crate::{INKALA, ROBOT, answers};

/// Writes the run's page into `folder`, and returns the run's answers.
fn replay(folder: &TempDir, name: &str, arguments: &[&str]) -> Vec<Value> {
    let page = format!("{name}.html");
    answers(folder.path(), &[arguments, &["--replay", &page]].concat())
}

fn solve(folder: &TempDir, name: &str, arguments: &[&str]) -> Vec<Value> {
    let command = ["sudoku", "solve", "--on", "model"];
    replay(folder, name, &[&command, arguments].concat())
}

#[test]
fn every_backtrack_has_its_reason_and_the_page_ends_on_the_verdict() {
    let folder = tempdir().unwrap();
    let cores = ["parallel", "serial", "ring"];
    // With no limit, a ring's search would be split if nobody followed it.
    let flags = |core| [INKALA, "--core", core, "--limit", "0"];
    let answers = cores.map(|core| solve(&folder, core, &flags(core)).remove(0));
    let steps = r#"
        const cellsOf = (selector) => all(`.pane ${selector}`).map((it) => {
            const { x, y } = it.getBBox();
            return `r${Math.floor(y) + 1}c${Math.floor(x) + 1}`;
        });
        const reasonIn = (text) => text.match(/no digit fits .*/)?.[0];
        for (const [core, screen] of [["parallel", DESKTOP], ["serial", PHONE], ["ring", DESKTOP]]) {
            await open(`${core}.html`, screen);
            const seen = (report[core] = { givens: texts(".digit.given").join(""), guesses: 0, backtracks: 0 });
            let reason;
            while (!caption().startsWith("Done")) {
                press("n");
                const [text, marked] = [caption(), cellsOf(".lit.setback")];
                if (text.startsWith("Solution")) {
                    seen.found = [texts(".digit").join(""), count("solutions")];
                    reason = "solution 1 was found";
                } else if (text.startsWith("Guess")) {
                    seen.guesses += 1;
                    if (texts(".stack li").length !== count("depth")) throw "the stack is not the circuit's";
                    if (cellsOf(".lit.venture").length !== text.match(/r[\d-]+c/g).length) throw `${text} is not lit`;
                } else if (text.startsWith("Contradiction")) {
                    reason = reasonIn(text);
                    if (marked.length === 0) throw `${text} marks no cell`;
                } else if (text.startsWith("Backtrack")) {
                    seen.backtracks += 1;
                    if (!text.endsWith(`, as ${reason}`)) throw `${text} does not follow from ${reason}`;
                    reason = undefined;
                    // Half way through the serial core's pop.
                    if (core === "serial" && seen.backtracks <= 3) {
                        for (const key of ",,,") press(key);
                        if (String(cellsOf(".lit.setback")) !== String(marked)) throw `other cells before ${text}`;
                        press("n");
                    }
                }
                const named = reasonIn(text)?.match(/r\dc\d/g) ?? [];
                if (String(named) !== String(marked.slice(0, 8))) throw `${text} marks ${marked}`;
            }
            await wait(1000);
            seen.address = view.location.hash;
            press(",");
            const lastButOne = caption();
            await wait(1000);
            await open(view.location.href, screen);
            if (caption() !== lastButOne) throw `a reload loses ${lastButOne}`;
            await open(`${core}.html${seen.address}`, screen);
            Object.assign(seen, { cycles: count("cycle"), last: texts(".digit").join(""), ending: caption() });
        }"#;
    let pages = visit(folder.path(), steps);
    for (core, answer) in cores.iter().zip(answers) {
        let expected = json!({
            "givens": INKALA.replace('.', ""),
            "found": [answer["solution"], 1],
            "last": answer["solution"],
            "guesses": answer["guesses"],
            "backtracks": answer["guesses"],
            "cycles": answer["cycles"],
            "address": format!("#{}", answer["cycles"]),
            "ending": "Done: one solution",
        });
        assert_eq!(pages[core], expected, "{core}");
    }
}

#[test]
fn a_puzzle_with_no_solution_says_why() {
    let folder = tempdir().unwrap();
    solve(&folder, "clash", &["11..........22..", "--split"]);
    solve(&folder, "empty", &["12.....3...4....", "--core", "ring"]);
    let steps = r#"
        const look = () => [caption(), all(".pane .lit.setback").length];
        await open("clash.html", PHONE);
        report.clash = [look(), (press("End"), look())];
        await open("empty.html", PHONE);
        press("End");
        report.empty = caption();"#;
    let page = visit(folder.path(), steps);
    let clash = "r1c1 and r1c2 are both 1 and share a row";
    let expected = json!([
        [format!("The puzzle is loaded, but {clash}"), 4],
        [format!("Done: no solution, as {clash}"), 4],
    ]);
    assert_eq!(page["clash"], expected);
    let ending = page["empty"].as_str().unwrap();
    assert!(
        ending.starts_with("Done: no solution, as no digit fits r"),
        "{ending}"
    );
}

#[test]
fn the_controls_work_on_every_screen() {
    let folder = tempdir().unwrap();
    solve(&folder, "out", &[INKALA]);
    solve(&folder, "large", &[&".".repeat(256), "--max-cycles", "5"]);
    let steps = r##"
        await open("out.html", PHONE);
        const start = count("cycle");
        const moves = [() => one("#step").click(), () => press("ArrowRight"), () => one("#back").click(),
                       () => scrub(100), () => press("Home"), () => press("ArrowLeft"),
                       () => (one("#speed").focus(), press("ArrowRight")), () => press("Home")];
        report.clocks = moves.map((move) => (move(), count("cycle") - start));
        one("#speed").blur();
        press(" ");
        await wait(2050);
        one("#play").click();
        await wait(1000);
        report.played = count("cycle") - start;
        const plot = one("#plot");
        const pixels = plot.getContext("2d").getImageData(0, 0, plot.width, plot.height).data;
        report.inked = pixels.filter((value, at) => at % 4 === 3 && value > 0).length / (pixels.length / 4);
        report.requests = view.performance.getEntriesByType("resource").length;

        const swipeMoves = (across, down) => {
            press("Home");
            const touch = (type, clientX, clientY) => plot.dispatchEvent(
                new view.PointerEvent(type, { pointerType: "touch", buttons: 1, clientX, clientY }));
            touch("pointerdown", 150, 300);
            touch("pointermove", 150 + across, 300 + down);
            return count("cycle") !== start;
        };
        report.swipes = [swipeMoves(12, -60), swipeMoves(60, 12)];

        one("#step").focus();
        report.spaceIsLeftToAButton = press(" ") && one("#play").textContent === "Play";

        report.smallestMark = Infinity;
        for (const screen of [NARROW, PHONE, SHORT, DESKTOP]) {
            await open("large.html", screen);
            for (const control of ["#play", "#step", "#event", "#speed", "#scrubber"]) {
                const { top, bottom, right } = box(control);
                if (top < 0 || bottom > screen[1] || right > screen[0]) throw `${control} is out of sight on ${screen}`;
            }
            const { right, bottom } = box(".pane svg");
            if (right > screen[0] || bottom > box("#controls").top) throw `the grid is not whole on ${screen}`;
            if (!one(".zoom").hidden) one(".zoom").click();
            report.smallestMark = Math.min(report.smallestMark, 16 * one(".pane .mark").getScreenCTM().a);
        }"##;
    let page = visit(folder.path(), steps);
    assert_eq!(page["clocks"], json!([1, 2, 1, 100, 0, 0, 1, 0]));
    assert_eq!(page["played"], 16, "two seconds of virtual time");
    assert!((0.1..0.9).contains(&page["inked"].as_f64().unwrap()));
    assert_eq!(page["requests"], 0);
    assert_eq!(page["swipes"], json!([false, true]));
    assert!(page["smallestMark"].as_f64().unwrap() >= 11.0, "{page}");
    assert_eq!(page["spaceIsLeftToAButton"], true);
}

#[test]
fn a_link_finds_its_clock_or_says_why_not() {
    let folder = tempdir().unwrap();
    let empty = ".".repeat(81);
    fs::write(folder.path().join("batch"), format!("{INKALA}\n{empty}\n")).unwrap();
    let batch = solve(&folder, "batch", &["batch"]);
    let long = solve(&folder, "long", &[&empty, "--limit", "5000"]);
    assert!(fs::metadata(folder.path().join("long.html")).unwrap().len() < 5 << 20);
    let steps = r##"
        report.links = [];
        for (const link of ["7", "2:7", "2:9999", "3:7", "seven"]) {
            await open(`batch.html#${link}`, PHONE);
            report.links.push([count("puzzle"), count("cycle"), notice("#bad-link")]);
        }
        const turns = [() => one("#later").click(), () => press("["), () => press("]"), () => press("]")];
        report.puzzles = turns.map((turn) => (turn(), count("puzzle")));
        scrub(Number(one("#scrubber").value) + 5);
        await wait(1000);
        report.address = [view.location.hash, notice("#bad-link")];
        press("End");
        report.ending = caption();

        await open("long.html", PHONE);
        report.notice = notice("#left-out");
        report.kept = Number(one("#scrubber").max);
        press("End");
        report.solutions = count("solutions");"##;
    let page = visit(folder.path(), steps);
    let last = &batch[1]["cycles"];
    let links = json!([
        [1, 7, ""],
        [2, 7, ""],
        [
            2,
            last,
            format!("This page has no cycle 9999 in puzzle 2. The nearest is cycle {last}.")
        ],
        [1, 1, "This page has no puzzle 3: the run has 2."],
        [
            1,
            1,
            "The link #seven names no clock. Write #120 for cycle 120, and #2:120 for cycle 120 of puzzle 2."
        ],
    ]);
    assert_eq!(page["links"], links);
    assert_eq!(page["puzzles"], json!([2, 1, 2, 2]));
    assert_eq!(page["address"], json!(["#2:6", ""]));
    assert_eq!(
        page["ending"],
        "Done: at least 2 solutions; stopped at the limit"
    );

    let left_out = long[0]["cycles"].as_u64().unwrap() - page["kept"].as_u64().unwrap();
    let notice = page["notice"].as_str().unwrap().replace(',', "");
    assert!(
        notice.contains(&format!("leaves out {left_out} clocks")),
        "{notice}"
    );
    assert_eq!(page["solutions"], 5000);
}

#[test]
fn the_robots_page_says_why_it_jumps_and_falls() {
    let folder = tempdir().unwrap();
    let script = "NOT C T, NOT A J, OR T J, AND D J";
    let hulls = "###..####\n#####.#.##..###\n##....##\n.##";
    replay(&folder, "out", &["spring", "run", script, hulls]);
    let trips = replay(&folder, "blind", &ROBOT);
    let steps = r##"
        const decision = () => ({
            heading: one(".decision h2").textContent,
            sensors: all(".sensors div").map((it) => (it.lastChild.textContent === "true" ? "#" : ".")).join(""),
            working: all(".working tr").slice(2).map((row) => [...row.cells].map((it) => it.textContent).join(" | ")),
            verdict: one(".verdict").textContent,
        });
        await open("out.html", PHONE);
        press("n");
        report.takeOff = { caption: caption(), ...decision() };
        report.pipeline = texts(".stage .found");
        one(".outcome a").click();
        report.fall = { caption: caption(), why: one(".why").textContent, heading: decision().heading };
        const { left, right } = box(".hull");
        const inSight = (it) => it.getBoundingClientRect().left > left && it.getBoundingClientRect().right < right;
        report.sensorsInSight = all(".sensor").filter(inSight).length;
        report.holeIsMarked = all(".aim.setback").length;
        one(".why a").click();
        report.mistake = caption();
        report.hopeless = [1, 2].map(() => {
            press("]");
            while (!caption().startsWith("Falls")) press("n");
            return one(".why").textContent;
        });
        await open("blind.html", DESKTOP);
        report.story = [1, 2, 3, 4].map(() => (press("n"), `hull ${count("hull")}: ${caption()}`));
        report.blind = one(".why").textContent;
        const lastCycle = count("cycle");
        for (const key of "[],") press(key);
        report.cycles = [count("cycle"), lastCycle];"##;
    let mut page = visit(folder.path(), steps);
    let cycles = page.as_object_mut().unwrap().remove("cycles").unwrap();
    assert_eq!(cycles, json!([trips[0]["cycles"], trips[1]["cycles"]]));
    insta::assert_snapshot!(serde_json::to_string_pretty(&page).unwrap());
}

#[test]
fn the_circuit_and_its_model_write_the_same_page() {
    let folder = tempdir().unwrap();
    for run in [&["sudoku", "solve", INKALA][..], &ROBOT] {
        let [circuit, model] = ["sim", "model"].map(|engine| {
            replay(&folder, engine, &[run, &["--on", engine]].concat());
            fs::read_to_string(folder.path().join(format!("{engine}.html"))).unwrap()
        });
        assert!(circuit == model);
    }
}

/// A puzzle whose clues meet: a quadruple on a cage's corner, two cages that start in one cell, two
/// marks on one edge, and two clues outside one row.
fn crowded_variant() -> String {
    let puzzle = json!({
        "grid": vec![vec![json!({}); 4]; 4],
        "killercage": [{"cells": ["R2C2", "R2C3"], "value": 3}, {"cells": ["R2C2", "R3C2"], "value": 5}],
        "quadruple": [{"cells": ["R1C1", "R1C2", "R2C1", "R2C2"], "values": [1]}],
        "thermometer": [{"lines": [["R1C1", "R1C2", "R1C3"]]}],
        "arrow": [{"cells": ["R2C1"], "lines": [["R2C1", "R1C2", "R1C1"]]}],
        "clone": [{"cells": ["R4C1"], "cloneCells": ["R3C4"]}, {"cells": ["R4C2"], "cloneCells": ["R3C3"]}],
        "difference": [{"cells": ["R3C1", "R3C2"]}],
        "ratio": [{"cells": ["R3C1", "R3C2"]}],
        "xsum": [{"cell": "R1C5", "value": 10}],
        "skyscraper": [{"cell": "R1C5", "value": 1}],
    });
    puzzle.to_string()
}

#[test]
fn a_variants_clues_are_drawn_apart_and_explained_and_all_text_is_legible() {
    let folder = tempdir().unwrap();
    solve(&folder, "out", &[&crowded_variant()]);
    replay(&folder, "robot", &ROBOT);
    let steps = r##"
        await open("out.html", NARROW);
        const inside = (it) => it.getBoundingClientRect().right <= box(".pane svg").right;
        report.drawn = all(".pane .clue").filter(inside).map((it) => it.textContent);
        const explained = all(".rules-of span").filter((it) => it.lastChild.textContent.length > 10);
        report.explained = explained.map((it) => it.firstChild.textContent);
        const middles = all(".pane .overlay :is(.given, .dot)").map((it) => {
            const { x, y, width, height } = it.getBoundingClientRect();
            return [x + width / 2, y + height / 2];
        });
        const gaps = middles.flatMap(([x, y], at) => middles.slice(0, at).map((it) => Math.hypot(x - it[0], y - it[1])));
        report.leastGap = Math.min(...gaps) / box(".pane .cell").width;

        const luminance = (colour) => {
            const linear = (value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4);
            const [red, green, blue] = colour.match(/\d+/g).map((it) => linear(it / 255));
            return 0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05;
        };
        const contrast = (ink, ground) => Math.exp(Math.abs(Math.log(luminance(ink) / luminance(ground))));
        const style = (it) => view.getComputedStyle(it);
        const groundOf = (it) => (style(it).backgroundColor.startsWith("rgba") ? groundOf(it.parentElement) : style(it).backgroundColor);
        const contrasts = [];
        report.pages = new Set();
        for (const scheme of ["light", "dark"]) {
            document.documentElement.style.colorScheme = scheme;
            for (const page of ["robot.html#2:20", "out.html"]) {
                await open(page, DESKTOP);
                const worded = all("main *, nav *").filter((it) => it instanceof view.HTMLElement && it.firstChild instanceof view.Text);
                for (const it of worded.filter((it) => !it.disabled && it.checkVisibility())) {
                    contrasts.push(style(it).opacity < 1 ? 1 : contrast(style(it).color, groundOf(it)));
                }
            }
            report.pages.add(groundOf(one("main")));
            const tones = [0, 1, 2, 3].map((tone) => {
                one("#title").style.color = `var(--tone-${tone})`;
                return style(one("#title")).color;
            });
            const grounds = [...tones, ...all(".marks rect").map((it) => style(it).fill)];
            for (const ink of all(".sample").filter((it) => it.textContent)) {
                contrasts.push(...grounds.map((ground) => contrast(style(ink).fill, ground)));
            }
        }
        report.pages = report.pages.size;
        report.leastContrast = Math.min(...contrasts);"##;
    let page = visit(folder.path(), steps);
    let drawn = "clone|clone|thermometer|arrow|killer cage3|killer cage5|quadruple1|cloneaa|clonebb|\
        difference dot|ratio dot|X-sumΣ10|skyscraper△1";
    assert_eq!(page["drawn"], json!(Vec::from_iter(drawn.split('|'))));
    let kinds =
        "killer cage|quadruple|clone|difference dot|ratio dot|thermometer|arrow|X-sum|skyscraper";
    assert_eq!(page["explained"], json!(Vec::from_iter(kinds.split('|'))));
    assert!(page["leastGap"].as_f64().unwrap() > 0.25, "{page}");
    assert_eq!(page["pages"], 2, "a light page and a dark one");
    assert!(page["leastContrast"].as_f64().unwrap() >= 4.5, "{page}");
}
