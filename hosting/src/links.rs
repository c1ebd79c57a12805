//! Links that come in by a page's address, and boards that go out by the clipboard.

use pixel_puzzles::GameKind;
use pixel_puzzles_formats::Link;

use crate::reading::{Held, Opened};
use crate::words::Word;
use crate::{Platform, Session, Terms, board};

impl<P: Platform> Session<P> {
    /// Follows the fragment of the page's address. An unfinished game on its board goes on.
    ///
    /// The platform is told to [forget](Platform::forget_link) the link as soon as it is neither
    /// asked about nor played, so that a reload does not follow it again.
    pub fn follow_link(&mut self, fragment: &str) {
        self.followed = None;
        let link = match Link::find(fragment) {
            _ if self.refuses_during_exercise() => return self.platform.forget_link(),
            Ok(Some(link)) => link,
            Ok(None) => return self.refuse_link(&Word::NoBoardInLink),
            Err(error) => return self.refuse_link(&Word::BadLink(error.message(self.language()))),
        };
        self.catch_up();
        let is_resumed = !matches!(link, Link::Classroom(_))
            && board::is_in_play(self.app, &link)
            && self.app.resume(board::game_of(&link));
        if !is_resumed {
            let held = Held::One(link.clone());
            self.offer(Opened { name: None, held }, Terms::default());
        }
        self.followed = Some(link);
        self.settle();
    }

    fn refuse_link(&mut self, word: &Word) {
        self.platform.forget_link();
        self.alert(word);
    }

    pub(crate) fn track_link(&mut self) {
        let situation = self.app.situation();
        let is_alive = |link: &Link| match link {
            Link::Classroom(_) => self.exercise.is_some(),
            _ if self.offer.is_some() => true,
            _ => {
                situation.game == Some(board::game_of(link))
                    && !situation.is_over
                    && board::is_in_play(self.app, link)
            }
        };
        if self.followed.take_if(|link| !is_alive(link)).is_some() {
            self.platform.forget_link();
        }
    }

    pub(crate) fn copy(&mut self, game: GameKind) {
        match board::in_play(self.app, game) {
            // As a plain grid, it would be pasted as a game with hints.
            Some(Link::Classroom(_)) => self.share(game),
            Some(board) => self.platform.copy(board.board_text()),
            None => self.notify(&Word::NotCopied),
        }
    }

    pub(crate) fn share(&mut self, game: GameKind) {
        match board::in_play(self.app, game) {
            Some(link) => {
                let address = format!("{}{link}", self.platform.site());
                self.platform.copy(address);
            }
            None => self.notify(&Word::NotCopied),
        }
    }
}
