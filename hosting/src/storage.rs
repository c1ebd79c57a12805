//! Where things are kept between runs.

use pixel_puzzles::GameKind;

/// Something that is kept whole, under a name of the host's choice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Item {
    /// The core's snapshot.
    Save,
    /// A save, counted from 1, that was begun while [`Save`](Self::Save) could not be read.
    Spare(u32),
    /// The boards that follow this game's.
    Collection(GameKind),
}

/// Why storage cannot be used.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    /// Another copy has the right to write.
    Busy,
    /// There is no room.
    Full,
    /// The browser allows none.
    Forbidden,
    /// The user has no folder for data.
    NoFolder,
    /// Any other reason.
    Unusable,
}

/// A folder, or a browser's storage. Other copies of the program may be using it too.
pub trait Storage {
    /// Takes or keeps the right to write.
    fn claim(&mut self) -> Result<(), Fault>;

    /// `None` if there is no such item. It needs no claim.
    fn read(&mut self, item: Item) -> Result<Option<Vec<u8>>, Fault>;

    /// Replaces an item, so that a kill leaves the old one or the new one.
    fn write(&mut self, item: Item, bytes: &[u8]) -> Result<(), Fault>;

    /// Removes an item, if it can.
    fn remove(&mut self, item: Item);

    /// Keeps a save that cannot be read, and makes [`Item::Save`] another one. Returns the name
    /// that it was moved to, or `None` if it stays where it is and the first spare takes its place.
    fn set_aside(&mut self) -> Result<Option<String>, Fault>;

    /// What the journal has gained from others since the last call: at first, all of it.
    fn read_journal(&mut self) -> Result<Vec<u8>, Fault>;

    /// Adds to the journal: all of `bytes`, or on a failure none.
    fn append_journal(&mut self, bytes: &[u8]) -> Result<(), Fault>;

    /// Replaces as much of the journal as has been read and appended.
    fn replace_journal(&mut self, bytes: &[u8]) -> Result<(), Fault>;
}
