//! A pool of threads with a solver each, which answers a stream of requests in their order.

use std::collections::VecDeque;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicU64, Ordering};
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

use anyhow::{Result, anyhow, ensure};
use blinken_sudoku::{Answer, Puzzle};

use super::queue::{Queue, spawn};
use super::scheduler::Scheduler;
use super::{ByRules, Progress, Refusal, Request, Solver};

/// How often a search that lasts is shown.
const GLANCE: Duration = Duration::from_millis(200);

/// Makes the solver for a puzzle's size and rules.
type Open = dyn Fn(&Puzzle) -> Result<Box<dyn Solver>> + Send + Sync;

/// The threads, which also serve as one solver for puzzles of any size and rules. Dropping it cancels
/// all requests.
pub struct Pool {
    shared: Arc<Shared>,
    threads: Vec<(JoinHandle<Result<()>>, Arc<Progress>)>,
    capacity: usize,
    /// The number of the oldest request that waits, and the answers from that one on.
    oldest: u64,
    answers: VecDeque<Option<Result<Answer>>>,
    unsorted: VecDeque<(u64, Result<Answer>)>,
}

/// Requests are numbered from 1, as they are submitted.
struct Shared {
    requests: Queue<(Request, u64)>,
    answers: Queue<(u64, Result<Answer>)>,
    submitted: AtomicU64,
    /// The first request that a thread which has ended may have left unanswered.
    stopped_at: AtomicU64,
    /// Set by `join`. A pool that is only dropped belongs to a run that has failed.
    is_joined: AtomicBool,
}

/// The way to a pool's threads, for the one other thread that feeds them.
pub struct Workers(Arc<Shared>);

impl Workers {
    pub fn submit(&self, request: Request) {
        self.0.submit(request);
    }
}

impl Shared {
    fn submit(&self, request: Request) {
        let number = self.submitted.fetch_add(1, Ordering::SeqCst) + 1;
        self.requests.push((request, number));
    }

    /// Any error but a refusal ends the thread.
    fn deliver(&self, number: u64, answer: Result<Answer>) -> Result<()> {
        let has_failed = answer.as_ref().is_err_and(|error| !error.is::<Refusal>());
        self.answers.push((number, answer));
        ensure!(!has_failed, "the engine has stopped");
        Ok(())
    }
}

impl Pool {
    /// `capacity` requests keep all the threads busy.
    pub fn start(
        threads: usize,
        capacity: usize,
        open: impl Fn(&Puzzle) -> Result<Box<dyn Solver>> + Send + Sync + 'static,
    ) -> Self {
        let open = Arc::new(open);
        let shared = Arc::new(Shared {
            requests: Queue::unbounded(),
            answers: Queue::unbounded(),
            submitted: AtomicU64::new(0),
            stopped_at: AtomicU64::new(u64::MAX),
            is_joined: AtomicBool::new(false),
        });
        let start = |_| {
            let (open, progress) = (open.clone(), Arc::<Progress>::default());
            let worker = Worker {
                shared: shared.clone(),
                progress: progress.clone(),
            };
            (spawn("engine", move || worker.work(&*open)), progress)
        };
        Self {
            threads: (0..threads).map(start).collect(),
            shared,
            capacity,
            oldest: 1,
            answers: VecDeque::new(),
            unsorted: VecDeque::new(),
        }
    }

    pub fn workers(&self) -> Workers {
        Workers(self.shared.clone())
    }

    /// The answer to the oldest request, if it has come.
    pub fn answer_if_ready(&mut self) -> Option<Result<Answer>> {
        if !matches!(self.answers.front(), Some(Some(_))) {
            self.sort_answers();
        }
        let answer = self.answers.pop_front_if(|it| it.is_some())?;
        self.oldest += 1;
        answer
    }

    fn sort_answers(&mut self) {
        let queue = &self.shared.answers;
        queue.take(&mut self.unsorted, usize::MAX, |_| true);
        while let Some((number, answer)) = self.unsorted.pop_front() {
            // An older one was abandoned.
            if let Some(place) = number.checked_sub(self.oldest).map(|it| it as usize) {
                let length = self.answers.len().max(place + 1);
                self.answers.resize_with(length, || None);
                self.answers[place] = Some(answer);
            }
        }
    }

    /// Waits for the answer to the oldest request, and calls `show` a few times a second meanwhile.
    pub fn wait_showing(&mut self, mut show: impl FnMut(&Progress)) -> Result<Answer> {
        let submitted = self.shared.submitted.load(Ordering::SeqCst);
        ensure!(self.oldest <= submitted, "no puzzle is waiting");
        self.shared.requests.flush();
        let mut shown = None;
        loop {
            let has_stopped = self.shared.stopped_at.load(Ordering::SeqCst) <= self.oldest;
            if let Some(answer) = self.answer_if_ready() {
                return answer;
            }
            ensure!(!has_stopped, "the engine has stopped");
            if shown.get_or_insert_with(Instant::now).elapsed() >= GLANCE {
                shown = Some(Instant::now());
                let all = self.threads.iter().map(|(_, progress)| &**progress);
                all.filter(|it| it.request() == self.oldest)
                    .for_each(&mut show);
            }
            self.shared.answers.wait(GLANCE);
        }
    }

    /// Waits for the solvers to finish, which puts their traces in place.
    pub fn join(mut self) -> Result<()> {
        self.shared.is_joined.store(true, Ordering::SeqCst);
        self.close();
        self.threads.drain(..).try_for_each(|(thread, _)| {
            let outcome = thread.join();
            outcome.map_err(|_| anyhow!("the engine has crashed"))?
        })
    }

    fn cancel_before(&self, number: u64) {
        for (_, progress) in &self.threads {
            progress.cancel_before(number);
        }
    }

    fn close(&self) {
        self.cancel_before(u64::MAX);
        self.shared.requests.close();
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.close();
    }
}

impl Solver for Pool {
    fn capacity(&self) -> usize {
        self.capacity
    }

    fn submit(&mut self, request: &Request) -> Result<()> {
        self.shared.submit(request.clone());
        Ok(())
    }

    fn next_answer(&mut self, progress: &Progress) -> Result<Answer> {
        self.wait_showing(|own| progress.set_running(own.spent()))
    }

    fn abandon(&mut self) -> Result<()> {
        self.oldest = self.shared.submitted.load(Ordering::SeqCst) + 1;
        self.answers.clear();
        self.cancel_before(self.oldest);
        Ok(())
    }
}

/// One thread of a pool.
struct Worker {
    shared: Arc<Shared>,
    progress: Arc<Progress>,
}

impl Worker {
    fn work(&self, open: &Open) -> Result<()> {
        let (mut solvers, mut taken) = (ByRules::default(), VecDeque::new());
        while self.shared.requests.wait(Duration::MAX) {
            self.shared.requests.take(&mut taken, 1, |_| true);
            let is_wanted = |(_, number): &_| self.progress.wants(*number);
            let Some((request, number)) = taken.pop_front().filter(is_wanted) else {
                continue;
            };
            self.progress.begin(number);
            let first = request.puzzle.clone();
            match solvers.get(&first, || open(&first)) {
                Ok(solver) => {
                    taken.push_back((request, number));
                    self.answer_alike(solver.as_mut(), &first, &mut taken)?;
                }
                Err(error) => self.shared.deliver(number, Err(error))?,
            }
            self.shared.answers.flush();
        }
        if !self.shared.is_joined.load(Ordering::SeqCst) {
            return Ok(());
        }
        solvers.into_values().try_for_each(Solver::finish)
    }

    /// Goes on until the solver is empty, and the next request has other rules or has not come.
    fn answer_alike(
        &self,
        solver: &mut dyn Solver,
        first: &Puzzle,
        taken: &mut VecDeque<(Request, u64)>,
    ) -> Result<()> {
        let (mut scheduler, capacity) = (Scheduler::default(), solver.capacity());
        let is_alike = |(request, _): &(Request, u64)| request.puzzle.has_rules_of(first);
        let is_wanted = |number: &u64| self.progress.wants(*number);
        loop {
            // A deep solver is topped up with many requests at once, so the queue is seldom locked.
            let room = capacity - scheduler.under_way() - taken.len();
            if room > capacity / 16 {
                self.shared.requests.take(taken, room, is_alike);
                taken.retain(|(_, number)| is_wanted(number));
            }
            scheduler.fill(solver, taken.drain(..));
            if let Some(&oldest) = scheduler.oldest() {
                self.progress.begin(oldest);
            }
            match scheduler.answer(solver, &self.progress) {
                Some((request, number, answer)) if is_wanted(&number) => {
                    // The thread that prints then holds the last share of the puzzle.
                    drop(request);
                    self.shared.deliver(number, answer)?;
                }
                Some(_) => scheduler.retain(solver, is_wanted)?,
                None => return Ok(()),
            }
        }
    }
}

/// Also after a panic, so that nobody waits for an answer that cannot come.
impl Drop for Worker {
    fn drop(&mut self) {
        let stopped_at = &self.shared.stopped_at;
        stopped_at.fetch_min(self.progress.request(), Ordering::SeqCst);
        self.shared.answers.flush();
    }
}

#[cfg(test)]
mod tests {
    use anyhow::bail;
    use blinken_sudoku::{Limits, Verdict};

    use super::*;
    use crate::references::on_demand;
    use crate::scheduler::answers;
    use crate::split::NO_SEARCH;

    /// Four threads answer each request with its limit, but for the one that meets `mishap`.
    fn echoes(count: u64, unlucky: u64, mishap: fn() -> Result<Verdict>) -> Vec<String> {
        let echo = move |_: &Puzzle, Limits { solutions, .. }, _: &Progress| match solutions {
            _ if solutions == unlucky => mishap(),
            _ => Ok(Verdict {
                solutions,
                ..NO_SEARCH
            }),
        };
        let mut pool = Pool::start(4, 600, move |_| Ok(on_demand(echo)));
        let request = |limit| Request::solve(Puzzle::empty(4), Limits::up_to(limit));
        let said = |answer: Result<Answer>| {
            answer.map_or_else(|it| it.to_string(), |it| it.verdict.solutions.to_string())
        };
        let progress = Progress::default();
        Vec::from_iter(answers(&mut pool, (1..=count).map(request), &progress).map(said))
    }

    #[test]
    fn a_refusal_a_failure_and_a_crash_each_keep_their_place() {
        let expected = |count: u64, cause: &str| {
            let mut all = Vec::from_iter((1..=count).map(|it| it.to_string()));
            all[999] = cause.into();
            all
        };
        let refused = echoes(3000, 1000, || Err(Refusal::of("refused")));
        assert_eq!(refused, expected(3000, "refused"));
        let failed = echoes(3000, 1000, || bail!("failed"));
        assert_eq!(failed[..1000], expected(1000, "failed"));
        let crashed = echoes(1000, 1000, || panic!("crashed"));
        assert_eq!(crashed, expected(1000, "the engine has stopped"));
    }
}
