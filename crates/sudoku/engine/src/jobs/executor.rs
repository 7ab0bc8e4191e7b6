//! Many jobs at once on one engine, so that it never waits for a job to think.
//!
//! A job is an `async fn` that waits only for answers, and runs as one task. Nothing here depends on
//! timing, so a run's clocks are the same every time.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::iter;
use std::pin::Pin;
use std::rc::{Rc, Weak};
use std::task::{Context, Poll, Waker};

use anyhow::{Context as _, Result};
use blinken_sudoku::{Answer, Limits, SudokuDesign};

use super::Asker;
use crate::scheduler::Scheduler;
use crate::{Progress, Refusal, Request, Solver};

/// A finished job waits for its turn to print, so this bounds the memory behind a slow one.
pub const MOST_TASKS: usize = 512;

type Task<'a> = Pin<Box<dyn Future<Output = Result<()>> + 'a>>;
pub(super) type AnswerSlot = Cell<Option<Result<Answer>>>;

/// Where an answer goes: the number of its task, and a slot that is gone if the task has ended.
pub(super) type Address = (usize, Weak<AnswerSlot>);

/// What the executor and its tasks share.
pub(super) struct Shared {
    pub unsent: RefCell<VecDeque<(Request, Address)>>,
    /// Tasks are numbered as they start, and these are running.
    pub oldest: Cell<usize>,
    pub running: Cell<usize>,
    /// How many searches the solver runs at once.
    pub searches: usize,
}

pub struct Executor<'a> {
    solver: Box<dyn Solver>,
    scheduler: Scheduler<Address>,
    limits: Limits,
    shared: Rc<Shared>,
    /// `None` has ended before an older one.
    tasks: VecDeque<Option<Task<'a>>>,
    searched: u64,
}

impl<'a> Executor<'a> {
    /// Each search stops at `limits`. The budget also holds for all of a job's searches together.
    pub fn new(solver: Box<dyn Solver>, limits: Limits, searches: usize) -> Self {
        Self {
            solver,
            scheduler: Scheduler::default(),
            limits,
            shared: Rc::new(Shared {
                unsent: RefCell::default(),
                oldest: Cell::new(0),
                running: Cell::new(0),
                searches,
            }),
            tasks: VecDeque::new(),
            searched: 0,
        }
    }

    pub fn into_solver(self) -> Box<dyn Solver> {
        self.solver
    }

    /// How many searches have ended.
    pub fn searched(&self) -> u64 {
        self.searched
    }

    pub fn is_idle(&self) -> bool {
        self.tasks.is_empty()
    }

    /// Whether another task would keep the solver busier.
    pub fn has_room(&self) -> bool {
        let asked = self.scheduler.under_way() + self.shared.unsent.borrow().len();
        self.is_idle() || (self.tasks.len() < MOST_TASKS && asked < self.solver.capacity())
    }

    /// `design` is what the solver has for the task's puzzles.
    pub fn start(
        &mut self,
        design: SudokuDesign,
        task: impl AsyncFnOnce(&Asker) -> Result<()> + 'a,
    ) -> Result<()> {
        let number = self.shared.oldest.get() + self.tasks.len();
        let asker = Asker::new(design, self.limits, number, self.shared.clone());
        self.tasks
            .push_back(Some(Box::pin(async move { task(&asker).await })));
        self.resume(number)
    }

    /// Waits for one answer, and lets its task go on.
    pub fn step(&mut self) -> Result<()> {
        let unsent = iter::from_fn(|| self.shared.unsent.borrow_mut().pop_front());
        let wanted = unsent.filter(|(_, (_, slot))| slot.strong_count() > 0);
        self.scheduler.fill(self.solver.as_mut(), wanted);
        let (request, (task, slot), answer) = self
            .scheduler
            .answer(self.solver.as_mut(), &Progress::default())
            .context("no job waits")?;
        let answer = match answer {
            Err(error) if !error.is::<Refusal>() => return Err(error),
            answer => answer,
        };
        self.searched += request.job.results(&request.puzzle) as u64;
        match slot.upgrade() {
            Some(slot) => slot.set(Some(answer)),
            None => return Ok(()),
        }
        self.resume(task)
    }

    /// Runs a task until it waits, and then each task whose turn that brings.
    fn resume(&mut self, mut number: usize) -> Result<()> {
        let mut context = Context::from_waker(Waker::noop());
        while let Some(place) = self.tasks.get_mut(number - self.shared.oldest.get()) {
            if let Some(task) = place {
                let Poll::Ready(outcome) = task.as_mut().poll(&mut context) else {
                    break;
                };
                *place = None;
                outcome?;
            }
            if number != self.shared.oldest.get() {
                break;
            }
            number += 1;
            self.tasks.pop_front();
            self.shared.oldest.set(number);
        }
        self.shared.running.set(self.tasks.len());
        Ok(())
    }
}
