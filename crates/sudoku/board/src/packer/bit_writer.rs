//! From fields of any width to bytes.

use blinken_hdl::prelude::*;

stream! {
    pub struct Fields {
        /// The field is the highest `length_less_one + 1` bits, and the rest are 0. A run of zeros
        /// that ends in a 1 is then the same word at any length.
        data: Bits<16>,
        length_less_one: Bits<4>,
    }
}

/// Packs a field of up to 8 bits on every clock, and a longer one in two. The lowest bit goes first.
///
/// On a clock with `pads` and `fields.ready`, zeros fill the begun byte in place of a field.
#[derive(LogicBlock, Default)]
pub struct BitWriter {
    pub clock: Signal<In, Clock>,
    pub reset: Signal<In, Bit>,
    pub fields: Fields<In>,
    pub pads: Signal<In, Bit>,
    pub bytes: Stream<Out, 8>,
    moving: Signal<Local, Bit>,

    valid_1: DFF<Bit>,
    data_1: DFF<Bits<16>>,
    length_less_one_1: DFF<Bits<4>>,
    pads_1: DFF<Bit>,
    is_long: Signal<Local, Bit>,
    reach: Signal<Local, Bits<4>>,

    /// Up to 8 bits of a field, the place in a byte that follows them, and whether they have filled one.
    piece_2: DFF<Bits<8>>,
    place_2: DFF<Bits<3>>,
    fills_2: DFF<Bit>,
    /// The piece's bits in the byte that it fills, and above them those in the byte that it leaves begun.
    placed: Signal<Local, Bits<16>>,

    begun: DFF<Bits<8>>,
    filled: DFF<Bits<8>>,
    offering: DFF<Bit>,
}

impl Logic for BitWriter {
    describe!("packs fields of any width into bytes.");

    #[hdl_gen]
    fn update(&mut self) {
        dff_setup!(self, clock, valid_1, data_1, length_less_one_1, pads_1);
        dff_setup!(self, clock, piece_2, place_2, fills_2, begun, filled);
        dff_setup!(self, clock, offering);
        self.bytes.valid.next = self.offering.q.val();
        self.bytes.data.next = self.filled.q.val();
        self.moving.next = !self.offering.q.val() | self.bytes.ready.val();
        self.is_long.next = self.length_less_one_1.q.val().get_bit(3);
        self.fields.ready.next = self.moving.val() & !self.is_long.val();
        self.reach.next =
            bit_cast::<4, 3>(self.place_2.q.val()) + (self.length_less_one_1.q.val() & 7) + 1;
        self.placed.next = bit_cast::<16, 8>(self.piece_2.q.val()) << self.place_2.q.val();

        if self.fields.ready.val() {
            self.valid_1.d.next = self.fields.valid.val();
            self.data_1.d.next = self.fields.data.val();
            self.length_less_one_1.d.next = self.fields.length_less_one.val();
            self.pads_1.d.next = self.pads.val();
        } else if self.moving.val() {
            self.length_less_one_1.d.next = 7.into();
        }
        if self.moving.val() {
            self.piece_2.d.next = 0.into();
            self.fills_2.d.next = false;
            if self.pads_1.q.val() {
                self.place_2.d.next = 0.into();
                self.fills_2.d.next = self.place_2.q.val().any();
            } else if self.valid_1.q.val() {
                self.piece_2.d.next = self.data_1.q.val().get_bits::<8>(8);
                if self.is_long.val() {
                    self.piece_2.d.next = self.data_1.q.val().get_bits::<8>(0);
                }
                self.place_2.d.next = self.reach.val().get_bits::<3>(0);
                self.fills_2.d.next = self.reach.val().get_bit(3);
            }

            self.offering.d.next = self.fills_2.q.val();
            self.filled.d.next = self.begun.q.val() | self.placed.val().get_bits::<8>(0);
            self.begun.d.next = self.begun.q.val() | self.placed.val().get_bits::<8>(8);
            if self.fills_2.q.val() {
                self.begun.d.next = self.placed.val().get_bits::<8>(8);
            }
        }
        if self.reset.val() {
            self.valid_1.d.next = false;
            self.piece_2.d.next = 0.into();
            self.place_2.d.next = 0.into();
            self.fills_2.d.next = false;
            self.begun.d.next = 0.into();
            self.offering.d.next = false;
        }
    }
}
