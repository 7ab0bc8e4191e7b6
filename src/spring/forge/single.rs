//! One short hull that fells every shorter program.
//!
//! A hull is laid against a pool of known rivals. Rivals that obey all its pins join the pool and
//! the hull is laid again, until the exact search finds none.

use super::beam::{Beam, Reward};
use super::guide::survived_windows;
use super::teacher::{Syllabus, Teacher};
use super::{Forged, Progress, hull_from, irreducible_program, rivals_of};
use crate::spring::search::software::{Budget, Mutator, Pins, Table, Track};
use crate::spring::{Hull, Mode, Program, Window};

const LONGEST_HULL: usize = 900;
const REFUTATIONS_BEFORE_KEEPING: usize = 30;
const RIVALS_A_ROUND: usize = 3000;

/// Keeps the shortest hull of several programs. Proofs take longer for long ones, so fewer are tried.
pub fn forge(mutator: &mut Mutator, length: usize, progress: Progress) -> Forged {
    // Few grades keep the hull short, but leave too few pins to force a long program.
    let (programs, grades) = if length <= 12 { (8, 2) } else { (1, 4) };
    let syllabus = Syllabus {
        windows: Table::FULL,
        on_one_hull: true,
        grades,
    };
    let mut best: Option<Forged> = None;
    let mut tried = 0;
    loop {
        match best {
            Some(best) if tried >= programs => return best,
            _ => tried += 1,
        }
        let (program, lessons) = irreducible_program(mutator, length, syllabus, progress);
        let longest = best
            .as_ref()
            .map_or(LONGEST_HULL, |best| best.hulls[0].len());
        progress(format!("laying a hull of under {longest} tiles"));
        let teacher = Teacher::new(Table::of(&program));
        let mut smith = Smith {
            program,
            syllabus,
            lessons,
            teacher,
            rivals: Vec::new(),
            mutator,
        };
        best = smith
            .hull_under(longest)
            .map(|hull| Forged {
                hulls: vec![hull],
                program,
            })
            .or(best);
    }
}

struct Smith<'a> {
    program: Program,
    syllabus: Syllabus,
    /// All that the syllabus teaches, in order.
    lessons: Vec<Window>,
    teacher: Teacher,
    /// For each rival, the windows where it differs from the program. None contains another.
    rivals: Vec<Table>,
    mutator: &'a mut Mutator,
}

impl Smith<'_> {
    /// Lays hulls until several in a row are too long.
    fn hull_under(&mut self, mut longest: usize) -> Option<Hull> {
        const PATIENCE: usize = 4;
        let (mut best, mut misses, mut refutations) = (None, 0, 0);
        while misses < PATIENCE {
            let Some(hull) = self.lay(longest).filter(|hull| hull.len() < longest) else {
                misses += 1;
                continue;
            };
            let track = Track::new(&hull, Mode::Run);
            let pins = Pins::default()
                .propagate(&[track], &Budget::UNTIMED)
                .ok()??;
            let rivals = rivals_of(&self.program, pins, self.mutator, RIVALS_A_ROUND).ok()?;
            rivals.iter().for_each(|rival| self.add_rival(rival));
            if rivals.is_empty() {
                (longest, misses) = (hull.len(), 0);
                best = Some(hull);
                continue;
            }
            // Short hulls pin little, so refuting them can go on for long. Keeping the pins ends it.
            refutations += 1;
            if refutations > REFUTATIONS_BEFORE_KEEPING {
                let kept = self
                    .lessons
                    .iter()
                    .filter(|&&window| pins.windows().has(window));
                let kept: Vec<_> = kept.map(|&window| Table::from_iter([window])).collect();
                kept.into_iter().for_each(|window| self.want(window));
            }
        }
        best
    }

    fn add_rival(&mut self, rival: &Program) {
        let jumps = self.teacher.guide.jumps;
        self.want((Table::of(rival) ^ jumps) & survived_windows(jumps));
    }

    /// From now on a hull must pin one of these windows.
    fn want(&mut self, new: Table) {
        if !self.rivals.iter().any(|&old| (old & !new).is_empty()) {
            self.rivals.retain(|&old| !(new & !old).is_empty());
            self.rivals.push(new);
        }
    }

    /// A set of lessons that fells every rival and relies on no other lesson, with none to spare.
    fn essential_lessons(&mut self) -> Table {
        let mut essential: Table = self.lessons.iter().copied().collect();
        let mut order: Vec<_> = self.lessons.iter().copied().enumerate().collect();
        // Late lessons tend to rely on more, so they are dropped first.
        order
            .sort_by_cached_key(|&(place, _)| place + self.mutator.rng.usize(..self.lessons.len()));
        for &(_, window) in order.iter().rev() {
            let windows = essential & !Table::from_iter([window]);
            let fells_all = |taught: Table| {
                self.rivals
                    .iter()
                    .all(|&rival| !(rival & taught).is_empty())
            };
            if windows != essential && fells_all(windows) {
                let taught = self.teacher.teach(Syllabus {
                    windows,
                    grades: usize::MAX,
                    ..self.syllabus
                });
                let taught = taught.into_iter().collect();
                essential = if fells_all(taught) { taught } else { essential };
            }
        }
        essential
    }

    fn lay(&mut self, longest: usize) -> Option<Hull> {
        const POINTS: std::ops::Range<u64> = 1 << 20..2 << 20;
        let essential = self.essential_lessons();
        // Without rewards of their own, the lessons that others rely on would be left to chance.
        let steps = essential.windows().map(|window| Table::from_iter([window]));
        let reward = |windows| Reward {
            windows,
            points: self.mutator.rng.u64(POINTS),
        };
        let rewards: Vec<_> = self
            .rivals
            .iter()
            .copied()
            .chain(steps)
            .map(reward)
            .collect();
        let places = Beam::new(&self.teacher.guide, &rewards).lay(&self.rivals, longest)?;
        let laid = places[1..].iter().map(|place| place.newest_tile());
        Some(hull_from(
            places[0].window,
            laid.chain(self.teacher.way_out(*places.last()?)?),
        ))
    }
}
