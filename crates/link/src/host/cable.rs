//! The real host's link to a simulated board top, by a cable that can be late and can damage bytes.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::time::Duration;

use anyhow::Result;
use fastrand::Rng;

use super::network::NetworkStatus;
use super::serial::{Wire, connect, network_status};
use super::{Link, Port};
use crate::harness::Harness;
use crate::top::Settings;

/// The host takes no time, so all time is the board's.
pub struct Cable {
    pub board: Harness,
    /// How long each byte from the board waits in the bridge.
    pub latency: Duration,
    /// One byte in so many is hit, in either direction: a bit flips, or it is replaced, lost or
    /// doubled, or lost with up to 40 that follow it without a pause.
    pub one_fault_in: Option<u32>,
    /// No byte is hit at this rate or below.
    pub sound_baud: u32,
    pub faults: usize,
    /// Nothing crosses.
    pub is_cut: bool,
    /// A test that runs the board for longer has hung.
    pub deadline: Duration,
    random: Rng,
    clock_hz: u32,
    delayed: VecDeque<(Duration, Vec<u8>)>,
    /// The bytes still to lose in a burst, to the board and from it.
    bursts: [usize; 2],
}

/// The link holds one handle, and the test another.
#[derive(Clone)]
pub struct SharedCable(pub Rc<RefCell<Cable>>, Port);

impl SharedCable {
    pub fn new(board: Harness, settings: &Settings, seed: u64) -> Self {
        let port = Port {
            path: "the cable".to_owned(),
            baud: settings.fast.is_none().then_some(settings.baud),
        };
        let cable = Cable {
            board,
            latency: Duration::ZERO,
            one_fault_in: None,
            sound_baud: 0,
            faults: 0,
            is_cut: false,
            deadline: Duration::from_secs(1 << 27) / settings.clock_hz,
            random: Rng::with_seed(seed),
            clock_hz: settings.clock_hz,
            delayed: VecDeque::new(),
            bursts: [0; 2],
        };
        Self(Rc::new(RefCell::new(cable)), port)
    }

    /// As `--baud` would.
    #[must_use]
    pub fn at_most(mut self, baud: u32) -> Self {
        self.1.baud = Some(baud);
        self
    }

    pub fn link(&self, design: &str) -> Result<Link> {
        Link::over(connect(Box::new(self.clone()))?, design)
    }

    pub fn network_status(&self) -> Result<Option<NetworkStatus>> {
        network_status(&mut self.clone())
    }

    pub fn seconds(&self) -> f64 {
        self.0.borrow().board.seconds()
    }
}

impl Cable {
    fn now(&self) -> Duration {
        Duration::from_secs_f64(self.board.seconds())
    }

    fn carry(&mut self, bytes: &[u8], direction: usize) -> Vec<u8> {
        let mut carried = Vec::new();
        let odds = self
            .one_fault_in
            .filter(|_| self.board.hearing_baud > self.sound_baud);
        for &byte in bytes.iter().filter(|_| !self.is_cut) {
            let (random, burst) = (&mut self.random, &mut self.bursts[direction]);
            if *burst > 0 {
                *burst -= 1;
            } else if odds.is_some_and(|odds| random.u32(..odds) == 0) {
                self.faults += 1;
                match random.u8(..16) {
                    0..6 => carried.push(byte ^ 1 << random.u8(..8)),
                    6..9 => carried.push(byte ^ random.u8(1..)),
                    9..14 => {}
                    14 => carried.extend([byte; 2]),
                    _ => *burst = random.usize(1..=40),
                }
            } else {
                carried.push(byte);
            }
        }
        carried
    }
}

impl Wire for SharedCable {
    fn port(&self) -> &Port {
        &self.1
    }

    fn baud(&self) -> u32 {
        self.0.borrow().board.hearing_baud
    }

    fn set_baud(&mut self, baud: u32) -> Result<()> {
        let mut cable = self.0.borrow_mut();
        cable.board.send_at(baud)?;
        cable.board.hearing_baud = baud;
        cable.board.from_board.clear();
        cable.delayed.clear();
        Ok(())
    }

    fn write(&mut self, bytes: &[u8]) -> Result<()> {
        let mut cable = self.0.borrow_mut();
        cable.bursts[0] = 0;
        let carried = cable.carry(bytes, 0);
        cable.board.to_board.extend(carried);
        Ok(())
    }

    fn read(&mut self, patience: Duration) -> Result<Vec<u8>> {
        let sending = self.time_of(self.0.borrow().board.to_board.len());
        let cable = &mut *self.0.borrow_mut();
        let end = cable.now() + sending + patience;
        let clocks_a_turn = 20 * cable.clock_hz.div_ceil(cable.board.hearing_baud);
        while cable.now() < end {
            anyhow::ensure!(cable.now() < cable.deadline, "the host hangs");
            let now = cable.now();
            if let Some((_, bytes)) = cable.delayed.pop_front_if(|(due, _)| *due <= now) {
                return Ok(bytes);
            }
            cable.board.run(clocks_a_turn.into())?;
            let sent = std::mem::take(&mut cable.board.from_board);
            if sent.is_empty() {
                cable.bursts[1] = 0;
            }
            let carried = cable.carry(&sent, 1);
            if !carried.is_empty() {
                let due = cable.now() + cable.latency;
                cable.delayed.push_back((due, carried));
            }
        }
        Ok(Vec::new())
    }

    fn now(&self) -> Duration {
        self.0.borrow().now()
    }

    /// The board stands still while the host does.
    fn keep_sending(&mut self, _: &'static [u8]) {}
}
