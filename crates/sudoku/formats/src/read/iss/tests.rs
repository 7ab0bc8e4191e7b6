use serde_json::json;

use crate::read::fpuzzles::tests::{clues, clues_of, summaries};
use crate::read::tests::{HARD, gives};

const LINK: &str = "https://sigh.github.io/Interactive-Sudoku-Solver/?q=";
const ITEMS: &str = ".Shape~4x4.Cage~3~R1C1~R1C2.AntiKing.~R1C2_2";
const SUMMARY: &str = ".2|4x4 with antiking, 1 killer cage";

/// Items, and the members of f-puzzles' JSON that say the same of a 9x9 grid.
#[rustfmt::skip]
const SAME: &[(&str, &str)] = &[
    (".AntiKnight.AntiKing.DisjointSets.", "'antiknight':true,'antiking':true,'disjointgroups':true"),
    (".Diagonal~1.Shape~9x9~1-9", "'diagonal+':true"),
    (".Diagonal~-1.SearchPriority~9~R1C1", "'diagonal-':true"),
    (".GlobalEntropy", "'globalgroups':[{'groups':[[1,2,3],[4,5,6],[7,8,9]]}]"),
    (".GlobalMod", "'globalgroups':[{'groups':[[1,4,7],[2,5,8],[3,6,9]]}]"),
    (".Cage~9~r2c1~R1C1.Cage~0~R3C3~R4C4", "'killercage':[{'cells':<11 21>,'value':9},{'cells':<33 44>}]"),
    (".Cage~9~R1C1~R1C2~R1C2", "'killercage':[{'cells':<11 12>}],'linearsum':[{'cells':<11 12 12>,'value':9}]"),
    (".AllDifferent~R1C1~R5C5", "'extraregion':[{'cells':<11 55>}]"),
    (".Sum~-3_=_2_-1~R1C1~R5C5", "'linearsum':[{'cells':<11 55>,'factors':[2,-1],'value':-3}]"),
    (".EqualSum~R1C1~R1C2~-~R5C5", "'equalsums':[{'lines':[<11 12>,<55>]}]"),
    (".Quad~R2C3~7~1", "'quadruple':[{'cells':<23 24 33 34>,'values':[1,7]}]"),
    (".SameValues~3~R1C1~R4C4~R7C7", "'clone':[{'cells':<11 44>,'cloneCells':<44 77>}]"),
    (".LookAndSay~2305~R1C1~R4C4", "'digitcount':[{'cells':<11 44>,'count':2,'value':3},{'cells':<11 44>,'count':0,'value':5}]"),
    (".ContainExact~3_3~R1C1~R4C4", "'digitcount':[{'cells':<11 44>,'count':2,'value':3}]"),
    (".Indexing~R~R1C2.Indexing~C~R3C4", "'rowindexer':[{'cells':<12>}],'columnindexer':[{'cells':<34>}]"),
    (".WhiteDot~R1C1~R2C2~R1C2~R9C9", "'difference':[{'cells':<11 12>},{'cells':<12 22>}]"),
    (".X~R1C1~R1C2.V~R2C1~R1C1.StrictXV", "'xv':[{'cells':<11 12>,'value':'X'},{'cells':<11 21>,'value':'V'}],'negative':['xv']"),
    (".GreaterThan~R1C2~R1C1~R1C3", "'thermometer':[{'lines':[<11 12>,<13 12>]}]"),
    (".BlackDot~R1C1~R1C2.StrictKropki", "'ratio':[{'cells':<11 12>}],'negative':['ratio'],'nonconsecutive':true"),
    (".AntiConsecutive.BlackDot~R1C1~R1C2", "'ratio':[{'cells':<11 12>}],'nonconsecutive':true,'nodifference':[{'cells':<11 12>,'value':1}]"),
    (".Thermo~R2C2~R1C1.Renban~R2C2~R1C1", "'thermometer':[{'lines':[<22 11>]}],'renban':[{'lines':[<22 11>]}]"),
    (".Palindrome~R1C3~R2C4.Zipper~R1C1~R1C2~R1C3", "'palindrome':[{'lines':[<13 24>]}],'zipperline':[{'lines':[<11 12 13>]}]"),
    (".Between~R1C1~R1C2~R1C3.DoubleArrow~R2C1~R2C2~R2C3", "'betweenline':[{'lines':[<11 12 13>]}],'doublearrow':[{'lines':[<21 22 23>]}]"),
    (".Whisper~R1C1~R1C2.Whisper~4~R2C1~R2C2", "'whispers':[{'lines':[<11 12>]},{'lines':[<21 22>],'value':4}]"),
    (".Entropic~R1C1~R1C2.Modular~3~R2C1~R2C2", "'entropicline':[{'lines':[<11 12>]}],'modularline':[{'lines':[<21 22>]}]"),
    (".Modular~2~R1C1~R1C2", "'groupline':[{'lines':[<11 12>],'groups':[[1,3,5,7,9],[2,4,6,8]]}]"),
    (".Lockout~4~R1C1~R1C2~R1C3.Lunchbox~0~R2C1~R2C2", "'lockoutline':[{'lines':[<11 12 13>],'value':4}],'lunchbox':[{'lines':[<21 22>],'value':0}]"),
    (".SumLine~10~R1C1~R1C2.SumLine~9~R1C1~R1C2~R2C2~LOOP", "'sumline':[{'lines':[<11 12>],'value':10},{'lines':[<11 12 22 11>],'value':9}]"),
    (".RegionSumLine~R1C2~R1C3~R1C4", "'regionsumline':[{'lines':[<12 13 14>]}]"),
    (".RegionSumLine~R1C3~R1C4~R2C4~R2C3~R1C3", "'equalsums':[{'lines':[<13>,<14 24>,<23 13>]}]"),
    (".Arrow~R1C1~R1C2.PillArrow~2~R2C2~R2C1~R3C1", "'arrow':[{'cells':<11>,'lines':[<11 12>]},{'cells':<21 22>,'lines':[<21 31>]}]"),
    (".Sandwich~0~R3.XSum~C2~~17", "'sandwichsum':[{'cell':'R3C0','value':0}],'xsum':[{'cell':'R10C2','value':17}]"),
    (".Skyscraper~R4~2~3.NumberedRoom~C5~6", "'skyscraper':[{'cell':'R4C0','value':2},{'cell':'R4C10','value':3}],'numberedroom':[{'cell':'R0C5','value':6}]"),
    (".LittleKiller~40~R1C1.LittleKiller~41~R1C9", "'littlekillersum':[{'cell':'R0C0','direction':'DR','value':40},{'cell':'R0C10','direction':'DL','value':41}]"),
    (".LittleKiller~9~R3C9.LittleKiller~8~R9C7", "'littlekillersum':[{'cell':'R4C10','direction':'UL','value':9},{'cell':'R10C6','direction':'UR','value':8}]"),
];

#[test]
fn each_item_is_the_rule_of_its_name() {
    for (items, members) in SAME {
        assert_eq!(clues(items), clues_of(9, members), "{items}");
    }
}

#[test]
fn boxes_stay_beside_a_jigsaw_unless_they_are_taken_away() {
    let (jigsaw, partial) = (".Jigsaw~0001201122312333", ".Jigsaw~4x4~0110011000000000");
    for (items, summary) in [
        (jigsaw.to_owned(), "|4x4 with 4 extra regions"),
        (format!("{jigsaw}.NoBoxes"), "|4x4 jigsaw"),
        (
            format!(".DisjointSets{jigsaw}.NoBoxes"),
            "|4x4 jigsaw with 4 extra regions",
        ),
        (partial.into(), "|4x4 with 1 extra region"),
        (".Windoku".into(), "|4x4 windoku"),
    ] {
        assert_eq!(summaries(&format!("{items}.Shape~4x4")), [summary]);
    }
}

#[test]
fn a_layout_on_a_line_of_its_own_is_no_puzzle() {
    let layout = ["111222333", "444555666", "777888999"]
        .map(|it| it.repeat(3))
        .concat();
    assert_eq!(
        summaries(&format!(".NoBoxes.Jigsaw~\n{layout}\n")),
        ["|9x9"]
    );
}

#[test]
fn two_lists_for_a_cell_leave_what_both_have() {
    let text = ".Shape~12x12.~R1C1_1_2_12~R1C2_3.~R1C1_5_12~r1cb_10";
    assert_eq!(summaries(text), ["C3........A|12x12"]);
}

#[test]
fn a_puzzle_reads_the_same_however_it_is_shared() {
    let blocks = "# Monday\r\n.Shape~4x4\r\n\r\n  .Cage~3\r\n\t~R1C1~R1\r\nC2\r\n# More\r\n.AntiKing\r\n\r\n.~R1C2_2\r\n";
    let each_line =
        |write: fn(&str) -> String| String::from_iter(ITEMS.split('.').skip(1).map(write));
    for text in [
        ITEMS.into(),
        blocks.into(),
        format!("Monday\n\n{ITEMS}\n\nGood luck!"),
        format!("Monday: {}", ITEMS.replace('.', " .")),
        format!("{LINK}{ITEMS}"),
        format!(
            "Try [this]({LINK}{}&x=1).",
            ITEMS.replace('~', "%7E").replace(".A", "+%0A.A")
        ),
        format!("name,puzzle\nMonday,{ITEMS}\n"),
        format!("name,puzzle\nMonday,\"{blocks}\"\n"),
        json!({"puzzle": blocks}).to_string(),
        each_line(|it| format!("\".{it}\";;\n")),
    ] {
        assert_eq!(summaries(&text), [SUMMARY], "{text}");
    }
    let titled = format!("{HARD}\n\nMonday\n\n{ITEMS}\n\nTuesday\n{ITEMS}\n{HARD}\n{LINK}{ITEMS}");
    let hard = HARD.trim_end_matches('.');
    assert_eq!(summaries(&titled), [hard, SUMMARY, SUMMARY, hard, SUMMARY]);
}

#[test]
fn no_part_of_a_text_is_passed_over() {
    let small = ".2..............";
    gives(
        format!("{HARD}\n\n.AntiKing"),
        &[HARD, "3: may be a part of it"],
    );
    gives(
        format!(".AntiKing\n\n{HARD}"),
        &["1: may be a part of it", HARD],
    );
    gives(
        format!("{HARD} .Thermo~R1C1~R1C2"),
        &["1: givens stand beside it"],
    );
    gives(format!("{ITEMS}\n{ITEMS}"), &["2: second Shape"]);
    gives(
        ".~R1C1_1\n.~R1C1_2",
        &["2: line 1 gives r1c1 another digit"],
    );
    gives(
        format!(".DutchFlatmates\n{ITEMS}"),
        &["1: no rule for \"DutchFlatmates\""],
    );
    gives(
        format!("{ITEMS}\n\n.AntiKnight # chess"),
        &["3: no rule for"],
    );
    gives(format!("{ITEMS}\n.Thermo~R1C1,R1C2"), &["2: is no cell"]);
    gives(
        format!("{LINK}{ITEMS} .AntiKnight"),
        &["1: cuts the link in two"],
    );
    gives(
        format!("{LINK}{ITEMS}.Thermo~R1C1\n~R1C2~R1C3"),
        &[small, "2: whose start is lost"],
    );
    assert_eq!(
        summaries(".Thermo~R1C1.Palindrome~R1C1~R1C2~R2C2~R1C1"),
        ["|9x9|a blank thermometer|a closed palindrome"]
    );
}

#[test]
fn what_cannot_be_read_is_refused_by_name() {
    let many = |item: &str, times| format!(".Shape~9x9{}", item.repeat(times));
    let texts = [
        ".Or.Cage~3~R1C1~R1C2.Pair~UFVQ~_Odd~R1C1~R1C2.End.FullRank~R1~5~",
        ".FullRank~R1~5~.AntiTaxicab.FullRank~R2~6~",
        ".SameValues~2~R1C1~R1C2~R4C4~R4C5",
        ".Shape~6x8",
        ".Shape~9x9~0-8",
        ".Shape~9x9~~Raw",
        ".Shape~25x25",
        ".Shape~6x6.GlobalEntropy",
        ".Shape~4x4.Jigsaw~0001001122312333",
        ".NoBoxes.RegionSumLine~R1C1~R1C2",
        ".AntiKnight~2",
        ".~R1C1_10",
        ".Thermo~R1C1~R1Ca",
        ".Thermo~R1C1~R1C2~R2C2~LOOP",
        ".Cage~many~R1C1",
        ".Cage~99999999999999999999~R1C1",
        ".Renban~R1C1~R1C2~R1C1",
        ".WhiteDot~R1C1~R2C2",
        ".LittleKiller~5~R5C5",
        ".NumberedRoom~R1~0~",
        ".XSum~R1~10~.XSum~R1~11~",
        ".SumLine~31~R1C1~R1C2",
        ".Sum~1_=_2~R1C1~R1C2",
        ".Sum~1_=_100_100_100~R1C1~R1C2~R1C3",
        &format!(".Sum~1{}", "~R1C1".repeat(83)),
        &many(".Thermo~R1C1~R1C2", 2049),
        &many(".GlobalMod", 17),
        &many(".", 1 << 20),
    ];
    insta::assert_snapshot!(texts.map(|it| summaries(it).join("\n")).join("\n"));
}
