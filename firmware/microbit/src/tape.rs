//! The files that the PC and the chip exchange. The tape and the readings are made of little-endian words.
//!
//! The tape holds a [`Device`](crate::Device)'s number, a count, and then [`Step`]s. For each step that
//! it gets right, the chip writes a [`Reading`]. Looking for the stack's peak takes longer than most steps,
//! so that count of steps have no RAM in theirs, and the next one has the peak of them all.

use embedded_graphics::geometry::Point;
use pixel_puzzles::{Button, Event, Modifiers, MouseButton, Shortcut, Style};

/// The name of the file that the chip reads.
pub const TAPE: &core::ffi::CStr = c"tape";

/// The name of the file that stands for the chip's storage.
pub const SAVE: &core::ffi::CStr = c"save";

/// The name of the file that the chip writes.
pub const READINGS: &core::ffi::CStr = c"readings";

/// Something that a port asks of its app.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Call {
    /// `App::handle`.
    Handle(Event),
    /// `App::tick`.
    Tick,
    /// `App::draw`.
    Draw,
    /// `App::repaint`.
    Repaint,
    /// `App::snapshot`, then `App::saved`.
    Save,
    /// `App::restore`, of the last snapshot.
    Restore,
    /// `App::bookmark`, then `App::go_to`.
    Return,
    /// `App::set_settings`, to change the style alone.
    SetStyle(Style),
}

impl Call {
    /// Every call that a tape can hold, with this argument. A call's number is its place here.
    fn all(argument: Point) -> [Self; 46] {
        use {Button::*, Call::*, Event::*};
        let down = |button| Handle(MouseDown(argument, button, Modifiers::default()));
        let up = |button| Handle(MouseUp(argument, button));
        [
            Tick,
            Draw,
            Repaint,
            Save,
            Restore,
            SetStyle(Style::Classic),
            SetStyle(Style::Smileys),
            SetStyle(Style::Geometric),
            SetStyle(Style::Roman),
            SetStyle(Style::Modern),
            Handle(Press(Up)),
            Handle(Press(Down)),
            Handle(Press(Left)),
            Handle(Press(Right)),
            Handle(Press(A)),
            Handle(Press(B)),
            Handle(Press(Menu)),
            Handle(Release(Up)),
            Handle(Release(Down)),
            Handle(Release(Left)),
            Handle(Release(Right)),
            Handle(Release(A)),
            Handle(Release(B)),
            Handle(Release(Menu)),
            Handle(Touch(argument)),
            Handle(Lift),
            Handle(MouseMove(argument)),
            down(MouseButton::Left),
            down(MouseButton::Right),
            down(MouseButton::Middle),
            up(MouseButton::Left),
            up(MouseButton::Right),
            up(MouseButton::Middle),
            Handle(MouseLeave),
            Handle(Wheel(argument)),
            Handle(Text(char::from(argument.x as u8))),
            Handle(Shortcut(self::Shortcut::Erase)),
            Handle(Shortcut(self::Shortcut::Undo)),
            Handle(Shortcut(self::Shortcut::Redo)),
            Handle(Shortcut(self::Shortcut::NewGame)),
            Handle(Shortcut(self::Shortcut::ZoomIn)),
            Handle(Shortcut(self::Shortcut::ZoomOut)),
            Handle(Hidden),
            Handle(Note(argument.x as u8)),
            Handle(Turn(argument.x as i8)),
            Return,
        ]
    }

    fn argument(self) -> Point {
        use Event::{MouseDown, MouseMove, MouseUp, Note, Text, Touch, Turn, Wheel};
        match self {
            Self::Handle(
                Touch(point)
                | MouseMove(point)
                | MouseDown(point, ..)
                | MouseUp(point, _)
                | Wheel(point),
            ) => point,
            Self::Handle(Text(character)) => Point::new(character as i32, 0),
            Self::Handle(Note(digit)) => Point::new(digit.into(), 0),
            Self::Handle(Turn(detents)) => Point::new(detents.into(), 0),
            _ => Point::zero(),
        }
    }
}

/// A call as the PC made it.
#[derive(Clone, Copy)]
pub struct Step {
    /// What was asked.
    pub call: Call,
    /// The clock, in milliseconds.
    pub now: u32,
    /// What [`Port::perform`](crate::Port::perform) returned.
    pub checksum: u32,
}

impl Step {
    /// `None` for a call that a tape cannot hold.
    pub fn to_words(self) -> Option<[u32; 5]> {
        let argument = self.call.argument();
        let number = Call::all(argument)
            .iter()
            .position(|&call| call == self.call)?;
        let Point { x, y } = argument;
        Some([number as u32, x as u32, y as u32, self.now, self.checksum])
    }

    /// `None` for words that [`to_words`](Self::to_words) did not make.
    // Not inlined, so that the list of calls has left the stack before the core runs.
    #[inline(never)]
    pub fn from_words([number, x, y, now, checksum]: [u32; 5]) -> Option<Self> {
        let call = *Call::all(Point::new(x as i32, y as i32)).get(number as usize)?;
        Some(Self {
            call,
            now,
            checksum,
        })
    }
}

/// What a step cost on the chip, in the order of its words.
#[derive(Clone, Copy)]
pub struct Reading {
    /// Those of the call, to within 63.
    pub instructions: u32,
    /// The bytes of static data, and of the stack at its deepest.
    pub ram: u32,
}
