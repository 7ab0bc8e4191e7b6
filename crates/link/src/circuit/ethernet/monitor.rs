//! The PHY's reset, and the state of its link.

use blinken_hdl::prelude::*;
use blinken_hdl::widgets::Ticker;

use super::ports::Sensed;

/// The PHY is reset for one tick, and a carrier is remembered for 255.
const TICKS_A_SECOND: u32 = 20;

/// Takes the link's state from what the PHY says between frames.
///
/// RGMII lets a PHY say nothing there, as the Broadcom B50612D does. Then the link counts as up
/// while a carrier has lately been heard, and its speed follows from the rate of the PHY's clock.
#[derive(LogicBlock, Default)]
pub struct LinkMonitor {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub sensed: Sensed<In>,
    pub phy_reset: Signal<Out, Bit>,
    pub up: Signal<Out, Bit>,
    pub speed: Signal<Out, Bits<2>>,
    /// Each level passes two registers, as it comes from another clock.
    sampled: DFF<Bits<3>>,
    in_band: DFF<Bits<3>>,
    carrier: DFF<Bits<2>>,
    divided: DFF<Bits<3>>,
    ticker: Ticker,
    released: DFF<Bit>,
    remembered: DFF<Bits<8>>,
    heard: DFF<Bit>,
    /// For how long `divided` has been high, and the speed that this still allows.
    lasted: DFF<Bits<12>>,
    slower: DFF<Bit>,
    allowed: DFF<Bits<2>>,
    measured: DFF<Bits<2>>,
    is_up: DFF<Bit>,
    rate: DFF<Bits<2>>,
    too_long_for_a_gigabit: Constant<Bits<12>>,
    too_long_for_100_mbit: Constant<Bits<12>>,
}

impl LinkMonitor {
    /// `phy_hz` is the rate of the PHY's clock at a gigabit.
    pub fn new(clock_hz: u32, phy_hz: u32) -> Self {
        // `divided` is high for 128, 640 or 6,400 of those periods.
        let clocks = |periods: u64| constant(1 + periods * u64::from(clock_hz) / u64::from(phy_hz));
        Self {
            ticker: Ticker::new(clock_hz, TICKS_A_SECOND, 4),
            too_long_for_a_gigabit: clocks(300),
            too_long_for_100_mbit: clocks(1200),
            ..Self::default()
        }
    }
}

impl Logic for LinkMonitor {
    describe!("resets the PHY, and tells the state and the speed of its link.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, remembered, allowed, measured);
        clock!(
            self, clock, sampled, in_band, carrier, divided, ticker, released
        );
        clock!(self, clock, heard, lasted, slower, is_up, rate);
        self.sampled.d.next = self.sensed.in_band.val();
        self.in_band.d.next = self.sampled.q.val();
        self.carrier.d.next = (self.carrier.q.val() << 1).replace_bit(0, self.sensed.carrier.val());
        self.divided.d.next = (self.divided.q.val() << 1).replace_bit(0, self.sensed.divided.val());

        self.ticker.enable.next = true;
        self.ticker.restart.next = self.reset.val();
        self.released.d.next = !self.reset.val() & (self.released.q.val() | self.ticker.tick.val());
        self.phy_reset.next = !self.released.q.val();

        self.heard.d.next = self.remembered.q.val().any();
        if self.in_band.q.val().get_bit(0) {
            self.remembered.d.next = 0.into();
        } else if self.carrier.q.val().get_bit(1) {
            self.remembered.d.next = 0xff.into();
        } else if self.ticker.tick.val() & self.heard.q.val() {
            self.remembered.d.next = self.remembered.q.val() - 1;
        }

        self.lasted.d.next = self.lasted.q.val() + 1;
        self.slower.d.next = (self.lasted.q.val() == self.too_long_for_a_gigabit.val())
            | (self.lasted.q.val() == self.too_long_for_100_mbit.val());
        if !self.divided.q.val().get_bit(1) {
            self.lasted.d.next = 0.into();
            self.allowed.d.next = 2.into();
            if self.divided.q.val().get_bit(2) {
                self.measured.d.next = self.allowed.q.val();
            }
        } else if self.slower.q.val() {
            self.allowed.d.next = self.allowed.q.val() >> 1;
        }

        self.is_up.d.next = self.in_band.q.val().get_bit(0) | self.heard.q.val();
        self.rate.d.next = self.measured.q.val();
        if self.in_band.q.val().get_bit(0) {
            self.rate.d.next = self.in_band.q.val().get_bits::<2>(1);
        }
        self.up.next = self.is_up.q.val();
        self.speed.next = self.rate.q.val();
    }
}
