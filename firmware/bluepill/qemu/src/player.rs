//! Works the console through its pins alone, with contacts that bounce.

use core::cell::RefCell;

use bluepill::{BUTTONS, Board, Console, SLOTS};
use heapless::{String, Vec, format};
use pixel_puzzles::{AppMemory, Button, Palette, inspect};

use crate::flash::Banks;
use crate::panel::{Bus, Panel, Picture};

const NAP_MS: u32 = 5;

pub struct Pins {
    now: u32,
    held: Option<Button>,
    pub tone: Option<u16>,
    /// The pitches since the last press.
    pub heard: Vec<u16, 16>,
    pub naps: u32,
}

impl Board for Pins {
    fn millis(&mut self) -> u32 {
        self.now
    }

    fn held(&mut self) -> [bool; 6] {
        BUTTONS.map(|button| self.held == Some(button))
    }

    fn sound(&mut self, hertz: Option<u16>) {
        if hertz != self.tone {
            self.heard.extend(hertz);
        }
        self.tone = hertz;
    }

    fn nap(&mut self) {
        self.naps += 1;
    }
}

pub struct Player<'a> {
    pub console: Console<'a, Pins, Banks, Bus<'a>>,
    pub panel: &'a RefCell<Panel>,
}

/// Switches a console on with this in its flash.
#[inline(never)]
pub fn boot<T>(flash: &Banks, play: impl FnOnce(&mut Player) -> T) -> T {
    let (mut memory, panel) = (AppMemory::<SLOTS>::new(), RefCell::new(Panel::new()));
    // The clock wraps around in the first seconds.
    let pins = Pins {
        now: u32::MAX - 3000,
        held: None,
        tone: None,
        heard: Vec::new(),
        naps: 0,
    };
    let flash = Banks {
        bytes: flash.bytes,
        operations: 0,
        cut: None,
    };
    let console = Console::new(&mut memory, pins, flash, Bus(&panel));
    play(&mut Player {
        console,
        panel: &panel,
    })
}

impl Player<'_> {
    pub fn wait(&mut self, ms: u32) {
        for _ in 0..ms / NAP_MS {
            self.console.turn();
            self.console.board.now = self.console.board.now.wrapping_add(NAP_MS);
        }
    }

    /// Holds a button, waits for the screen to come to rest, and checks the picture.
    pub fn hold(&mut self, button: Button, ms: u32) {
        self.console.board.heard.clear();
        let (down, up) = (Some(button), None);
        for (held, ms) in [(down, 5), (up, 5), (down, ms), (up, 5), (down, 5), (up, 40)] {
            self.console.board.held = held;
            self.wait(ms);
        }
        while inspect::is_busy(self.console.app) || self.console.board.tone.is_some() {
            self.wait(NAP_MS);
        }
        self.wait(2 * NAP_MS);
        self.check_picture();
    }

    pub fn press(&mut self, button: Button) {
        self.hold(button, 60);
    }

    /// What has crossed the bus, change by change, must be what the app would paint afresh.
    pub fn check_picture(&mut self) {
        let (mut fresh, panel) = (Picture([[0xa5; 128]; 8]), self.panel.borrow());
        self.console.app.repaint();
        let Ok(_) = self.console.app.draw(&mut fresh, &Palette::MONO);
        let sound = !panel.plugged_in || panel.is_lit() && panel.picture == fresh;
        assert!(sound, "the panel differs from the {} screen", self.screen());
    }

    pub fn screen(&self) -> &'static str {
        inspect::screen(self.console.app)
    }

    pub fn focus(&self) -> String<32> {
        format!("{}", inspect::focus(self.console.app).expect("a cursor")).expect("a short name")
    }

    /// Brings the cursor to this target, and presses A.
    pub fn choose(&mut self, name: &str) {
        use Button::{Down, Left, Right, Up};

        // Each visit to a target leaves it another way, so the walk knows no layout and misses nothing.
        let mut visits = Vec::<String<32>, 128>::new();
        while self.focus() != name {
            let focus = self.focus();
            let earlier = visits.iter().filter(|&visit| *visit == focus).count();
            // Sideways would change a field's value.
            let way = if focus.starts_with("field:") {
                0
            } else {
                earlier % 4
            };
            let has_room = visits.push(focus).is_ok();
            assert!(
                has_room,
                "there is no {name} on the {} screen",
                self.screen()
            );
            self.press([Down, Right, Up, Left][way]);
        }
        self.press(Button::A);
    }

    pub fn open_menu(&mut self) {
        self.hold(Button::B, 1100);
        assert_eq!(self.screen(), "pause");
    }

    /// Moves a board's cursor. Rows and columns count from 0.
    pub fn go_to(&mut self, row: u8, column: u8) {
        let in_row: String<32> = format!("cell:{},", row + 1).expect("a short name");
        let cell: String<32> = format!("{in_row}{}", column + 1).expect("a short name");
        for _ in 0..64 {
            match self.focus() {
                focus if focus == cell => return,
                focus if focus.starts_with(&*in_row) => self.press(Button::Right),
                _ => self.press(Button::Down),
            }
        }
        panic!("the cursor never comes to {cell}");
    }
}
