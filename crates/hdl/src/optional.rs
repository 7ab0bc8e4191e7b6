//! A block that only some instances of its parent have.

use std::ops::{Deref, DerefMut};

use rust_hdl_core::prelude::*;

use crate::{Input, Ports};

/// One block or none, under the field's own name, where a list would add an index.
///
/// A kernel has no test that is made before it is printed, but a loop may have no pass. So it uses
/// the block inside `for _once in 0..self.field.count()`, and anywhere else that panics.
pub struct Optional<B>(Option<B>);

impl<B> Optional<B> {
    pub fn count(&self) -> usize {
        self.0.iter().len()
    }

    pub fn iter(&self) -> impl Iterator<Item = &B> {
        self.0.iter()
    }
}

impl<B> Default for Optional<B> {
    fn default() -> Self {
        Self(None)
    }
}

impl<B> From<Option<B>> for Optional<B> {
    fn from(block: Option<B>) -> Self {
        Self(block)
    }
}

impl<B> Deref for Optional<B> {
    type Target = B;

    fn deref(&self) -> &B {
        self.0.as_ref().expect("the block is there")
    }
}

impl<B> DerefMut for Optional<B> {
    fn deref_mut(&mut self) -> &mut B {
        self.0.as_mut().expect("the block is there")
    }
}

impl<P: Ports> Ports for Optional<P> {
    fn list_inputs<'a>(&'a mut self, list: &mut Vec<&'a mut dyn Input>) {
        self.0.iter_mut().for_each(|port| port.list_inputs(list));
    }

    fn list_outputs<'a>(&'a self, list: &mut Vec<&'a dyn Atom>) {
        self.0.iter().for_each(|port| port.list_outputs(list));
    }
}

impl<B: Block> Logic for Optional<B> {
    fn update(&mut self) {}
}

impl<B: Block> Block for Optional<B> {
    fn connect_all(&mut self) {
        self.0.iter_mut().for_each(B::connect_all);
    }

    fn update_all(&mut self) {
        self.0.iter_mut().for_each(B::update_all);
    }

    fn has_changed(&self) -> bool {
        self.0.iter().any(B::has_changed)
    }

    fn accept(&self, name: &str, probe: &mut dyn Probe) {
        self.0.iter().for_each(|block| block.accept(name, probe));
    }
}
