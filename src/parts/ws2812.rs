//! The one-wire signal of a chain of 256 WS2812B LEDs.

use anyhow::{Result, ensure};
use rust_hdl_core::prelude::*;
use rust_hdl_widgets::prelude::*;

use super::constant;

/// How many clocks a zero and a one are high, and how many a whole bit takes.
#[derive(Clone, Copy, Debug, Default)]
pub struct PulseWidths {
    zero: u64,
    one: u64,
    period: u64,
}

impl PulseWidths {
    /// The widths keep to both the first WS2812B datasheet and its tighter revision.
    pub fn at(clock_hz: u32) -> Result<Self> {
        let clocks = |nanoseconds: f64| (nanoseconds * f64::from(clock_hz) / 1e9).round() as u64;
        let within = |clocks: u64, least, most| {
            (least..=most).contains(&(clocks * 1_000_000_000 / u64::from(clock_hz)))
        };
        let (zero, one) = (clocks(320.0), clocks(800.0));
        let period = one + clocks(360.0);
        ensure!(
            within(zero, 250, 380)
                && within(period - zero, 700, 1000)
                && within(one, 650, 950)
                && within(period - one, 300, 420)
                && period <= 256,
            "a {} MHz clock cannot time a WS2812 panel; any from 16 to 200 MHz can",
            f64::from(clock_hz) / 1e6
        );
        Ok(Self { zero, one, period })
    }
}

/// Sends 256 colours, rests for as long again so that the LEDs show them, and repeats.
///
/// `pixel` names the next LED for the 24 bit times before its `colour` is sampled.
#[derive(LogicBlock)]
pub struct Ws2812 {
    pub clock: Signal<In, Clock>,
    pub pixel: Signal<Out, Bits<8>>,
    /// Green, red and blue, from the top byte down.
    pub colour: Signal<In, Bits<24>>,
    pub line: Signal<Out, Bit>,
    elapsed: DFF<Bits<8>>,
    bit_over: DFF<Bit>,
    bits_sent: DFF<Bits<5>>,
    /// The second half of the count is the frame and the first is the rest.
    next_pixel: DFF<Bits<9>>,
    sending: DFF<Bit>,
    shifted: DFF<Bits<24>>,
    high: DFF<Bit>,
    zero_width: Constant<Bits<8>>,
    one_width: Constant<Bits<8>>,
    last_but_one: Constant<Bits<8>>,
}

impl Ws2812 {
    pub fn new(widths: PulseWidths) -> Self {
        Self {
            clock: Signal::default(),
            pixel: Signal::default(),
            colour: Signal::default(),
            line: Signal::default(),
            elapsed: DFF::default(),
            bit_over: DFF::default(),
            bits_sent: DFF::default(),
            next_pixel: DFF::default(),
            sending: DFF::default(),
            shifted: DFF::default(),
            high: DFF::default(),
            zero_width: constant(widths.zero),
            one_width: constant(widths.one),
            last_but_one: constant(widths.period.saturating_sub(2)),
        }
    }
}

impl Logic for Ws2812 {
    crate::hdl::describe!("the one-wire signal of a chain of 256 WS2812B LEDs.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(
            self, clock, elapsed, bit_over, bits_sent, next_pixel, sending, shifted, high
        );
        self.pixel.next = self.next_pixel.q.val().get_bits::<8>(0);
        self.line.next = self.high.q.val();

        if self.elapsed.q.val() == 0 {
            self.high.d.next = self.sending.q.val();
        }
        if (self.elapsed.q.val() == self.one_width.val())
            | ((self.elapsed.q.val() == self.zero_width.val()) & !self.shifted.q.val().get_bit(23))
        {
            self.high.d.next = false;
        }

        self.elapsed.d.next = self.elapsed.q.val() + 1;
        self.bit_over.d.next = self.elapsed.q.val() == self.last_but_one.val();
        if self.bit_over.q.val() {
            self.elapsed.d.next = 0.into();
            self.bits_sent.d.next = self.bits_sent.q.val() + 1;
            self.shifted.d.next = self.shifted.q.val() << 1;
            if self.bits_sent.q.val() == 23 {
                self.bits_sent.d.next = 0.into();
                self.shifted.d.next = self.colour.val();
                self.sending.d.next = self.next_pixel.q.val().get_bit(8);
                self.next_pixel.d.next = self.next_pixel.q.val() + 1;
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::parts::tick;

    fn colour(pixel: u64) -> u64 {
        pixel * 0x01_0307 % (1 << 24)
    }

    /// The nanoseconds for which the line is high and then low, for each of the first `count` bits.
    fn pulses(clock_hz: u32, count: usize) -> Vec<(f64, f64)> {
        let mut driver = Ws2812::new(PulseWidths::at(clock_hz).unwrap());
        driver.next_pixel.q.next = 256.into();
        let (mut pulses, mut was_high) = (Vec::new(), false);
        while pulses.len() <= count {
            driver.colour.next = colour(driver.pixel.val().index() as u64).into();
            tick!(driver);
            let is_high = driver.line.val();
            if is_high && !was_high {
                pulses.push((0.0, 0.0));
            }
            if let Some((high, low)) = pulses.last_mut() {
                *(if is_high { high } else { low }) += 1e9 / f64::from(clock_hz);
            }
            was_high = is_high;
        }
        pulses.truncate(count);
        pulses
    }

    /// The bit that a pulse means under both editions of Worldsemi's WS2812B datasheet.
    fn bit((high, low): (f64, f64)) -> u64 {
        let first = |t_high: f64, t_low: f64| {
            (high - t_high).abs() <= 150.0 && (low - t_low).abs() <= 150.0
        };
        let zero = first(400.0, 850.0)
            && (220.0..=380.0).contains(&high)
            && (580.0..=1000.0).contains(&low);
        let one = first(800.0, 450.0)
            && (580.0..=1000.0).contains(&high)
            && (220.0..=420.0).contains(&low);
        assert!(zero != one, "{high} ns high, {low} ns low");
        one.into()
    }

    fn assert_colours(pulses: &[(f64, f64)]) {
        for (pixel, pulses) in pulses.chunks_exact(24).enumerate() {
            let sent = pulses.iter().fold(0, |word, &pulse| word << 1 | bit(pulse));
            assert_eq!(sent, colour(pixel as u64));
        }
    }

    #[test]
    fn pulses_keep_to_the_datasheet_at_every_clock() {
        for megahertz in (16..=200).step_by(7) {
            assert_colours(&pulses(megahertz * 1_000_000, 72));
        }
        assert!((16_000..=200_000).all(|kilohertz| PulseWidths::at(kilohertz * 1000).is_ok()));
        assert!(PulseWidths::at(2_000_000).is_err());
    }

    #[test]
    fn a_frame_is_256_colours_and_a_rest_of_over_280_microseconds() {
        let frame = pulses(6_000_000, 256 * 24);
        let (&(_, rest), bits) = frame.split_last().unwrap();
        assert_colours(bits);
        assert!(rest > 280_000.0);
    }
}
