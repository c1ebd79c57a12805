//! What this build has, as its Cargo features say.
//!
//! Code asks these constants, not `cfg`, so every build type-checks all of it and has the same public
//! API. The compiler drops what a `false` cuts off.

/// Mouse and touch.
pub(crate) const POINTER: bool = cfg!(feature = "pointer");
/// Typed characters and shortcuts.
pub(crate) const KEYBOARD: bool = cfg!(feature = "keyboard");
/// A knob, or a stick with no other button.
pub(crate) const FEW_BUTTONS: bool = cfg!(feature = "few-buttons");
/// Boards and messages from the host, and the classroom.
pub(crate) const FILES: bool = cfg!(feature = "files");
/// The clipboard, links, save files, and the way through a collection.
pub(crate) const SHARING: bool = cfg!(feature = "sharing");
/// Colours and greys, with smooth edges.
pub(crate) const SHADES: bool = cfg!(feature = "shades");
/// Layouts for displays larger than 128×64.
pub(crate) const ANY_SIZE: bool = cfg!(feature = "any-size");
/// The second language.
pub(crate) const SPANISH: bool = cfg!(feature = "spanish");
/// Whether any Latin-1 letter can reach the screen. If not, the fonts hold little beyond ASCII.
pub(crate) const LATIN_1: bool = SPANISH || FILES || KEYBOARD;
/// Aids and settings that a game can be played without.
pub(crate) const COMFORTS: bool = cfg!(feature = "comforts");
/// Chains, odds, lessons, and the looks that are too large for the standard edition.
pub(crate) const COACH: bool = cfg!(feature = "coach");
/// All that only a desktop or a browser has room for.
pub(crate) const FULL: bool = cfg!(feature = "full");
/// Room to work out the odds of fields larger than 32×32.
pub(crate) const LARGE_ODDS: bool = cfg!(feature = "large-odds");

/// An `Option` that takes no memory, and is always `None`, in a build where `N` is 0.
pub(crate) struct Optional<T, const N: usize>([Option<T>; N]);

/// State that only the coach has.
pub(crate) type ForCoach<T> = Optional<T, { COACH as usize }>;

impl<T, const N: usize> Optional<T, N> {
    pub const NONE: Self = Self([const { None }; N]);

    #[inline(always)]
    pub fn of(make: impl FnOnce() -> T) -> Self {
        let mut optional = Self::NONE;
        optional.set(make);
        optional
    }

    #[inline(always)]
    pub fn get(&self) -> Option<&T> {
        self.0.first()?.as_ref()
    }

    #[inline(always)]
    pub fn get_mut(&mut self) -> Option<&mut T> {
        self.0.first_mut()?.as_mut()
    }

    /// Does not call `make` in a build that has no room for its value.
    #[inline(always)]
    pub fn set(&mut self, make: impl FnOnce() -> T) {
        if let Some(place) = self.0.first_mut() {
            *place = Some(make());
        }
    }

    #[inline(always)]
    pub fn clear(&mut self) {
        if let Some(place) = self.0.first_mut() {
            *place = None;
        }
    }
}
