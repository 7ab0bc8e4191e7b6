//! A set of effects that stores only a short program for each.

use std::collections::hash_map::Entry;
use std::hash::{BuildHasher, Hash};

use rustc_hash::{FxBuildHasher, FxHashMap};

use crate::spring::Program;

#[derive(Default)]
pub struct Known(FxHashMap<u64, Program>);

impl Known {
    /// False only if a program with the very same effect is known. A hash finds that program and
    /// `effect_of` checks it, so a collision costs a duplicate and can never lose a program.
    #[inline]
    pub fn insert<Effect: Hash + Eq>(
        &mut self,
        effect: &Effect,
        program: Program,
        effect_of: impl FnOnce(&Program) -> Effect,
    ) -> bool {
        match self.0.entry(FxBuildHasher.hash_one(effect)) {
            Entry::Occupied(known) => effect_of(known.get()) != *effect,
            Entry::Vacant(slot) => {
                slot.insert(program);
                true
            }
        }
    }

    /// Includes room for the table to double, during which the old one still stands.
    pub fn bytes(&self) -> usize {
        self.0.len() * 4 * size_of::<(u64, Program)>()
    }
}
