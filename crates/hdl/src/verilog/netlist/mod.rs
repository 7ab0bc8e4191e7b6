//! A circuit as one graph of operations on unsigned numbers, for a simulator to compile.
//!
//! It is read from the same kernels as the Verilog is printed from, and means what that text means.
//!
//! | File | Step |
//! |---|---|
//! | `literal` | Reads numbers |
//! | `expressions` | Applies Verilog's rules of width and sign |
//! | `statements` | Turns a kernel's assignments and tests into a value for each signal |
//! | `memories` | Recognises RAMs and ROMs |
//! | `flatten` | Joins the kernels, registers and memories of all blocks |
//! | `order` | Puts each node after its operands, and finds loops |

mod expressions;
mod flatten;
mod memories;
mod order;
mod statements;

use std::rc::Rc;

/// A place in [`Netlist::nodes`].
pub type NodeId = usize;

/// A bit that is zero. It also stands for the operands that an operation lacks.
const ZERO: NodeId = 0;

#[derive(Clone, Debug)]
pub struct Node {
    pub bits: usize,
    pub operation: Operation,
    pub operands: [NodeId; 3],
}

/// Unless a variant says otherwise, it has two operands that are as wide as its result.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Operation {
    /// An input port, or the output of a register or memory.
    Stored,
    /// 64 bits to a word, the lowest first. Missing words are zero.
    Constant(Rc<[u64]>),
    /// One operand of any width, cut short or filled with zeros.
    Resize,
    And,
    Or,
    Xor,
    Add,
    Subtract,
    Multiply,
    /// By a distance of any width.
    ShiftLeft,
    ShiftRight,
    /// One bit, from two operands of one width.
    Equal,
    Less,
    /// One bit, from one operand.
    Parity,
    /// The second operand if the first, a bit, is set, and else the third.
    Choose,
}

pub struct Netlist {
    pub nodes: Vec<Node>,
    /// The nodes that a register, a memory or a watched signal needs, each after its operands.
    pub order: Vec<NodeId>,
    pub inputs: Vec<NodeId>,
    pub watched: Vec<NodeId>,
    pub memories: Vec<Memory>,
    pub domains: Vec<Domain>,
}

/// What changes on the rising edges of one clock.
#[derive(Default)]
pub struct Domain {
    pub clock: NodeId,
    pub registers: Vec<Register>,
    pub reads: Vec<ReadPort>,
    pub writes: Vec<WritePort>,
}

pub struct Register {
    pub d: NodeId,
    pub q: NodeId,
    pub initial: Vec<u64>,
}

/// A RAM or a ROM. A read gives what a write at the same moment replaces.
pub struct Memory {
    /// The bits of an address that count.
    pub address_bits: usize,
    /// The words of 64 bits at each address. Each lane starts a new one.
    pub length: usize,
    /// The addresses that are set at power-up, with their words.
    pub contents: Vec<(usize, Vec<u64>)>,
}

pub struct ReadPort {
    /// A place in [`Netlist::memories`].
    pub memory: usize,
    pub address: NodeId,
    /// A node for each lane.
    pub data: Vec<NodeId>,
}

pub struct WritePort {
    pub memory: usize,
    pub enable: NodeId,
    pub address: NodeId,
    pub data: Vec<NodeId>,
}

/// A list of nodes that grows.
struct Nodes(Vec<Node>);

impl Nodes {
    fn new() -> Self {
        let mut nodes = Self(Vec::new());
        nodes.constant(1, &[]);
        nodes
    }

    fn add(&mut self, bits: usize, operation: Operation, given: &[NodeId]) -> NodeId {
        let mut operands = [ZERO; 3];
        operands[..given.len()].copy_from_slice(given);
        self.0.push(Node {
            bits,
            operation,
            operands,
        });
        self.0.len() - 1
    }

    /// A signal, which is its own source until something drives it.
    fn wire(&mut self, bits: usize) -> NodeId {
        self.add(bits, Operation::Resize, &[self.0.len()])
    }

    fn bits(&self, node: NodeId) -> usize {
        self.0[node].bits
    }

    fn constant(&mut self, bits: usize, words: &[u64]) -> NodeId {
        self.add(bits, Operation::Constant(words.into()), &[])
    }

    fn ones(&mut self, bits: usize) -> NodeId {
        self.constant(bits, &vec![u64::MAX; bits.div_ceil(64)])
    }

    /// An operation whose result is as wide as its first operand.
    fn apply(&mut self, operation: Operation, left: NodeId, right: NodeId) -> NodeId {
        self.add(self.bits(left), operation, &[left, right])
    }

    fn not(&mut self, node: NodeId) -> NodeId {
        let ones = self.ones(self.bits(node));
        self.apply(Operation::Xor, node, ones)
    }

    fn negate(&mut self, node: NodeId) -> NodeId {
        let zero = self.constant(self.bits(node), &[]);
        self.apply(Operation::Subtract, zero, node)
    }

    fn any(&mut self, node: NodeId) -> NodeId {
        if self.bits(node) == 1 {
            return node;
        }
        let zero = self.constant(self.bits(node), &[]);
        let none = self.add(1, Operation::Equal, &[node, zero]);
        self.not(none)
    }

    fn resize(&mut self, node: NodeId, bits: usize) -> NodeId {
        match self.bits(node) == bits {
            true => node,
            false => self.add(bits, Operation::Resize, &[node]),
        }
    }

    /// The highest bit alone, in a number as wide as `node`.
    fn sign_bit(&mut self, node: NodeId) -> NodeId {
        let bits = self.bits(node);
        let mut words = vec![0; bits.div_ceil(64)];
        words[(bits - 1) / 64] = 1 << ((bits - 1) % 64);
        self.constant(bits, &words)
    }

    fn resize_signed(&mut self, node: NodeId, bits: usize) -> NodeId {
        if bits <= self.bits(node) {
            return self.resize(node, bits);
        }
        let sign = self.sign_bit(node);
        let [node, sign] = [node, sign].map(|it| self.resize(it, bits));
        let biased = self.apply(Operation::Xor, node, sign);
        self.apply(Operation::Subtract, biased, sign)
    }

    /// `word` with `part` in place of the bits from `offset` on.
    fn replace(&mut self, word: NodeId, offset: NodeId, part: NodeId) -> NodeId {
        let ones = self.ones(self.bits(part));
        let [hole, part] = [ones, part].map(|it| {
            let wide = self.resize(it, self.bits(word));
            self.apply(Operation::ShiftLeft, wide, offset)
        });
        let around = self.not(hole);
        let kept = self.apply(Operation::And, word, around);
        self.apply(Operation::Or, kept, part)
    }

    fn choose(&mut self, test: NodeId, then: NodeId, otherwise: NodeId) -> NodeId {
        self.add(self.bits(then), Operation::Choose, &[test, then, otherwise])
    }
}
