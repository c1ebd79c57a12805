//! What a host has, and what the core may ask of it.

use embedded_graphics::geometry::Size;

use crate::edition::{ANY_SIZE, FEW_BUTTONS, KEYBOARD, POINTER};
use crate::{GameKind, Settings, Theme};

/// A description of the device. The core offers only what its host has.
///
/// ```
/// use embedded_graphics::geometry::Size;
/// use pixel_puzzles::Host;
///
/// let e_paper = Host::new(Size::new(296, 128)).with_buttons().with_slow_panel();
/// ```
#[derive(Clone, Copy, Debug)]
#[must_use]
pub struct Host {
    pub(crate) size: Size,
    pub(crate) settings: Settings,
    pub(crate) finger: u8,
    /// The display's pixels to a hundred of an ordinary monitor's.
    pub(crate) pixel_ratio: u16,
    pub(crate) pad: Pad,
    pub(crate) touch: bool,
    pub(crate) mouse: bool,
    pub(crate) keyboard: bool,
    pub(crate) files: bool,
    pub(crate) full_screen: bool,
    pub(crate) quit: bool,
    pub(crate) slow_panel: bool,
    pub(crate) pinned_seed: bool,
    pub(crate) clipboard: bool,
    pub(crate) links: bool,
    pub(crate) save_files: bool,
    #[cfg(feature = "full")]
    pub(crate) replay_files: bool,
    pub(crate) feedback: bool,
    pub(crate) save_pace: SavePace,
    #[cfg(feature = "full")]
    pub(crate) sounds: bool,
    #[cfg(feature = "full")]
    pub(crate) text_fields: bool,
    #[cfg(feature = "full")]
    pub(crate) wishes: crate::Wishes,
}

/// The buttons of a device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pad {
    None,
    /// Four directions, A and B.
    Six,
    FiveWay,
    Encoder,
}

/// How long a change may go unsaved.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SavePace {
    pub move_ms: u16,
    /// `None` if a running clock alone is no reason to save.
    pub clock_ms: Option<u16>,
}

impl SavePace {
    /// Well inside the half minute of play that a power cut may cost.
    pub const FLASH: Self = Self {
        move_ms: 25_000,
        clock_ms: None,
    };
}

impl Host {
    /// The smallest display that every edition fits. See [`fits`](Self::fits).
    pub const MIN_SIZE: Size = Size::new(128, 64);

    /// Whether the games fit a display of this size. If not, it shows a message instead.
    ///
    /// With the feature `any-size` it may be narrower than [`MIN_SIZE`](Self::MIN_SIZE), down to 64
    /// pixels, if it has as many in all.
    pub const fn fits(size: Size) -> bool {
        let Size { width, height } = Self::MIN_SIZE;
        let is_wide_enough = match ANY_SIZE {
            true => {
                size.width >= height && size.width.saturating_mul(size.height) >= width * height
            }
            false => size.width >= width,
        };
        is_wide_enough && size.height >= height
    }

    /// A device with a display of this size and nothing else yet.
    pub const fn new(size: Size) -> Self {
        Self {
            size,
            settings: Settings::new(),
            finger: 20,
            pixel_ratio: 100,
            pad: Pad::None,
            touch: false,
            mouse: false,
            keyboard: false,
            files: false,
            full_screen: false,
            quit: false,
            slow_panel: false,
            pinned_seed: false,
            clipboard: false,
            links: false,
            save_files: false,
            #[cfg(feature = "full")]
            replay_files: false,
            feedback: false,
            save_pace: SavePace::FLASH,
            #[cfg(feature = "full")]
            sounds: false,
            #[cfg(feature = "full")]
            text_fields: false,
            #[cfg(feature = "full")]
            wishes: crate::Wishes::NONE,
        }
    }

    /// Whether a flood may spread, and a win ripple.
    pub(crate) const fn animates(&self) -> bool {
        #[cfg(feature = "full")]
        if self.wishes.less_motion {
            return false;
        }
        !self.slow_panel
    }

    /// It has four directions, A and B.
    pub const fn with_buttons(mut self) -> Self {
        self.pad = Pad::Six;
        self
    }

    /// It has a stick with four directions and a push, which is sent as A, and no other button.
    /// A long push stands for B, and a longer one for the menu. It needs the feature `few-buttons`.
    pub const fn with_five_way(mut self) -> Self {
        self.pad = Pad::FiveWay;
        self
    }

    /// It has a knob that sends [`Event::Turn`](crate::Event::Turn), and whose push is sent as A.
    /// A long push stands for B, and a longer one for the menu. A turn while it is pushed moves by
    /// rows, or changes a number. It needs the feature `few-buttons`.
    pub const fn with_encoder(mut self) -> Self {
        self.pad = Pad::Encoder;
        self
    }

    /// It has a touch panel.
    pub const fn with_touch(mut self) -> Self {
        self.touch = true;
        self
    }

    /// A fingertip covers this many pixels, not 20. A minefield scrolls rather than shrink below it.
    pub const fn with_finger_size(mut self, pixels: u8) -> Self {
        self.finger = pixels;
        self
    }

    /// It has this many pixels where an ordinary monitor has 100, as a browser's `devicePixelRatio`
    /// tells. [Original](crate::Scaling::Original) cells then look as large as on that monitor. It
    /// needs the feature `coach`.
    pub const fn with_pixel_ratio(mut self, percent: u16) -> Self {
        self.pixel_ratio = percent;
        self
    }

    /// It has a mouse.
    pub const fn with_mouse(mut self) -> Self {
        self.mouse = true;
        self
    }

    /// It has a keyboard, so the help lists the shortcuts.
    pub const fn with_keyboard(mut self) -> Self {
        self.keyboard = true;
        self
    }

    /// It can answer [`Request::ChooseFile`].
    pub const fn with_files(mut self) -> Self {
        self.files = true;
        self
    }

    /// It can answer [`Request::ToggleFullScreen`].
    pub const fn with_full_screen(mut self) -> Self {
        self.full_screen = true;
        self
    }

    /// It can answer [`Request::Quit`].
    pub const fn with_quit(mut self) -> Self {
        self.quit = true;
        self
    }

    /// It can answer [`Request::Copy`]. This and the next two need the feature `sharing`.
    pub const fn with_clipboard(mut self) -> Self {
        self.clipboard = true;
        self
    }

    /// It can answer [`Request::Share`].
    pub const fn with_links(mut self) -> Self {
        self.links = true;
        self
    }

    /// It can answer [`Request::ExportSave`] and [`Request::ImportSave`].
    pub const fn with_save_files(mut self) -> Self {
        self.save_files = true;
        self
    }

    /// It can answer [`Request::ExportReplay`].
    #[cfg(feature = "full")]
    pub const fn with_replay_files(mut self) -> Self {
        self.replay_files = true;
        self
    }

    /// It has a buzzer or a motor, and calls [`App::take_feedback`](crate::App::take_feedback).
    pub const fn with_feedback(mut self) -> Self {
        self.feedback = true;
        self
    }

    /// Its storage does not wear out. The app asks for a save this many milliseconds after a
    /// move, not 25,000, and every 25 seconds while a clock runs.
    pub const fn with_save_delay(mut self, ms: u16) -> Self {
        self.save_pace = SavePace {
            move_ms: ms,
            clock_ms: Some(SavePace::FLASH.move_ms),
        };
        self
    }

    /// Its panel is slow to refresh: nothing is animated, and clocks are redrawn only after input.
    pub const fn with_slow_panel(mut self) -> Self {
        self.slow_panel = true;
        self
    }

    /// Each game's boards come from the seed, the seed plus one, and so on.
    /// Without this, the timing of input is mixed into the seed.
    pub const fn with_pinned_seed(mut self) -> Self {
        self.pinned_seed = true;
        self
    }

    /// Starts in this theme. An OLED wants the dark one.
    pub const fn with_theme(mut self, theme: Theme) -> Self {
        self.settings.theme = theme;
        self
    }

    /// The settings that hold until the player or a restored snapshot changes them.
    /// They include a theme, so call this before [`with_theme`](Self::with_theme).
    pub const fn with_settings(mut self, settings: Settings) -> Self {
        self.settings = settings;
        self
    }
}

// What a build lacks, no host has. As constants, these let the compiler drop its code.
impl Host {
    pub(crate) fn has_pad(&self) -> bool {
        self.pad != Pad::None
    }

    /// Whether A is the only button that can be pushed.
    pub(crate) fn has_one_button(&self) -> bool {
        FEW_BUTTONS && matches!(self.pad, Pad::FiveWay | Pad::Encoder)
    }

    #[inline(always)]
    pub(crate) fn has_mouse(&self) -> bool {
        POINTER && self.mouse
    }

    #[inline(always)]
    pub(crate) fn has_touch(&self) -> bool {
        POINTER && self.touch
    }

    #[inline(always)]
    pub(crate) fn has_keyboard(&self) -> bool {
        KEYBOARD && self.keyboard
    }
}

/// Something that only the host can do. See [`App::take_request`](crate::App::take_request).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Request {
    /// Let the player choose a file, then [`offer`](crate::App::offer) it.
    ChooseFile,
    /// Hand over the board with this number, counted from 1, of the file that was offered.
    Board(u32),
    /// Enter or leave full screen.
    ToggleFullScreen,
    /// A classroom exercise was solved in this time: tell the teacher.
    ReportTime {
        /// From loading the file to verifying the board.
        seconds: u32,
    },
    /// End the program.
    Quit,
    /// A classroom exercise was left unsolved after this time: tell the teacher.
    ReportUnsolved {
        /// From loading the file to leaving.
        seconds: u32,
    },
    /// Put this game's board on the clipboard, as the text of a file.
    Copy(GameKind),
    /// Put a link to this game's board on the clipboard.
    Share(GameKind),
    /// The player has stopped the work that the host showed the progress of.
    Cancel,
    /// Give the player a snapshot as a file.
    ExportSave,
    /// Let the player choose a snapshot's file, and [`restore`](crate::App::restore) it.
    ImportSave,
    /// Give the player the [game under review](crate::App::reviewed_game) as a replay's file.
    #[cfg(feature = "full")]
    ExportReplay,
    /// Put [a day's result](crate::App::daily_to_share) on the clipboard, with a link to its board.
    #[cfg(feature = "full")]
    ShareDaily,
    /// Put a link to [a teacher's exercise](crate::App::exercise_to_share) on the clipboard.
    #[cfg(feature = "full")]
    ShareExercise,
}

/// Something worth a beep or a buzz. See [`App::take_feedback`](crate::App::take_feedback).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "defmt", derive(defmt::Format))]
#[non_exhaustive]
pub enum Feedback {
    /// A digit or a note was changed, or a cell dug.
    Move,
    /// A flag was set or taken away.
    Flag,
    /// The rules do not allow what the player tried.
    Refused,
    /// A game was won.
    Won,
    /// A game was lost.
    Lost,
}
