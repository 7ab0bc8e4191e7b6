use serde_json::{Value, json};

use crate::read::fpuzzles::tests::{clues, clues_of, summaries};
use crate::read::pack;
use crate::read::tests::items;
use crate::write;

/// A 4x4 puzzle with its boxes and these constraints, in which `'` stands for `"`. Its cells hold the
/// solution, and only the second is a given.
fn file(constraints: &str) -> Value {
    let mut cells = Value::from_iter(b"1234341221434321".map(|it| json!({"value": it - b'0'})));
    cells[1]["given"] = true.into();
    let boxes = "{'type':1,'regions':[0,0,1,1,0,0,1,1,2,2,3,3,2,2,3,3]}";
    let list = format!("[{constraints},{{'type':0}},{boxes}]").replace('\'', "\"");
    let list: Value = serde_json::from_str(&list).unwrap();
    json!({"formatVersion": "1.5.0", "puzzle": {"name": "", "size": 4, "cells": cells, "constraints": list}})
}

fn killer() -> Value {
    file("{'type':301,'cages':[{'cells':[0,1],'value':3}],'style':{}}")
}

const KILLER: &str = ".2|4x4 with 1 killer cage";

fn changed(change: impl FnOnce(&mut Value)) -> String {
    let mut file = killer();
    change(&mut file["puzzle"]);
    file.to_string()
}

fn link(json: &str) -> String {
    let packed = pack(json).replace('/', "-").replace('=', "");
    format!("https://sudokumaker.app/?puzzle={packed}")
}

/// Constraints, and the members of f-puzzles' JSON that say the same.
#[rustfmt::skip]
const SAME: &[(&str, &str)] = &[
    ("{'type':10},{'type':12},{'type':13,'disabled':true}", "'diagonal-':true,'antiking':true"),
    ("{'type':11},{'type':13,'solverIgnored':true},{'type':14}", "'diagonal+':true,'antiknight':true,'disjointgroups':true"),
    ("{'type':1000,'disabled':true},{'type':4000,'cells':[0]},{'type':2003},{'type':305,'cells':[]}", ""),
    ("{'type':16,'groups':[7,24]}", "'globalgroups':[{'groups':[[1,2],[3,4]]}]"),
    ("{'type':100,'cells':[1]},{'type':101,'cells':[4]}", "'even':[{'cell':'R1C2'}],'odd':[{'cell':'R2C1'}]"),
    ("{'type':102,'cells':[1]},{'type':103,'cells':[4]}", "'maximum':[{'cell':'R1C2'}],'minimum':[{'cell':'R2C1'}]"),
    ("{'type':600,'cells':[1]},{'type':601,'cells':[4]}", "'rowindexer':[{'cells':<12>}],'columnindexer':[{'cells':<21>}]"),
    ("{'type':200,'clues':[{'edge':9,'value':2}]},{'type':201,'clues':[{'edge':14}]}", "'difference':[{'cells':<21 22>,'value':2}],'ratio':[{'cells':<23 33>}]"),
    ("{'type':202,'clues':[{'edge':1,'value':5}],'negative':[10,5]}", "'xv':[{'cells':<11 12>,'value':'V'}],'negative':['xv']"),
    ("{'type':15},{'type':201,'clues':[{'edge':1,'value':2}],'negative':[2]}", "'ratio':[{'cells':<11 12>}],'negative':['ratio'],'nonconsecutive':true"),
    ("{'type':15},{'type':201,'clues':[{'edge':1}],'overrideNegativeDifferences':false}", "'ratio':[{'cells':<11 12>}],'nonconsecutive':true,'nodifference':[{'cells':<11 12>,'value':1}]"),
    ("{'type':201,'negative':[3]},{'type':200,'clues':[{'edge':1}],'overrideNegativeRatios':false}", "'difference':[{'cells':<11 12>}],'negativeratio':[{'value':3}],'noratio':[{'cells':<11 12>,'value':3}]"),
    ("{'type':300,'thermometers':[[1,0]]},{'type':300,'slow':true,'thermometers':[[1,6]]}", "'thermometer':[{'lines':[<12 11>]}],'slowthermometer':[{'lines':[<12 23>]}]"),
    ("{'type':301,'cages':[{'cells':[4,0],'value':5},{'cells':[1,6],'value':0}]}", "'killercage':[{'cells':<11 21>,'value':5},{'cells':<12 23>}]"),
    ("{'type':302,'groups':[[0,6]]},{'type':305,'cells':[0,15]}", "'clone':[{'cells':<11>,'cloneCells':<23>}],'extraregion':[{'cells':<11 44>}]"),
    ("{'type':303,'clues':[{'corner':7,'digits':[3,1]},{'corner':1,'digits':[2]}]}", "'quadruple':[{'cells':<12 13 22 23>,'values':[1,3]},{'cells':<11 12>,'values':[2]}]"),
    ("{'type':304,'cages':[{'cells':[1,6],'value':'23'}]}", "'digitcount':[{'cells':<12 23>,'count':2,'value':3}]"),
    ("{'type':400,'lines':[[0,1,5,0]]},{'type':401,'lines':[[0,1]],'minDifference':3}", "'renban':[{'lines':[<11 12 22>]}],'whispers':[{'lines':[<11 12>],'value':3}]"),
    ("{'type':402,'lines':[[1,6]]},{'type':403,'lines':[[0,1,2]]}", "'palindrome':[{'lines':[<12 23>]}],'betweenline':[{'lines':[<11 12 13>]}]"),
    ("{'type':404,'lines':[[1,2,5]]},{'type':404,'lines':[[1,2,5]],'singleRegionTotals':true}", "'regionsumline':[{'lines':[<12 13 22>]}],'equalsums':[{'lines':[<12 22>,<13>]}]"),
    ("{'type':405,'lines':[[0,1,2]]},{'type':407,'lines':[[4,5,6]]}", "'sequenceline':[{'lines':[<11 12 13>]}],'lockoutline':[{'lines':[<21 22 23>],'value':2}]"),
    ("{'type':406,'lines':[[0,1]],'groups':[146,292,584]},{'type':406,'lines':[[0,1]],'groups':[2,12,16]}", "'modularline':[{'lines':[<11 12>]}],'entropicline':[{'lines':[<11 12>]}]"),
    ("{'type':406,'lines':[[0,1]],'groups':[20,10]}", "'groupline':[{'lines':[<11 12>],'groups':[[1,3],[2,4]]}]"),
    ("{'type':408,'bulbsWithArrows':[{'bulbCells':[0,1],'arrows':[[1,2,3],[0,4]]}]},{'type':409,'lines':[[0,1,2]]}", "'arrow':[{'cells':<11 12>,'lines':[<12 13 14>,<11 21>]}],'doublearrow':[{'lines':[<11 12 13>]}]"),
    ("{'type':500,'clues':[{'outerCell':3,'diagonal':1,'value':5},{'outerCell':3,'diagonal':-1,'value':2}]}", "'littlekillersum':[{'cell':'R0C3','direction':'DL','value':5},{'cell':'R0C3','direction':'DR','value':2}]"),
    ("{'type':501,'clues':[{'outerCell':6,'value':0},{'outerCell':12}]},{'type':502,'clues':[{'outerCell':11,'value':5}]}", "'sandwichsum':[{'cell':'R1C0','value':0}],'xsum':[{'cell':'R1C5','value':5}]"),
    ("{'type':503,'clues':[{'outerCell':2,'value':2}]},{'type':504,'clues':[{'outerCell':32,'value':3}]}", "'skyscraper':[{'cell':'R0C2','value':2}],'numberedroom':[{'cell':'R5C2','value':3}]"),
];

#[test]
fn each_type_is_the_rule_of_its_number() {
    for (constraints, members) in SAME {
        assert_eq!(
            clues(&file(constraints).to_string()),
            clues_of(4, members),
            "{constraints}"
        );
    }
}

#[test]
fn a_negative_rule_of_another_value_holds_on_each_unmarked_edge() {
    let dots = "{'type':200,'clues':[{'edge':1,'value':2}],'negative':[2]}";
    let letters = "{'type':202,'clues':[{'edge':1,'value':5},{'edge':2,'value':5}],'negative':[5]}";
    assert_eq!(
        summaries(&file(&format!("{dots},{letters}")).to_string()),
        [".2|4x4 with 1 difference dot, 2 XV pairs, 23 barred differences, 22 barred sums"]
    );
}

#[test]
fn a_puzzle_reads_the_same_however_it_is_shared() {
    let (json, pretty) = (killer().to_string(), format!("{:#}", killer()));
    let url = link(&json);
    for text in [
        url.replace('+', " "),
        format!("[Monday]({})", url.replace('+', "%2B")),
        url.split('=').nth(1).unwrap().into(),
        json!({"puzzle": ".2..............", "link": url}).to_string(),
        json.replace("1.5.0", "1.2.0")
            .replace("\"puzzle\"", "\"sudoku\""),
        json.replace(":3}", ":3.0}"),
        format!("name;json\nMonday;\"{}\"\n", json.replace('"', "\"\"")),
        format!("Monday: {json}"),
        format!("[\n{pretty}\n]"),
        url,
        pretty,
        json,
    ] {
        assert_eq!(summaries(&text), [KILLER], "{text}");
    }
}

#[test]
fn only_givens_are_read_of_the_cells() {
    let found = items(killer().to_string(), None).next().unwrap().unwrap();
    assert_eq!(
        (&*found.puzzle.line(), &found.notes.solution),
        (".2..............", &None)
    );
    let written = write::json(
        &found.puzzle,
        found.puzzle.own_geometry().unwrap(),
        &found.notes,
    );
    assert_eq!(
        written.unwrap().matches("\"value\":").count(),
        2,
        "the given and the cage's sum"
    );
    let hidden = changed(|it| it["constraints"][1]["disabled"] = true.into());
    assert_eq!(summaries(&hidden), ["|4x4 with 1 killer cage"]);
}

#[test]
fn the_first_version_writes_zero_for_nothing() {
    let mut old = file(
        "{'type':501,'clues':[{'outerCell':6,'value':0}]},{'type':504,'clues':[{'outerCell':6,'value':0}]}",
    );
    (old["formatVersion"], old["puzzle"]["cells"][0]) =
        ("1.0.0".into(), json!({"given": true, "value": 0}));
    assert_eq!(summaries(&old.to_string()), [".2|4x4 with 1 sandwich sum"]);
}

#[test]
fn boxes_are_never_implied() {
    let with_regions = |regions: Value| summaries(&changed(|it| it["constraints"][2] = regions));
    assert_eq!(
        with_regions(json!({"type": 0})),
        [".2|4x4 jigsaw with 1 killer cage"]
    );
    let regions = [[0, 0, -1, -1], [0, -1, -1, -1], [-1; 4], [-1; 4]].concat();
    assert_eq!(
        with_regions(json!({"type": 1, "regions": regions})),
        [".2|4x4 jigsaw with 1 extra region, 1 killer cage"]
    );
}

#[test]
fn drawings_are_unread_and_are_written_where_they_can_be() {
    let drawn = file(
        "{'type':400,'lines':[[0,1]]},\
         {'type':2000,'lines':[[{'x':0.5,'y':0.5},{'x':1.5,'y':0.5}],[{'x':0,'y':0},{'x':1,'y':0}]]},\
         {'type':2001,'cages':[{'cells':[5,6],'value':'odd'}]},\
         {'type':2002,'params':[{'type':'ellipse','rx':0.2,'ry':0.2},{'type':'arrow'}],'symbols':[[1,2.5],[1,1,1]]}",
    );
    let (rules, kept) = (".2|4x4 with 1 renban line", "1 line|1 cage|1 circle");
    assert_eq!(
        summaries(&drawn.to_string()),
        [format!("{rules}|2 free-form drawings|{kept}")]
    );
    let found = items(drawn.to_string(), None).next().unwrap().unwrap();
    let written = write::json(
        &found.puzzle,
        found.puzzle.own_geometry().unwrap(),
        &found.notes,
    )
    .unwrap();
    assert_eq!(summaries(&written), [format!("{rules}|{kept}")]);
    assert!(written.contains(r#"["R3C1","R3C2"]"#), "{written}");
}

#[test]
fn words_and_fields_that_could_state_a_rule_are_unread() {
    for (field, value, unread) in [
        (
            "comment",
            json!("Grey cells are odd."),
            "the rules in prose",
        ),
        ("name", json!("Anti-Knight"), "the name \"anti knight\""),
        ("arrows", json!([[0, 1]]), "the field \"arrows\""),
    ] {
        assert_eq!(
            summaries(&changed(|it| it[field] = value)),
            [format!("{KILLER}|{unread}")]
        );
    }
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let constraints = [
        "{'type':1000,'definition':{'name':'Knight sums','backend':{'code':'while(1);'}},'solverIgnored':true}",
        "{'type':410,'name':'Zippers'}",
        "{'type':2003,'areas':[{'x':0}]}",
        "{'type':301,'cages':[],'repeats':true}",
        "{'type':301,'cages':[{'cells':[0],'value':1,'repeats':true}]}",
        "{'type':301,'cages':[{'cells':[0,16]}]}",
        "{'type':301,'cages':[{'cells':[0,0]}]}",
        "{'type':200,'clues':[{'edge':8}]}",
        "{'type':406,'lines':[[0,1]],'groups':[6,12]}",
        "{'type':408,'bulbsWithArrows':[{'bulbCells':[1,0],'arrows':[[0,4]]}]}",
        "{'type':502,'clues':[{'outerCell':0,'value':5}]}",
        "{'type':504,'clues':[{'outerCell':18446744073709551615,'value':1}]}",
    ];
    let custom = |more: Value| {
        changed(|it| {
            (it["type"], it["width"], it["height"], it["maxDigit"]) =
                ("custom".into(), 4.into(), 4.into(), 4.into());
            it.as_object_mut()
                .unwrap()
                .extend(more.as_object().cloned().unwrap());
        })
    };
    let (json, pretty) = (killer().to_string(), format!("{:#}", killer()));
    let padding = format!(
        "\"name\": \"\",{}",
        format!("\n{}", " ".repeat(99)).repeat(11_000)
    );
    let mut texts = Vec::from(constraints.map(|it| file(it).to_string()));
    texts.extend([
        custom(json!({})),
        custom(json!({"minDigit": 0, "maxDigit": 3})),
        custom(json!({"height": 6})),
        changed(|it| it["size"] = 1_000_000.into()),
        changed(|it| it["cells"][1]["value"] = 5.into()),
        json.replace("1.5.0", "1.6.0"),
        killer()["puzzle"].to_string(),
        json[..json.len() - 9].into(),
        pretty[..pretty.len() - 9].into(),
        format!(
            "{{\"formatVersion\":\"1.5.0\",\"puzzle\":{{\n{padding}{}",
            &pretty[pretty.find("\"cells\"").unwrap()..]
        ),
        link(&json)[..99].into(),
        link(&json.replace("\"\"", &"[".repeat(9999))),
        link(&json.replace("\"\"", &format!("\"{}\"", "a".repeat(1 << 20)))),
    ]);
    insta::assert_snapshot!(Vec::from_iter(texts.iter().flat_map(|it| summaries(it))).join("\n"));
}
