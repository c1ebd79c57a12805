//! The buttons that only Sudoku has.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum SudokuTarget {
    Digit(u8),
    Notes,
    Entry,
    Errors,
    Missing,
    Verify,
    Fill,
    Restart,
    Solution,
    Nudge,
    Rewind,
    /// Shows or hides the three kinds below.
    Colours,
    Centre,
    /// A colour, from 0.
    Swatch(u8),
    ClearColours,
}

#[cfg(feature = "inspect")]
impl core::fmt::Display for SudokuTarget {
    /// Writes what scripts call it, which is released.
    fn fmt(&self, f: &mut core::fmt::Formatter) -> core::fmt::Result {
        f.write_str(match self {
            Self::Digit(digit) => return write!(f, "digit:{digit}"),
            Self::Notes => "notes",
            Self::Entry => "entry",
            Self::Errors => "errors",
            Self::Missing => "missing",
            Self::Verify => "verify",
            Self::Fill => "fill",
            Self::Restart => "restart",
            Self::Solution => "solution",
            Self::Nudge => "nudge",
            Self::Rewind => "rewind",
            Self::Colours => "colours",
            Self::Centre => "centre",
            Self::Swatch(index) => return write!(f, "colour:{}", index + 1),
            Self::ClearColours => "clear-colours",
        })
    }
}
