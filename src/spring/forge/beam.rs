//! Packs lessons into one hull, overlapping them, by a beam search over its tiles.

use super::guide::{Crowd, Guide, Place};
use crate::spring::search::software::{Pins, Table, WINDOWS};
use crate::spring::{JUMP_TILES, Window};

/// Points for the first pin on any of these windows.
#[derive(Clone, Copy)]
pub struct Reward {
    pub windows: Table,
    pub points: u64,
}

/// A hull in the making.
#[derive(Clone, Copy)]
struct Draft {
    place: Place,
    /// Robots that disagreed in a lesson. The draft is dropped if one gets back in step.
    doomed: Crowd,
    /// Robots that disagreed elsewhere. No lesson starts until they are down or back in step.
    loose: Crowd,
    /// The windows of all lessons, finished or not.
    taught: Table,
    /// The windows of the finished lessons.
    pinned: Table,
    score: u64,
    /// The position of the draft one tile shorter.
    parent: usize,
}

impl Draft {
    fn scene(&self) -> usize {
        (self.place.index() * Crowd::COUNT + self.doomed.0) * Crowd::COUNT + self.loose.0
    }
}

const WIDTH: usize = 3000;

pub struct Beam<'a> {
    guide: &'a Guide,
    /// The rewards that each window can earn.
    rewards: Vec<Vec<Reward>>,
}

impl<'a> Beam<'a> {
    pub fn new(guide: &'a Guide, rewards: &[Reward]) -> Self {
        let earned_on = |window| {
            rewards
                .iter()
                .filter(|it| it.windows.has(window))
                .copied()
                .collect()
        };
        Self {
            guide,
            rewards: (0..WINDOWS).map(earned_on).collect(),
        }
    }

    /// The program's place on each tile of a hull that pins a window of each of the `wanted` sets,
    /// if one of at most `longest` tiles turns up.
    pub fn lay(&self, wanted: &[Table], longest: usize) -> Option<Vec<Place>> {
        let start = |window| Draft {
            place: Place::standing(window),
            doomed: Crowd::NOBODY,
            loose: Crowd::NOBODY,
            taught: Table::EMPTY,
            pinned: Table::EMPTY,
            score: 0,
            parent: 0,
        };
        let mut drafts: Vec<_> = (0..WINDOWS).map(start).collect();
        let mut history: Vec<Vec<_>> = Vec::new();
        let is_done = |draft: &Draft| {
            wanted
                .iter()
                .all(|&windows| !(windows & draft.pinned).is_empty())
        };
        while history.len() < longest {
            history.push(
                drafts
                    .iter()
                    .map(|draft| (draft.place, draft.parent))
                    .collect(),
            );
            drafts = self.longer(&drafts);
            if let Some(done) = drafts.iter().find(|draft| is_done(draft)) {
                let (mut places, mut at) = (vec![done.place], done.parent);
                for step in history.iter().rev() {
                    places.push(step[at].0);
                    at = step[at].1;
                }
                places.reverse();
                return Some(places);
            }
        }
        None
    }

    /// The best drafts with one more tile, and of those in the same scene only one.
    fn longer(&self, drafts: &[Draft]) -> Vec<Draft> {
        let mut longer: Vec<Draft> = Vec::with_capacity(2 * drafts.len());
        let mut by_scene =
            rustc_hash::FxHashMap::with_capacity_and_hasher(longer.capacity(), Default::default());
        let mut offer = |draft: Draft| {
            let at = *by_scene.entry(draft.scene()).or_insert(longer.len());
            match longer.get_mut(at) {
                None => longer.push(draft),
                Some(held) if draft.score > held.score => *held = draft,
                Some(_) => {}
            }
        };
        for (parent, &draft) in drafts.iter().enumerate() {
            let (draft, window) = (Draft { parent, ..draft }, draft.place.window);
            let is_unpinned = draft.place.air == 0 && !draft.taught.has(window);
            if !is_unpinned {
                self.advance(draft, &mut offer);
                continue;
            }
            let dissent = self.guide.own_move(window).other();
            let can_teach = draft.loose == Crowd::NOBODY;
            let loose = draft.loose.with(window, dissent);
            if can_teach {
                let doomed = draft.doomed.with(window, dissent);
                self.advance(self.teaching(Draft { doomed, ..draft }, window), &mut offer);
            }
            if loose != Crowd::NOBODY {
                self.advance(Draft { loose, ..draft }, &mut offer);
            }
        }
        if longer.len() > WIDTH {
            longer.select_nth_unstable_by_key(WIDTH, |draft| std::cmp::Reverse(draft.score));
            longer.truncate(WIDTH);
        }
        longer
    }

    fn teaching(&self, mut draft: Draft, window: Window) -> Draft {
        let is_open = |reward: &&Reward| (reward.windows & draft.taught).is_empty();
        draft.score += self.rewards[window]
            .iter()
            .filter(is_open)
            .map(|it| it.points)
            .sum::<u64>();
        // Any pin on a real choice may help a later lesson.
        draft.score +=
            u64::from(Table::sensor(0).has(window) && Table::sensor(JUMP_TILES - 1).has(window));
        draft.taught.insert(window);
        draft
    }

    fn advance(&self, mut draft: Draft, offer: &mut impl FnMut(Draft)) {
        let (jumps, window) = (self.guide.jumps, draft.place.window);
        let pins = Pins([draft.pinned & !jumps, draft.pinned & jumps]);
        draft.doomed = draft.doomed.moved(window, &pins);
        draft.loose = draft.loose.moved(window, &pins);
        if draft.doomed == Crowd::NOBODY {
            draft.pinned = draft.taught;
        }
        for place in self.guide.onward(draft.place) {
            if draft.doomed.apart_from(place) == draft.doomed {
                offer(Draft {
                    place,
                    loose: draft.loose.apart_from(place),
                    ..draft
                });
            }
        }
    }
}
