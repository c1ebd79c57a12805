//! An app with its display and storage, driven one call at a time.

use embedded_graphics::{pixelcolor::Rgb888, prelude::*};
use pixel_puzzles::{App, AppMemory, Host, Palette};

use crate::panel::{Checksum, Panel};
use crate::tape::Call;
use crate::{Color, PALETTE, SLOTS, SNAPSHOT, STANDARD};

/// The hardware that the port pretends to have.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Device {
    /// 240×240 in colour, with buttons.
    Buttons,
    /// 240×240 in colour, with a touch panel.
    Touch,
    /// 240×240 in colour, with a mouse and a keyboard.
    Mouse,
    /// 128×64 in two tones, with buttons.
    Tiny,
    /// 240×240 in colour, with a rotary encoder.
    Knob,
}

impl Device {
    /// Every device, in the order of their numbers.
    pub const ALL: [Self; 5] = [
        Self::Buttons,
        Self::Touch,
        Self::Mouse,
        Self::Tiny,
        Self::Knob,
    ];

    /// The device that the edition's budgets are for.
    pub const USUAL: Self = if STANDARD { Self::Buttons } else { Self::Tiny };

    /// The devices that the edition can serve, but for the knob. The usual one is first.
    pub const SERVED: &[Self] = if STANDARD {
        &[Self::Buttons, Self::Touch, Self::Mouse, Self::Tiny]
    } else {
        &[Self::Tiny]
    };

    /// The size of its display.
    pub fn size(self) -> Size {
        match self {
            Self::Tiny => Host::MIN_SIZE,
            _ => Size::new(240, 240),
        }
    }

    fn host(self) -> Host {
        let host = Host::new(self.size()).with_pinned_seed();
        match self {
            Self::Buttons | Self::Tiny => host.with_buttons(),
            Self::Knob => host.with_encoder(),
            Self::Touch => host.with_touch(),
            Self::Mouse => host.with_mouse().with_keyboard(),
        }
    }

    fn palette(self) -> Palette<Color> {
        match self {
            Self::Tiny => Palette::two_tones(Rgb888::WHITE.into(), Rgb888::BLACK.into()),
            _ => PALETTE,
        }
    }
}

/// Stands for the flash that a snapshot is kept in.
pub trait Storage {
    /// Copies the snapshot into `buffer`, and returns its length.
    fn load(&mut self, buffer: &mut [u8; SNAPSHOT]) -> usize;

    /// Replaces the snapshot.
    fn store(&mut self, bytes: &[u8]);
}

/// All that a port keeps from one call to the next.
pub struct Port<'a, S> {
    /// The app, for the PC to inspect.
    pub app: &'a mut App<'a>,
    /// Where snapshots go.
    pub storage: S,
    panel: Panel,
    palette: Palette<Color>,
}

impl<'a, S: Storage> Port<'a, S> {
    /// Starts at the main menu.
    pub fn new(device: Device, memory: &'a mut AppMemory<'a, SLOTS>, storage: S) -> Self {
        Self {
            app: memory.start(device.host(), 1),
            storage,
            panel: Panel {
                size: device.size(),
                sent: Checksum::EMPTY,
            },
            palette: device.palette(),
        }
    }

    // Not inlined, here and in `restore`: the buffer is on the stack only while it is needed.
    #[inline(never)]
    fn save(&mut self) -> u32 {
        let mut buffer = [0; SNAPSHOT];
        let bytes = self
            .app
            .snapshot(&mut buffer)
            .expect("the buffer has the capacity");
        self.storage.store(bytes);
        self.app.saved(true);
        bytes
            .iter()
            .map(|&byte| byte.into())
            .fold(Checksum::EMPTY, Checksum::add)
            .0
    }

    #[inline(never)]
    fn restore(&mut self) -> bool {
        let mut buffer = [0; SNAPSHOT];
        let len = self.storage.load(&mut buffer);
        self.app.restore(&buffer[..len]).is_ok()
    }

    /// Makes the call. What it returned, drew or stored comes back as a checksum.
    pub fn perform(&mut self, call: Call, now: u32) -> u32 {
        match call {
            Call::Handle(event) => self.app.handle(event, now),
            Call::Tick => return self.app.tick(now).unwrap_or(u32::MAX),
            Call::Draw => {
                self.panel.sent = Checksum::EMPTY;
                let Ok(_) = self.app.draw(&mut self.panel, &self.palette);
                return self.panel.sent.0;
            }
            Call::Repaint => self.app.repaint(),
            Call::Save => return self.save(),
            Call::Restore => return self.restore().into(),
            Call::Return => self.app.go_to(self.app.bookmark()),
            Call::SetStyle(style) => {
                let mut settings = self.app.settings();
                settings.style = style;
                self.app.set_settings(settings);
            }
        }
        self.app.wants_saving().into()
    }
}
