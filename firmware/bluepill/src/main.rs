//! pixel-puzzles on a Blue Pill (STM32F103C8, or with both games an STM32F103CB).
//!
//! | Pin | Wired to |
//! |---|---|
//! | PB6, PB7 | SCL and SDA of a 128×64 SSD1306 at address 0x3C |
//! | PA0 to PA5 | Up, down, left, right, A and B, each a switch to ground |
//! | PA6 | A passive piezo buzzer, to ground |
#![no_std]
#![no_main]

mod chip;

use bluepill::{Board, Console, SLOTS};
use cortex_m::peripheral::syst::SystClkSource;
use cortex_m_rt::{entry, exception};
use pixel_puzzles::AppMemory;
use stm32f1xx_hal::gpio::{ErasedPin, Input, PullUp};
use stm32f1xx_hal::timer::Channel;
use stm32f1xx_hal::timer::{CounterMs, FTimerUs, Tim3NoRemap};
use stm32f1xx_hal::{pac, prelude::*, rcc};

use chip::{BUS_CLOCK_HZ, CLOCK_HZ, banks::Banks, i2c::I2c};

const NAP_MS: u32 = 5;
/// The millisecond timer starts again after this long.
const LAP_MS: u32 = 60_000;
/// A display module resets itself as the power rises, and forgets what it is told until then.
const POWER_UP_MS: u32 = 100;

#[entry]
fn main() -> ! {
    static mut MEMORY: AppMemory<SLOTS> = AppMemory::new();

    let (Some(mut core), Some(p)) = (pac::CorePeripherals::take(), pac::Peripherals::take()) else {
        panic!()
    };
    let mut flash = p.FLASH.constrain();
    let clocks = rcc::Config::hsi()
        .sysclk(CLOCK_HZ.Hz())
        .pclk1(BUS_CLOCK_HZ.Hz());
    let mut rcc = p.RCC.freeze(clocks, &mut flash.acr);
    let mut afio = p.AFIO.constrain(&mut rcc);
    let mut a = p.GPIOA.split(&mut rcc);

    // SysTick only ends naps. As a clock it would lose the ticks that come during an erase.
    core.SYST.set_clock_source(SystClkSource::Core);
    core.SYST.set_reload(CLOCK_HZ / 1000 * NAP_MS - 1);
    core.SYST.clear_current();
    core.SYST.enable_interrupt();
    core.SYST.enable_counter();
    let mut timer = p.TIM2.counter_ms(&mut rcc);
    timer.start(LAP_MS.millis()).ok();

    let pin = a.pa6.into_alternate_push_pull(&mut a.crl);
    let mut pwm =
        FTimerUs::new(p.TIM3, &mut rcc).pwm::<Tim3NoRemap, _, _>(pin, &mut afio.mapr, 1.millis());
    pwm.enable(Channel::C1);
    let buzzer = move |hertz: Option<u16>| {
        let period = 1_000_000 / u32::from(hertz.unwrap_or(1000));
        pwm.set_period(period.micros());
        pwm.set_duty(Channel::C1, hertz.map_or(0, |_| (period / 2) as u16));
    };

    let keys = [
        a.pa0.into_pull_up_input(&mut a.crl).erase(),
        a.pa1.into_pull_up_input(&mut a.crl).erase(),
        a.pa2.into_pull_up_input(&mut a.crl).erase(),
        a.pa3.into_pull_up_input(&mut a.crl).erase(),
        a.pa4.into_pull_up_input(&mut a.crl).erase(),
        a.pa5.into_pull_up_input(&mut a.crl).erase(),
    ];
    let mut board = Pins {
        debug: p.DBGMCU,
        keys,
        buzzer,
        timer,
        lap: 0,
        millis: 0,
    };
    while board.millis() <= POWER_UP_MS {
        board.nap();
    }
    let bus = I2c::new(p.I2C1, p.GPIOB, &mut rcc);
    let mut console = Console::new(MEMORY, board, Banks(&mut flash), bus);
    loop {
        console.turn();
    }
}

struct Pins<Buzzer> {
    debug: pac::DBGMCU,
    keys: [ErasedPin<Input<PullUp>>; 6],
    buzzer: Buzzer,
    timer: CounterMs<pac::TIM2>,
    /// The timer's count when it was last read.
    lap: u32,
    millis: u32,
}

impl<Buzzer: FnMut(Option<u16>)> Board for Pins<Buzzer> {
    fn millis(&mut self) -> u32 {
        let then = core::mem::replace(&mut self.lap, self.timer.now().ticks());
        self.millis = self
            .millis
            .wrapping_add((self.lap + LAP_MS - then) % LAP_MS);
        self.millis
    }

    fn held(&mut self) -> [bool; 6] {
        self.keys.each_ref().map(|key| key.is_low())
    }

    fn sound(&mut self, hertz: Option<u16>) {
        (self.buzzer)(hertz);
    }

    fn nap(&mut self) {
        // Without this a probe cannot reach the sleeping chip to write it again (probe-rs issue 1340).
        // probe-rs clears the bit as it leaves, so once is not enough.
        self.debug.cr().modify(|_, w| w.dbg_sleep().set_bit());
        cortex_m::asm::wfi();
    }
}

#[exception]
fn SysTick() {}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    cortex_m::asm::udf() // a debugger stops here
}
