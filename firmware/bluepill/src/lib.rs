//! A blocking port, with no executor. `main.rs` wires it to the chip, and `../qemu` to stand-ins.
#![no_std]

mod buzzer;
pub mod oled;
pub mod storage;

use pixel_puzzles::{App, AppMemory, Button, Debouncer, Host, Palette, Theme};

use buzzer::Buzzer;
use oled::Oled;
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

/// The app and its devices.
pub struct Console<'a, B, F, Bus> {
    pub app: &'a mut App<'a>,
    pub board: B,
    pub flash: F,
    oled: Oled<Bus>,
    pad: Debouncer,
    buzzer: Buzzer,
    /// When the app last ticked, and how long after that it wants to again.
    ticked: u32,
    delay: Option<u32>,
}

impl<'a, B: Board, F: Flash, Bus: oled::Bus> Console<'a, B, F, Bus> {
    /// Starts the app from the last save.
    #[inline(always)] // The driver holds a framebuffer, which should not be copied across the stack.
    pub fn new(memory: &'a mut AppMemory<'a, SLOTS>, board: B, flash: F, bus: Bus) -> Self {
        let app = memory.start(HOST, 0); // the timing of input is mixed into the seed
        storage::load(&flash, app);
        Self {
            app,
            board,
            flash,
            oled: Oled::new(bus),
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

    /// False if the display did not answer.
    fn show(&mut self) -> bool {
        let Ok(changed) = self.app.draw(&mut self.oled, &Palette::MONO);
        self.oled.flush(changed)
    }
}
