//! Talking to a simulated board top in a test.

use super::harness::Harness;
use crate::protocol::Framing;
use crate::top::Settings;

/// So slow a clock that a simulation covers minutes of a board's life.
pub const SLOW: Settings = Settings {
    clock_hz: 32_768,
    baud: 4096,
    fast: None,
    queue_ram_bytes: 64,
    frames: None,
    lit_when_low: 0b11,
    pressed_when_low: true,
    ethernet: None,
};
pub const FRAMED: Settings = Settings {
    frames: Some(Framing {
        window: 1024,
        packed: true,
    }),
    ..SLOW
};
const CLOCKS_A_BYTE: u64 = 80;

impl Harness {
    /// Sends the bytes back to back, and listens until the board has been quiet for `clocks`.
    pub fn ask_patiently(&mut self, request: impl AsRef<[u8]>, clocks: u64) -> String {
        self.to_board.extend(request.as_ref());
        self.run(request.as_ref().len() as u64 * CLOCKS_A_BYTE)
            .unwrap();
        let mut heard = usize::MAX;
        while std::mem::replace(&mut heard, self.from_board.len()) != heard {
            self.run(clocks).unwrap();
        }
        String::from_utf8(std::mem::take(&mut self.from_board)).unwrap()
    }

    pub fn ask(&mut self, request: impl AsRef<[u8]>) -> String {
        self.ask_patiently(request, 50_000)
    }

    /// Each pattern that the LEDs hold for a while in the next seconds.
    pub fn watch(&mut self, seconds: u64) -> Vec<u8> {
        let mut look = |_| {
            self.run(u64::from(SLOW.clock_hz) / 256).unwrap();
            self.leds()
        };
        let mut patterns: Vec<_> = (0..seconds * 256).map(&mut look).collect();
        patterns.dedup();
        patterns
    }

    pub fn press(&mut self) {
        for down in [true, false] {
            self.button_down = down;
            self.run(u64::from(SLOW.clock_hz) / 20).unwrap();
        }
    }
}

/// A dialogue, without the counts that tuning a core or releasing a version would change.
pub fn transcript(board: &mut Harness, requests: &[&[u8]]) -> String {
    let steady = |word: &&str| {
        !["c=", "g=", "version="]
            .iter()
            .any(|name| word.starts_with(name))
    };
    let mut text = String::new();
    for request in requests {
        text += &format!("> {}\n", request.escape_ascii());
        for line in board.ask_patiently(request, 5000).split_terminator("\r\n") {
            text += &format!(
                "< {}\n",
                line.split(' ').filter(steady).collect::<Vec<_>>().join(" ")
            );
        }
    }
    text
}

/// `request` gets its usual reply after any noise and a cancel.
pub fn assert_forgets_noise(board: &mut Harness, request: &str) {
    let mut random = fastrand::Rng::with_seed(4);
    let expected = format!("cancelled\r\n{}", board.ask(request));
    for _ in 0..40 {
        let start = &request.as_bytes()[..random.usize(..=request.len())];
        let noise =
            (0..random.usize(..90)).map(|_| random.choice(*b"1.#+[]LM ?\r\n\x03\x05\xe9").unwrap());
        let bytes: Vec<_> = start
            .iter()
            .copied()
            .chain(noise)
            .chain([3])
            .chain(request.bytes())
            .collect();
        let replies = board.ask_patiently(&bytes, 5000);
        assert!(
            replies.ends_with(&expected),
            "{}\n{replies}",
            bytes.escape_ascii()
        );
    }
}
