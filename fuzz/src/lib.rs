//! Promises that more than one fuzz target checks.
//!
//! From the repository's root, with `cargo-fuzz` and a nightly toolchain:
//!
//! ```text
//! mkdir -p fuzz/corpus/sudoku_file
//! cargo +nightly fuzz run sudoku_file fuzz/corpus/sudoku_file samples -- -max_total_time=600
//! ```

use embedded_graphics::{pixelcolor::BinaryColor, prelude::*};
use pixel_puzzles::{Host, Language};
use pixel_puzzles_formats::FileError;

/// Asserts that the error fits a small display's font and cannot steer a terminal.
pub fn assert_showable(error: &FileError) {
    for language in [Language::English, Language::Spanish] {
        let message = error.message(language);
        assert!(message.chars().count() <= 120, "{message}");
        assert!(
            message.chars().all(|c| c <= 'ÿ' && !c.is_control()),
            "{message:?}"
        );
    }
}

/// A display that shows nothing.
pub struct Nowhere;

impl OriginDimensions for Nowhere {
    fn size(&self) -> Size {
        Host::MIN_SIZE
    }
}

impl DrawTarget for Nowhere {
    type Color = BinaryColor;
    type Error = std::convert::Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<BinaryColor>>>(
        &mut self,
        _: I,
    ) -> Result<(), Self::Error> {
        Ok(())
    }
}
