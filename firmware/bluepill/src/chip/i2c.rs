//! The display's bus, on PB6 and PB7. The HAL's driver keeps the pins, so it cannot free a stuck one.

use bluepill::oled::Bus;
use stm32f1xx_hal::pac::{GPIOB, I2C1};
use stm32f1xx_hal::rcc::{Enable, Rcc};

use super::{BUS_CLOCK_HZ, CLOCK_HZ};

/// 0x3C, and the bit that says "write".
const ADDRESS: u8 = 0x3c << 1;
const MAX_HZ: u32 = 400_000;
/// In fast mode a bit lasts three times this many cycles. Rounding down would pass `MAX_HZ`.
const THIRD_OF_A_BIT: u32 = BUS_CLOCK_HZ.div_ceil(3 * MAX_HZ);
const BUS_CLOCK_MHZ: u32 = BUS_CLOCK_HZ / 1_000_000;
/// The reads of a flag before it is given up on: over a millisecond, where a byte takes 23 µs.
const PATIENCE: u32 = CLOCK_HZ / 4000;

// Bits of GPIOB.
const SCL: u32 = 1 << 6;
const SDA: u32 = 1 << 7;
/// For CRL: both pins open-drain at 2 MHz, and the port's others as after a reset.
const PINS_BY_HAND: u32 = 0x6644_4444;
const PINS_BY_CONTROLLER: u32 = 0xee44_4444;

// Bits of the controller's SR1.
const STARTED: u16 = 1 << 0;
const ADDRESSED: u16 = 1 << 1;
const ALL_SENT: u16 = 1 << 2;
const HAS_ROOM: u16 = 1 << 7;
/// A misplaced start or stop, a lost arbitration, or no acknowledgement.
const ERRORS: u16 = 0b111 << 8;

pub struct I2c {
    controller: I2C1,
    port: GPIOB,
}

impl I2c {
    pub fn new(controller: I2C1, port: GPIOB, rcc: &mut Rcc) -> Self {
        GPIOB::enable(rcc);
        I2C1::enable(rcc);
        let bus = Self { controller, port };
        bus.restart();
        bus
    }

    /// Frees the wires, and sets the controller up afresh.
    ///
    /// A display that was cut off as it acknowledged a byte holds SDA low until it gets its clock:
    /// see "Bus clear" in the I2C specification. The controller's filters can stick as well, until
    /// both wires have gone low and high: see "I2C analog filter" in the chip's errata.
    fn restart(&self) {
        let Self { controller, port } = self;
        controller.cr1().reset();
        self.drive(SCL | SDA);
        // SAFETY: both values are valid modes, and the whole port is ours.
        let hand_pins = |modes| port.crl().write(|w| unsafe { w.bits(modes) });
        hand_pins(PINS_BY_HAND);
        for _ in 0..9 {
            self.drive(SCL | SDA);
            if port.idr().read().bits() & SDA != 0 {
                break;
            }
            self.drive(SDA);
        }
        // A start, and a stop.
        for high in [SCL, 0, SCL, SCL | SDA] {
            self.drive(high);
        }
        hand_pins(PINS_BY_CONTROLLER);

        controller.cr1().write(|w| w.swrst().set_bit());
        controller.cr1().reset();
        // SAFETY: the clock is within 2 to 36 MHz, and the divider within its 12 bits.
        unsafe {
            controller
                .cr2()
                .write(|w| w.freq().bits(BUS_CLOCK_MHZ as u8));
            controller
                .ccr()
                .write(|w| w.f_s().set_bit().ccr().bits(THIRD_OF_A_BIT as u16));
        }
        // Fast mode allows a wire 300 ns to rise.
        let rise = BUS_CLOCK_MHZ * 300 / 1000 + 1;
        controller.trise().write(|w| w.trise().set(rise as u8));
        controller.cr1().write(|w| w.pe().set_bit());
    }

    /// Lets go of these wires and pulls the others low, for at least 5 µs.
    fn drive(&self, high: u32) {
        // SAFETY: any levels are valid.
        self.port.odr().write(|w| unsafe { w.bits(high) });
        cortex_m::asm::delay(CLOCK_HZ / 200_000);
    }

    /// As the reference manual's "Master transmitter" has it. `None` if a step failed.
    fn transmit(&self, first: u8, rest: &[u8]) -> Option<()> {
        let controller = &self.controller;
        controller.cr1().modify(|_, w| w.start().set_bit());
        self.write_when(STARTED, ADDRESS)?;
        self.wait_for(ADDRESSED)?;
        controller.sr2().read(); // clears that flag
        controller.dr().write(|w| w.dr().set(first));
        for &byte in rest {
            self.write_when(HAS_ROOM, byte)?;
        }
        self.wait_for(ALL_SENT)?;
        controller.cr1().modify(|_, w| w.stop().set_bit());
        (0..PATIENCE).find(|_| controller.cr1().read().stop().bit_is_clear())?;
        Some(())
    }

    fn write_when(&self, flag: u16, byte: u8) -> Option<()> {
        self.wait_for(flag)?;
        self.controller.dr().write(|w| w.dr().set(byte));
        Some(())
    }

    fn wait_for(&self, flag: u16) -> Option<()> {
        let mut statuses = (0..PATIENCE).map(|_| self.controller.sr1().read().bits());
        let status = statuses.find(|status| status & (flag | ERRORS) != 0)?;
        (status & ERRORS == 0).then_some(())
    }
}

impl Bus for I2c {
    fn send(&mut self, first: u8, rest: &[u8]) -> bool {
        let sent = self.transmit(first, rest).is_some();
        if !sent {
            self.restart();
        }
        sent
    }
}
