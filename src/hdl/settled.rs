//! Faster simulation of combinational blocks.

use std::ops::{Deref, DerefMut};

use rust_hdl_core::prelude::*;

/// A block without registers, whose outputs follow from its inputs alone.
pub trait Combinational: Block {
    /// The block has no sub-blocks, so one `update` settles it.
    const ONE_PASS: bool = false;

    /// Lets every input take its next value, and says whether any changed. [`inputs!`] writes it.
    fn take_inputs(&mut self) -> bool;
}

/// Implements [`Combinational::take_inputs`], given all of the block's input fields.
macro_rules! inputs {
    ($($input:ident),+) => {
        #[inline]
        fn take_inputs(&mut self) -> bool {
            $(self.$input.update_all();)+
            $(self.$input.has_changed())||+
        }
    };
}
pub(crate) use inputs;

/// Simulates `B` only when an input has changed, and then until it is stable.
///
/// rust-hdl evaluates every block on every pass, and needs two passes for each block that a signal
/// crosses. This wrapper changes that schedule and nothing else: the Verilog is `B`'s own.
#[derive(Default)]
pub struct Settled<B> {
    block: B,
    evaluated: bool,
    changed: bool,
}

impl<B> From<B> for Settled<B> {
    fn from(block: B) -> Self {
        Self {
            block,
            evaluated: false,
            changed: false,
        }
    }
}

impl<B> Deref for Settled<B> {
    type Target = B;

    fn deref(&self) -> &B {
        &self.block
    }
}

impl<B> DerefMut for Settled<B> {
    fn deref_mut(&mut self) -> &mut B {
        &mut self.block
    }
}

impl<B: Combinational> Logic for Settled<B> {
    fn update(&mut self) {}
}

impl<B: Combinational> Block for Settled<B> {
    fn connect_all(&mut self) {
        self.block.connect_all();
    }

    fn update_all(&mut self) {
        const MOST_PASSES: usize = 100;
        self.changed = self.block.take_inputs() || !self.evaluated;
        self.evaluated = true;
        if self.changed && B::ONE_PASS {
            self.block.update_all();
        } else if self.changed {
            assert!(
                simulate(&mut self.block, MOST_PASSES),
                "a combinational loop"
            );
        }
    }

    fn has_changed(&self) -> bool {
        self.changed
    }

    fn accept(&self, name: &str, probe: &mut dyn Probe) {
        self.block.accept(name, probe);
    }
}
