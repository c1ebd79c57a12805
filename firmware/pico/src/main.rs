//! pixel-puzzles on a Raspberry Pi Pico with a Waveshare Pico-LCD-1.3.
#![no_std]
#![no_main]

mod storage;

use embassy_executor::Spawner;
use embassy_futures::select::{select, select_array};
use embassy_rp::gpio::{Input, Level, Output, Pull};
use embassy_rp::spi::{self, Spi};
use embassy_time::{Delay, Duration, Instant, Timer};
use embedded_graphics::geometry::OriginDimensions;
use embedded_hal_bus::spi::ExclusiveDevice;
use mipidsi::options::{ColorInversion, Orientation, Rotation};
use mipidsi::{Builder, interface::SpiInterface, models::ST7789};
use pixel_puzzles::{AppMemory, Button, Debouncer, Host, Palette};

use storage::Storage;

/// The cells of the largest minefield.
const SLOTS: usize = 32 * 32;

#[embassy_executor::main]
async fn main(_spawner: Spawner) {
    let p = embassy_rp::init(Default::default());

    let mut keys = [
        Key::new(Button::Up, Input::new(p.PIN_2, Pull::Up)),
        Key::new(Button::Down, Input::new(p.PIN_18, Pull::Up)),
        Key::new(Button::Left, Input::new(p.PIN_16, Pull::Up)),
        Key::new(Button::Right, Input::new(p.PIN_20, Pull::Up)),
        Key::new(Button::A, Input::new(p.PIN_3, Pull::Up)), // the joystick, pushed in
        Key::new(Button::A, Input::new(p.PIN_15, Pull::Up)),
        Key::new(Button::B, Input::new(p.PIN_17, Pull::Up)),
        Key::new(Button::Menu, Input::new(p.PIN_19, Pull::Up)), // X
        Key::new(Button::Menu, Input::new(p.PIN_21, Pull::Up)), // Y
    ];
    let mut pad = Debouncer::new();

    let mut config = spi::Config::default();
    config.frequency = 62_500_000;
    let bus = Spi::new_blocking_txonly(p.SPI1, p.PIN_10, p.PIN_11, config); // clock, data
    let Ok(device) = ExclusiveDevice::new_no_delay(bus, Output::new(p.PIN_9, Level::High));
    let mut spi_buffer = [0; 512];
    let interface = SpiInterface::new(device, Output::new(p.PIN_8, Level::Low), &mut spi_buffer);
    let mut backlight = Output::new(p.PIN_13, Level::Low);
    let mut display = Builder::new(ST7789, interface)
        .display_size(240, 240)
        .orientation(Orientation::new().rotate(Rotation::Deg90)) // joystick on the left
        .invert_colors(ColorInversion::Inverted)
        .reset_pin(Output::new(p.PIN_12, Level::High))
        .init(&mut Delay)
        .unwrap_or_else(|_| panic!());

    let mut memory = AppMemory::<SLOTS>::new();
    let app = memory.start(Host::new(display.size()).with_buttons(), 0);
    let mut storage = Storage::new(p.FLASH);
    storage.load(app).await;

    loop {
        let instant = Instant::now();
        let now = instant.as_millis() as u32;
        for event in pad.poll(keys.iter_mut().filter_map(Key::read), now) {
            app.handle(event, now);
        }
        let delay = [app.tick(now), pad.due()].into_iter().flatten().min();
        // The light stays off until there is a picture: the panel wakes up full of noise.
        if app.draw(&mut display, &Palette::shades()).is_ok() {
            backlight.set_high();
        }
        if app.wants_saving() {
            storage.save(app).await;
        } else {
            let due = delay.map_or(Instant::MAX, |ms| {
                instant + Duration::from_millis(ms.into())
            });
            let change = select_array(keys.each_mut().map(Key::change));
            select(change, Timer::at(due)).await;
        }
    }
}

/// A switch between a pin and ground.
struct Key {
    button: Button,
    pin: Input<'static>,
    held: bool,
}

impl Key {
    fn new(button: Button, pin: Input<'static>) -> Self {
        let held = false;
        Self { button, pin, held }
    }

    /// Its button, if it is held.
    fn read(&mut self) -> Option<Button> {
        self.held = self.pin.is_low();
        self.held.then_some(self.button)
    }

    /// Waits for a level and not an edge, which may have come and gone during a draw.
    async fn change(&mut self) {
        if self.held {
            self.pin.wait_for_high().await;
        } else {
            self.pin.wait_for_low().await;
        }
    }
}

#[panic_handler]
fn panic(_: &core::panic::PanicInfo) -> ! {
    cortex_m::asm::udf() // a debugger, or the emulator, stops here
}
