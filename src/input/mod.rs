//! Events from the host, and the gestures made of them.

mod debounce;
mod event;
mod gesture;
mod interpreter;
mod mouse;
mod pad;
mod pointing;

pub use debounce::Debouncer;
pub use event::{Button, Event, Modifiers, MouseButton, Shortcut};
pub(crate) use gesture::{Click, Gesture};
pub(crate) use interpreter::Interpreter;
pub(crate) use pointing::Pointer;
