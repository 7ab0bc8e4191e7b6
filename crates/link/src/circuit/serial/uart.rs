//! A serial port: eight data bits, no parity, one stop bit.

use blinken_hdl::prelude::*;
use blinken_hdl::widgets::Ticker;

use crate::circuit::ports::Heard;

/// The fewest whole clocks in a bit that [`fastest_baud`] allows.
pub const FEWEST_CLOCKS_A_BIT: u32 = 8;
pub const RATE_PRECISION_BITS: u32 = 8;

/// Seven and a half clocks a bit, which is 12 Mbaud from 90 MHz. A sender that is 2% off still gets
/// through.
pub fn fastest_baud(clock_hz: u32) -> u32 {
    clock_hz / 15 * 2
}

bundle! {
    /// How a receiver goes through a byte.
    pub struct Sampling {
        /// It waits for a start bit.
        idle: Bit,
        /// High for one clock in the middle of each bit.
        sample: Bit,
        /// High for one clock as the line changes.
        changed: Bit,
        /// Only clocks on which this is high count towards a bit's time.
        enable: Bit [back],
    }
}

/// A byte is `valid` in the middle of its stop bit, and has been on `data` since the bit before.
///
/// `broken` then says that the stop bit was low: noise, or another baud rate. The receiver looks
/// for the next start bit at once, so it keeps up with an unbroken stream from a faster sender.
#[derive(LogicBlock, Default)]
pub struct Receiver {
    pub clock: Signal<In, Clock>,
    /// The pin; it need not be synchronous.
    pub line: Signal<In, Bit>,
    pub bytes: Heard<Out>,
    pub sampling: Sampling<Out>,
    /// The line on the last three clocks, the latest in bit 0.
    history: DFF<Bits<3>>,
    level: Signal<Local, Bit>,
    busy: DFF<Bit>,
    /// Bits sampled so far, the start bit included.
    sampled: DFF<Bits<4>>,
    shifted: DFF<Bits<8>>,
    done: DFF<Bit>,
    middle: Ticker,
}

impl Receiver {
    pub fn new(clock_hz: u32, baud: u32) -> Self {
        // Seeing the edge and starting the ticker take this long on average.
        const LATENCY: f64 = 1.75;
        Self {
            middle: Ticker::new(clock_hz, baud, RATE_PRECISION_BITS).starting_half_way(LATENCY),
            ..Self::default()
        }
    }
}

impl Logic for Receiver {
    describe!("receives bytes: eight data bits, no parity, one stop bit.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, history, busy, sampled, shifted, done);
        clock!(self, clock, middle);
        self.history.d.next = (self.history.q.val() << 1).replace_bit(0, self.line.val());
        self.level.next = self.history.q.val().get_bit(1);
        self.middle.enable.next = self.sampling.enable.val();
        self.middle.restart.next = !self.busy.q.val();
        self.done.d.next = false;

        if !self.busy.q.val() {
            self.busy.d.next = self.history.q.val().get_bit(2) & !self.level.val();
            self.sampled.d.next = 0.into();
        } else if self.middle.tick.val() {
            self.sampled.d.next = self.sampled.q.val() + 1;
            if self.sampled.q.val() == 9 {
                self.busy.d.next = false;
                self.done.d.next = true;
            } else {
                self.shifted.d.next = (self.shifted.q.val() >> 1).replace_bit(7, self.level.val());
            }
            // A start bit that is over by its middle was a glitch.
            if (self.sampled.q.val() == 0) & self.level.val() {
                self.busy.d.next = false;
            }
        }

        self.sampling.idle.next = !self.busy.q.val();
        self.sampling.sample.next = self.middle.tick.val();
        self.sampling.changed.next = self.history.q.val().get_bit(2) ^ self.level.val();
        self.bytes.valid.next = self.done.q.val();
        self.bytes.broken.next = !self.history.q.val().get_bit(2);
        self.bytes.data.next = self.shifted.q.val();
    }
}

/// Sends bytes with no gap between them.
#[derive(LogicBlock, Default)]
pub struct Transmitter {
    pub clock: Signal<In, Clock>,
    pub bytes: Stream<In, 8>,
    pub line: Signal<Out, Bit>,
    /// High for one clock in each bit time, also while the line is idle.
    pub beat: Signal<In, Bit>,
    /// The bits still to send, the next in bit 0. The stop bit marks their end.
    shifted: DFF<Bits<10>>,
    busy: DFF<Bit>,
    /// Flip-flops start at zero, and the line must idle high from configuration on.
    low: DFF<Bit>,
}

impl Logic for Transmitter {
    describe!("sends bytes: eight data bits, no parity, one stop bit.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, shifted, busy, low);
        self.bytes.ready.next = !self.busy.q.val();
        self.line.next = !self.low.q.val();
        if !self.busy.q.val() {
            self.busy.d.next = self.bytes.valid.val();
            self.shifted.d.next =
                (bit_cast::<10, 8>(self.bytes.data.val()) << 1).replace_bit(9, true);
        } else if self.beat.val() {
            self.low.d.next = !self.shifted.q.val().get_bit(0);
            self.shifted.d.next = self.shifted.q.val() >> 1;
            self.busy.d.next = self.shifted.q.val().get_bits::<9>(1).any();
        }
    }
}

#[cfg(test)]
mod tests {
    use blinken_hdl::tick;

    use super::*;

    const RATES: [(u32, u32); 7] = [
        (24_000_000, 3_000_000),
        (50_000_000, 3_000_000),
        (1_000_000, 115_200),
        (12_000_000, 115_200),
        (90_000_000, 12_000_000),
        (95_000_000, 12_000_000),
        (100_000_000, 12_000_000),
    ];

    /// What a receiver makes of these levels, each `clocks_a_bit` long. `None` is a broken byte.
    fn receive(rates: (u32, u32), levels: &[bool], clocks_a_bit: f64) -> Vec<Option<u8>> {
        let mut receiver = Receiver::new(rates.0, rates.1);
        receiver.sampling.enable.next = true;
        let mut bytes = Vec::new();
        for clock in 0..((levels.len() + 2) as f64 * clocks_a_bit) as usize {
            let level = levels.get((clock as f64 / clocks_a_bit) as usize);
            receiver.line.next = *level.unwrap_or(&true);
            tick!(receiver);
            if receiver.bytes.valid.val() {
                bytes.push(
                    (!receiver.bytes.broken.val()).then(|| receiver.bytes.data.val().index() as u8),
                );
            }
        }
        bytes
    }

    fn levels_of(bytes: impl Iterator<Item = u8>) -> Vec<bool> {
        let levels = |byte| (0..10).map(move |bit| (0x200 | u16::from(byte) << 1) >> bit & 1 == 1);
        std::iter::once(true)
            .chain(bytes.flat_map(levels))
            .collect()
    }

    #[test]
    fn an_unbroken_stream_arrives_from_a_sender_two_percent_off() {
        let sent: Vec<_> = (0..=255).map(Some).collect();
        for (clock_hz, baud) in RATES {
            for error in [0.98, 1.0, 1.02] {
                let clocks_a_bit = f64::from(clock_hz) / f64::from(baud) / error;
                let received = receive((clock_hz, baud), &levels_of(0..=255), clocks_a_bit);
                assert_eq!(received, sent, "{baud} baud x {error} at {clock_hz} Hz");
            }
        }
    }

    #[test]
    fn a_break_is_one_broken_byte_and_a_glitch_is_none() {
        let mut levels = vec![true];
        levels.extend([false; 35]);
        levels.extend(levels_of(b"?".iter().copied()));
        assert_eq!(receive(RATES[0], &levels, 8.0), [None, Some(b'?')]);

        let mut glitch = [true; 100];
        glitch[5] = false;
        assert_eq!(receive(RATES[0], &glitch, 2.0), []);
    }

    #[test]
    fn bytes_leave_back_to_back_at_the_baud_rate() {
        for (clock_hz, baud) in RATES {
            let mut transmitter = Transmitter::default();
            let mut ticker = Ticker::new(clock_hz, baud, RATE_PRECISION_BITS);
            ticker.enable.next = true;
            let (mut levels, mut sent) = (vec![true; 4], 0);
            transmitter.bytes.valid.next = true;
            while sent < 100 {
                transmitter.bytes.data.next = (sent * 2).into();
                let ready = levels.len() == 4 || transmitter.bytes.ready.val();
                tick!(ticker);
                transmitter.beat.next = ticker.tick.val();
                tick!(transmitter);
                sent += u64::from(ready);
                levels.push(transmitter.line.val());
            }
            let start = levels.iter().position(|level| !level).unwrap();
            let clocks_a_bit = (levels.len() - start) as f64 / 989.0;
            let error = clocks_a_bit * f64::from(baud) / f64::from(clock_hz) - 1.0;
            assert!(error.abs() < 0.005, "{baud} baud at {clock_hz} Hz: {error}");
            let bytes: Vec<_> = (0..99).map(|index| Some(index * 2)).collect();
            levels.extend([true; 60]);
            assert_eq!(receive((clock_hz, baud), &levels, 1.0), bytes);
        }
    }

    #[test]
    fn the_line_is_high_before_the_first_clock() {
        let mut transmitter = Transmitter::default();
        assert!(simulate(&mut transmitter, 100) && transmitter.line.val());
    }
}
