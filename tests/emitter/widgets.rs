//! The blocks of rust-hdl-widgets mean the same in our Verilog as in rust-hdl's.

use std::time::Duration;

use rust_hdl_core::prelude::*;
use rust_hdl_widgets::edge_ff::EdgeDFF;
use rust_hdl_widgets::i2c::i2c_controller::I2CController;
use rust_hdl_widgets::prelude::*;

use crate::equivalence::assert_equivalent;

const SPI: SPIConfig = SPIConfig {
    clock_speed: 48_000_000,
    cs_off: true,
    mosi_off: false,
    speed_hz: 1_000_000,
    cpha: true,
    cpol: false,
};

const I2C: I2CConfig = I2CConfig {
    delay_time: Duration::from_micros(5),
    clock_speed_hz: 1_000_000,
};

fn squares() -> impl Iterator<Item = Bits<6>> {
    (0..8_u64).map(|number| (number * number).into())
}

macro_rules! equivalent {
    ($($name:ident: $block:expr,)+) => {$(
        #[test]
        fn $name() {
            assert_equivalent($block);
        }
    )+};
}

equivalent! {
    register: DFF::<Bits<5>>::default(),
    register_with_a_first_value: DFFWithInit::<Bits<5>>::new(19.into()),
    edge_register: EdgeDFF::<Bits<5>>::new(19.into()),
    auto_reset: AutoReset::default(),
    pulser: Pulser::new(1000, 10.0, Duration::from_millis(20)),
    pulse_width_modulator: PulseWidthModulator::<6>::default(),
    random_numbers: LFSRSimple::default(),
    delay_line: DelayLine::<Bits<2>, 3, 2>::default(),
    synchronizer: VectorSynchronizer::<Bits<3>>::default(),
    rom: ROM::<Bits<6>, 3>::from(squares()),
    clocked_rom: SyncROM::<Bits<6>, 3>::from(squares()),
    fifo: SynchronousFIFO::<Bits<2>, 2, 3, 1>::default(),
    fifo_between_two_clocks: AsynchronousFIFO::<Bits<2>, 2, 3, 1>::default(),
    fifo_expander: FIFOExpanderN::<2, 8>::new(WordOrder::MostSignificantFirst),
    fifo_reducer: FIFOReducerN::<8, 2>::new(WordOrder::LeastSignificantFirst),
    spi_master: SPIMaster::<8>::new(SPI),
    spi_slave: SPISlave::<8>::new(SPI),
    spi_multiplexer: MuxSlaves::<3, 2>::default(),
    i2c_controller: I2CController::new(I2C),
    i2c_target: I2CTarget::default(),
}
