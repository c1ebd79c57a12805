//! The buttons that only Minesweeper has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum MinesTarget {
    Face,
    FlagMode,
    Retry,
    Odds,
    /// Makes the cells larger or smaller.
    Zoom(bool),
}

#[cfg(feature = "inspect")]
impl core::fmt::Display for MinesTarget {
    /// Writes what scripts call it, which is released.
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        f.write_str(match self {
            Self::Face => "face",
            Self::FlagMode => "flags",
            Self::Retry => "retry",
            Self::Odds => "odds",
            Self::Zoom(true) => "zoom-in",
            Self::Zoom(false) => "zoom-out",
        })
    }
}
