//! Names for scripts and tests.

/// What `inspect` calls a page, a level or a game. Without that feature it takes no memory.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct Slug(#[cfg(feature = "inspect")] pub &'static str);

impl Slug {
    pub const fn new(_name: &'static str) -> Self {
        Self(
            #[cfg(feature = "inspect")]
            _name,
        )
    }
}
