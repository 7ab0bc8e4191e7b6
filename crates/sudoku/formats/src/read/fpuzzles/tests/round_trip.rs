//! The writer, held to the reader on seeded puzzles.

use std::collections::HashSet;

use super::*;

/// Clues of the tests above, and a drawing and prose that are not read. Each has its round.
fn random_board(round: usize, random: &mut Rng) -> Value {
    let unread = [
        "'circle':[{'cells':<55>}]",
        "'ruleset':'Ask.'",
        "'fortress':true",
    ];
    let others = OTHERS.iter().map(|it| &it.0);
    let all: Vec<_> = OF_THE_MIRACLE.iter().chain(others).chain(&unread).collect();
    let members: Vec<_> = (0..random.usize(..5))
        .map(|_| *all[random.usize(..all.len())])
        .chain([*all[round % all.len()]])
        .collect();
    board(9, &members.join(","))
}

#[test]
fn every_clue_of_another_format_is_written_and_reads_back() {
    let (mut random, mut kinds) = (Rng::with_seed(1), HashSet::new());
    for size in (4..=16).chain([9; 20]) {
        let mut draft = Draft::with_boxes(size).unwrap();
        let has_regions = draft.regions().is_some();
        for clue in random_clues::each_kind(draft.classic(), &mut random) {
            match clue {
                Clue::DisjointGroups | Clue::BoxIndexer(_) | Clue::RegionSum(_) if !has_regions => {
                }
                Clue::Arrow { ref bulb, .. } if !bulb.is_sorted() => {}
                _ => draft.add(clue).unwrap(),
            }
        }
        let Parsed { puzzle, notes } = restate(draft, Object::new()).unwrap();
        let geometry = puzzle.own_geometry().unwrap();
        let written = write::link(&puzzle, geometry, &notes).unwrap();
        assert_eq!(
            clues(&written),
            (geometry.to_string(), geometry.clues().to_vec())
        );
        kinds.extend(geometry.clues().iter().map(std::mem::discriminant));
    }
    assert_eq!(
        kinds.len(),
        random_clues::each_kind(&Geometry::classic(9).unwrap(), &mut random).len()
    );
}

#[test]
fn what_is_written_reads_back_as_the_same_puzzle() {
    let (mut random, mut kinds) = (Rng::with_seed(1), BTreeSet::new());
    let rules = [
        Rule::X,
        Rule::Windoku,
        Rule::Antiknight,
        Rule::Antiking,
        Rule::Nonconsecutive,
        Rule::Disjoint,
    ];
    let layout =
        "aaaabbccc aaabbbccc aabbbbccc dddeeefff dddeeefff dddeeefff ggghhhiii ggghhhiii ggghhhiii";
    for round in 0..200 {
        let mut parsed = match random.u8(..8) {
            0 => Puzzle::empty(9).into(),
            _ => read(&random_board(round, &mut random).to_string()).unwrap(),
        };
        let own = parsed.puzzle.own_geometry().cloned();
        let flags = rules.into_iter().filter(|_| random.u8(..8) == 0);
        let mut geometry = flags.fold(
            own.unwrap_or(Geometry::classic(9).unwrap()),
            Geometry::with_rule,
        );
        if random.u8(..4) == 0 {
            geometry = geometry.with_regions(layout).unwrap();
        }
        for mask in &mut parsed.puzzle.masks {
            *mask = [*mask, 1 << random.u8(..9), random.u16(1..512)][random.usize(..3)];
        }
        kinds.extend(geometry.clues().iter().map(|it| it.parts().name));
        let Parsed { puzzle, notes } = &parsed;
        for text in [write::json, write::link].map(|it| it(puzzle, &geometry, notes).unwrap()) {
            let again = Puzzles::new("f", Cursor::new(text.clone()), None).next();
            let again = again.unwrap().expect(&text);
            assert_eq!(again.puzzle.masks, puzzle.masks, "{text}");
            assert_eq!(again.puzzle.own_geometry(), Some(&geometry), "{text}");
            assert_eq!(again.notes.not_read(), notes.not_read(), "{text}");
        }
    }
    let each_kind = random_clues::each_kind(&Geometry::classic(9).unwrap(), &mut random);
    let missed: Vec<_> = each_kind
        .iter()
        .filter(|it| !kinds.contains(it.parts().name))
        .collect();
    assert!(missed.is_empty(), "{missed:?}");
}
