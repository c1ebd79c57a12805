//! The file that a game came from, so that its result leads to the next board, also after a restart.

use std::fmt::Write;

use pixel_puzzles::sudoku::Level;
use pixel_puzzles::{Bookmark, GameKind, Language};
use pixel_puzzles_formats::Link;

use crate::reading::{Boards, Held, Opened};
use crate::words::{self, Word};
use crate::{Item, Platform, Session, Storage, board};

const GAMES: [GameKind; 2] = [GameKind::Sudoku, GameKind::Mines];

/// How much of a collection is stored, from the board in play on: over 700 Sudoku.
const KEPT_BYTES: usize = 64 << 10;

/// Each game's collection.
#[derive(Default)]
pub(crate) struct Collections([Seat; GAMES.len()]);

#[derive(Default)]
struct Seat {
    collection: Option<Collection>,
    is_unsaved: bool,
}

pub(crate) struct Collection {
    name: Option<String>,
    /// The last board that was asked for, from 1.
    number: u32,
    /// `u32::MAX` if it is not known.
    count: u32,
    /// The last that could be played, which tells the collection's game from any other.
    in_play: Link,
    key_level: Option<Level>,
    source: Source,
}

enum Source {
    Read(Boards),
    /// The links to those after this number. A malformed board has an empty one.
    Kept(u32, Vec<String>),
}

impl Collection {
    /// `None` if `opened` is a single board.
    pub fn new(opened: Opened, number: u32, in_play: Link, level: Option<Level>) -> Option<Self> {
        let Held::Many(boards, _) = opened.held else {
            return None;
        };
        Some(Self {
            name: opened.name,
            number,
            count: match boards.count() {
                ..=1 => return None,
                _ if boards.has_more => u32::MAX,
                count => count,
            },
            in_play,
            key_level: level,
            source: Source::Read(boards),
        })
    }

    /// The board with this number, or why not. `None` past those that are at hand.
    fn board(&mut self, number: u32, language: Language) -> Option<Result<Link, String>> {
        match &mut self.source {
            Source::Read(boards) => (number <= boards.count()).then(|| {
                let board = boards.get(number);
                board.map_err(|error| error.message(language))
            }),
            Source::Kept(last, links) => {
                let link = links.get(number.checked_sub(*last)?.checked_sub(1)? as usize)?;
                let board = Link::find(link).ok().flatten();
                Some(board.ok_or_else(|| Word::BadBoard(number).text(language)))
            }
        }
    }

    /// A line each: the number and the count, the name, the link in play, and those that follow.
    fn write(&mut self) -> String {
        let name = words::short_name(self.name.as_deref().unwrap_or_default());
        let mut text = format!("{} {}\n{name}\n{}\n", self.number, self.count, self.in_play);
        for number in self.number.saturating_add(1)..=self.count {
            match self.board(number, Language::English) {
                _ if text.len() >= KEPT_BYTES => break,
                Some(Ok(board)) => _ = writeln!(text, "{board}"),
                Some(Err(_)) => text.push('\n'),
                None => break,
            }
        }
        text
    }

    fn read(bytes: &[u8]) -> Option<Self> {
        let mut lines = str::from_utf8(bytes).ok()?.lines();
        let (number, count) = lines.next()?.split_once(' ')?;
        let number = number.parse().ok()?;
        Some(Self {
            number,
            count: count.parse().ok()?,
            name: Some(lines.next()?.to_owned()).filter(|name| !name.is_empty()),
            in_play: Link::find(lines.next()?).ok()??,
            key_level: None,
            source: Source::Kept(number, lines.map(str::to_owned).collect()),
        })
    }
}

impl Collections {
    fn get(&mut self, game: GameKind) -> Option<&mut Collection> {
        self.0[game as usize].collection.as_mut()
    }

    pub fn set(&mut self, game: GameKind, collection: Option<Collection>) {
        let seat = &mut self.0[game as usize];
        seat.is_unsaved |= seat.collection.is_some() || collection.is_some();
        seat.collection = collection;
    }

    /// Takes up those that are stored, where this run has no news of its own.
    pub fn load(&mut self, storage: &mut dyn Storage) {
        for (seat, game) in self.0.iter_mut().zip(GAMES) {
            let bytes = storage.read(Item::Collection(game)).ok().flatten();
            let stored = bytes.and_then(|bytes| Collection::read(&bytes));
            let [own, theirs] = [&seat.collection, &stored].map(|one| Some(&one.as_ref()?.in_play));
            if !seat.is_unsaved && own != theirs {
                seat.collection = stored;
            }
        }
    }

    /// What cannot be stored is tried again with the next save.
    pub fn store(&mut self, storage: &mut dyn Storage) {
        for (seat, game) in self.0.iter_mut().zip(GAMES) {
            let item = Item::Collection(game);
            seat.is_unsaved = match &mut seat.collection {
                _ if !seat.is_unsaved => continue,
                Some(collection) => storage.write(item, collection.write().as_bytes()).is_err(),
                None => {
                    storage.remove(item);
                    false
                }
            };
        }
    }
}

impl<P: Platform> Session<P> {
    pub(crate) fn play_from_collection(&mut self, game: GameKind, number: u32) {
        let language = self.language();
        let Some(collection) = self.collections.get(game) else {
            return;
        };
        let reason = match collection.board(number, language) {
            Some(Ok(board)) => {
                board::play(self.app, &board, collection.key_level);
                (collection.number, collection.in_play) = (number, board);
                None
            }
            Some(Err(reason)) => {
                // Or a malformed board would bar the way to the rest.
                collection.number = number;
                Some(reason)
            }
            None => Some(Word::OpenAgain(number).text(language)),
        };
        match (reason, &collection.name) {
            (Some(reason), Some(name)) => self.app.alert(&words::about(name, &reason)),
            (Some(reason), None) => self.app.alert(&reason),
            (None, _) => {}
        }
        self.collections.0[game as usize].is_unsaved = true;
    }

    /// A game that is over is not saved, so after a restart the next board waits in its place.
    pub(crate) fn continue_collections(&mut self) {
        for game in GAMES {
            let Some(collection) = self.collections.get(game) else {
                continue;
            };
            if collection.number < collection.count && board::in_play(self.app, game).is_none() {
                let next = collection.number + 1;
                self.play_from_collection(game, next);
                self.app.go_to(Bookmark::from_bytes([0; _]));
            }
        }
    }

    /// Tells the app which board of its collection is on show, or ends the collection if none is.
    pub(crate) fn track_collection(&mut self) {
        let situation = self.app.situation();
        let game = situation.game.filter(|_| !self.app.is_in_classroom());
        let (number, count) = match game.and_then(|game| self.collections.get(game)) {
            Some(from) if board::is_in_play(self.app, &from.in_play) => (from.number, from.count),
            // Behind another page, the old board may still be waiting for the new one.
            Some(_) if let Some(game) = situation.board => {
                self.collections.set(game, None);
                (0, 0)
            }
            _ => (0, 0),
        };
        self.app.set_collection(number, count);
    }
}
