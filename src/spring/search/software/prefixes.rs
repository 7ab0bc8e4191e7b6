//! The beginnings of programs, one for each distinct effect.

use super::budget::{Budget, Spent};
use super::known::Known;
use super::problem::Problem;
use super::table::{Registers, Table};
use crate::spring::{Instruction, Program};

#[derive(Clone, Copy)]
pub struct Prefix {
    /// False on the windows that do not matter.
    pub registers: Registers,
    pub program: Program,
}

/// Every state of the registers that `length` instructions reach and fewer do not.
pub struct Prefixes {
    pub length: usize,
    pub latest: Vec<Prefix>,
    known: Known,
    instructions: Vec<Instruction>,
    relevant: Table,
}

impl Prefixes {
    pub fn new(problem: &Problem) -> Self {
        let mut prefixes = Self {
            length: 0,
            latest: Vec::new(),
            known: Known::default(),
            instructions: Instruction::useful(problem.mode),
            relevant: problem.relevant,
        };
        prefixes.keep_if_new(Registers::default(), Program::default());
        prefixes
    }

    pub fn bytes(&self) -> usize {
        self.known.bytes() + size_of_val(&self.latest[..])
    }

    /// A guess at [`Self::bytes`] after [`Self::lengthen`].
    pub fn bytes_when_longer(&self) -> usize {
        self.bytes() * self.instructions.len() / 4
    }

    pub fn lengthen(&mut self, budget: &Budget) -> Result<(), Spent> {
        let shorter = std::mem::take(&mut self.latest);
        for prefix in &shorter {
            budget.check_time()?;
            if self.bytes() + size_of_val(&shorter[..]) > budget.bytes {
                return Err(Spent::Memory);
            }
            for index in 0..self.instructions.len() {
                let instruction = self.instructions[index];
                let mut registers = prefix.registers;
                registers.run(instruction);
                self.keep_if_new(registers, prefix.program.then(instruction));
            }
        }
        self.length += 1;
        Ok(())
    }

    fn keep_if_new(&mut self, registers: Registers, program: Program) {
        let masked = |Registers([t, j])| Registers([t & self.relevant, j & self.relevant]);
        let registers = masked(registers);
        if self
            .known
            .insert(&registers, program, |known| masked(Registers::after(known)))
        {
            self.latest.push(Prefix { registers, program });
        }
    }
}
