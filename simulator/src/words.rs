//! The desktop's language. What it says to the player is in `pixel_puzzles_hosting::words`.

use pixel_puzzles::Language;
pub(crate) use pixel_puzzles_hosting::say;

/// The language of the user's locale, or English.
pub(crate) fn locale_language() -> Language {
    pixel_puzzles_hosting::words::language(sys_locale::get_locales())
}
