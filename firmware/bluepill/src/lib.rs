//! A blocking port, with no executor. `main.rs` wires it to the chip, and `../qemu` to stand-ins.
#![no_std]

mod buzzer;
pub mod storage;

use embedded_hal::i2c::I2c;
use pixel_puzzles::{App, AppMemory, Button, Debouncer, Host, Palette, Theme};
use ssd1306::mode::BufferedGraphicsMode;
use ssd1306::{I2CDisplayInterface, Ssd1306, prelude::*};

use buzzer::Buzzer;
use storage::Flash;

/// The cells of the largest minefield.
pub const SLOTS: usize = if cfg!(feature = "mines") { 32 * 32 } else { 0 };

/// The buttons, in the order of [`Board::held`].
pub const BUTTONS: [Button; 6] = {
    use Button::{A, B, Down, Left, Right, Up};
    [Up, Down, Left, Right, A, B]
};

/// The wait before a display that did not answer is tried again.
const RETRY_MS: u32 = 100;

const HOST: Host = Host::new(Host::MIN_SIZE)
    .with_buttons()
    .with_feedback()
    .with_theme(Theme::Dark); // few lit pixels: less current, less burn-in

/// The chip's pins and clock.
pub trait Board {
    /// A clock in milliseconds, which may wrap around.
    fn millis(&mut self) -> u32;

    /// Which of [`BUTTONS`] read as held.
    fn held(&mut self) -> [bool; 6];

    /// Sounds a tone, or with `None` falls silent.
    fn sound(&mut self, hertz: Option<u16>);

    /// Sleeps for a few milliseconds.
    fn nap(&mut self);
}

type Oled<Bus> =
    Ssd1306<I2CInterface<Bus>, DisplaySize128x64, BufferedGraphicsMode<DisplaySize128x64>>;

/// The app and its devices.
pub struct Console<'a, B, F, Bus> {
    pub app: &'a mut App<'a>,
    pub board: B,
    pub flash: F,
    oled: Oled<Bus>,
    /// The display has been set up, and has not failed since.
    oled_ready: bool,
    pad: Debouncer,
    buzzer: Buzzer,
    /// When the app last ticked, and how long after that it wants to again.
    ticked: u32,
    delay: Option<u32>,
}

impl<'a, B: Board, F: Flash, Bus: I2c> Console<'a, B, F, Bus> {
    /// Starts the app from the last save.
    #[inline(always)] // The driver holds a framebuffer, which should not be copied across the stack.
    pub fn new(memory: &'a mut AppMemory<'a, SLOTS>, board: B, flash: F, bus: Bus) -> Self {
        let app = memory.start(HOST, 0); // the timing of input is mixed into the seed
        storage::load(&flash, app);
        let interface = I2CDisplayInterface::new(bus);
        Self {
            app,
            board,
            flash,
            oled: Ssd1306::new(interface, DisplaySize128x64, DisplayRotation::Rotate0)
                .into_buffered_graphics_mode(),
            oled_ready: false,
            pad: Debouncer::new(),
            buzzer: Buzzer::SILENT,
            ticked: 0,
            delay: Some(0),
        }
    }

    /// Goes once round the loop.
    pub fn turn(&mut self) {
        let now = self.board.millis();
        let held = BUTTONS.into_iter().zip(self.board.held());
        let held = held.filter_map(|(button, held)| held.then_some(button));
        for event in self.pad.poll(held, now) {
            self.app.handle(event, now);
            self.delay = Some(0);
        }
        let due = self
            .delay
            .is_some_and(|ms| now.wrapping_sub(self.ticked) >= ms);
        if due {
            (self.ticked, self.delay) = (now, self.app.tick(now));
        }
        while let Some(feedback) = self.app.take_feedback() {
            self.buzzer.play(feedback, now);
        }
        let tone = self.buzzer.tone(now);
        self.board.sound(tone);

        if due && !self.show() {
            self.delay = Some(self.delay.map_or(RETRY_MS, |ms| ms.min(RETRY_MS)));
        }
        // The chip stands still while it erases, which would draw a note out.
        if self.app.wants_saving() && tone.is_none() {
            storage::save(&mut self.flash, self.app);
            self.delay = Some(0); // a failure has a notice to draw
        } else if self.delay != Some(0) {
            self.board.nap();
        }
    }

    /// False if the display did not answer. It may have lost power, so it is then set up afresh.
    fn show(&mut self) -> bool {
        if !self.oled_ready {
            if self.oled.init().is_err() {
                return false;
            }
            self.app.repaint();
        }
        self.oled_ready = match self.app.draw(&mut self.oled, &Palette::MONO) {
            Ok(Some(_)) => self.oled.flush().is_ok(),
            Ok(None) => true,
            Err(_) => false,
        };
        self.oled_ready
    }
}
