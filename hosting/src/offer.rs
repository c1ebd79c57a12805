//! From a file or a pasted text to a game, once the player agrees, or to the reason why not.

use std::io::Cursor;

use pixel_puzzles::sudoku::Level;
use pixel_puzzles::{App, Event, GameKind};
use pixel_puzzles_formats::{FileError, Link};

use crate::collection::Collection;
use crate::reading::{Held, Opened, Wanted, read};
use crate::words::{self, Word};
use crate::{Platform, Session, board};

/// How boards are offered. The default suits whatever the player opens during play.
#[derive(Clone, Copy, Debug, Default)]
pub struct Terms {
    /// A game in progress is replaced without a question.
    pub is_unasked: bool,
    /// What a solved grid is made into. Without it, the player is asked.
    pub key_level: Option<Level>,
}

/// What is played if the player agrees. It lasts as long as the question.
pub(crate) enum Offer {
    Boards(Opened, Terms),
    Start(Box<dyn FnOnce(&mut App)>),
}

impl<P: Platform> Session<P> {
    /// What to [`read`] a file for. `None`, with a notice, if none may be opened now.
    pub fn wanted(&mut self) -> Option<Wanted> {
        if self.refuses_during_exercise() {
            return None;
        }
        // A game in progress is told its time so far. The app does not count the time spent reading.
        self.tick();
        Some(match self.app.is_in_classroom() {
            true => Wanted::Exercise,
            false => Wanted::Anything,
        })
    }

    /// Reads and offers a file that is in memory, or with no `name` a text.
    pub fn open(&mut self, bytes: &[u8], name: Option<&str>) {
        let Some(wanted) = self.wanted() else { return };
        match read(bytes, name, wanted, Cursor::new(Vec::new())) {
            Ok(opened) => self.offer(opened, Terms::default()),
            Err(error) => self.refuse(name, &error),
        }
    }

    /// Deals with a pasted text that is a name, or blank. False if it is to be read as a file is.
    pub fn takes_paste(&mut self, text: &str) -> bool {
        let text = text.trim();
        if self.app.situation().takes_text {
            text.chars()
                .for_each(|letter| self.handle(Event::Text(letter)));
        } else if text.is_empty() {
            self.notify(&Word::EmptyClipboard);
        } else {
            return false;
        }
        true
    }

    /// Asks which board to play and whether to replace the game, if need be, and plays it. A
    /// replay is reviewed.
    pub fn offer(&mut self, opened: Opened, terms: Terms) {
        match &opened.held {
            // Neither replaces a game of the player's, so there is nothing to ask.
            Held::One(board @ Link::Classroom(_)) => self.start_exercise(board, terms.key_level),
            Held::Replay(replay) => self.app.review(replay.log()),
            _ => {
                let (game, choices) = (opened.game(), opened.choices());
                let is_unasked = terms.is_unasked && choices == 1;
                return self.make_offer(Offer::Boards(opened, terms), game, choices, is_unasked);
            }
        }
        self.offer = None;
        self.settle();
    }

    /// Likewise for a game that `start` deals.
    pub fn offer_start(
        &mut self,
        game: GameKind,
        terms: Terms,
        start: impl FnOnce(&mut App) + 'static,
    ) {
        self.make_offer(Offer::Start(Box::new(start)), game, 1, terms.is_unasked);
    }

    /// Says why a file, or with no `name` a text, cannot be played.
    pub fn refuse(&mut self, name: Option<&str>, error: &FileError) {
        let reason = error.message(self.language());
        match name {
            Some(name) => self.app.alert(&words::about(name, &reason)),
            // A dialog would end the lesson, which is too much for a stray Ctrl+V.
            None if self.app.is_in_classroom() => self.app.notify(&reason),
            None => self.app.alert(&reason),
        }
    }

    fn make_offer(&mut self, offer: Offer, game: GameKind, choices: u32, is_unasked: bool) {
        self.leave_classroom();
        self.catch_up();
        self.offer = Some(offer);
        match is_unasked {
            true => self.play_board(1),
            false => self.app.offer(game, choices),
        }
        self.settle();
    }

    /// Plays the board with this `number`, from 1, of the offer or else of the game's collection.
    pub(crate) fn play_board(&mut self, number: u32) {
        match self.offer.take() {
            Some(Offer::Start(start)) => start(self.app),
            Some(Offer::Boards(opened, terms)) => self.play_opened(opened, terms, number),
            None => {
                if let Some(game) = self.app.situation().game {
                    self.play_from_collection(game, number);
                }
            }
        }
    }

    fn play_opened(&mut self, mut opened: Opened, terms: Terms, number: u32) {
        let (board, number) = match &mut opened.held {
            Held::Replay(_) => return,
            Held::One(board) => (Ok(board.clone()), number),
            Held::Many(boards, first) => {
                let number = first.unwrap_or(number);
                (boards.get(number), number)
            }
        };
        match board {
            Ok(board) => {
                board::play(self.app, &board, terms.key_level);
                let game = opened.game();
                let collection = Collection::new(opened, number, board, terms.key_level);
                self.collections.set(game, collection);
            }
            Err(error) => {
                self.refuse(opened.name.as_deref(), &error);
                // The chooser is still there, behind the message.
                self.offer = Some(Offer::Boards(opened, terms));
            }
        }
    }
}
