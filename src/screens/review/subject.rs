//! What the review's page needs of a game.

use crate::describe::CellLook;
use crate::journal::{Findings, Log};
use crate::paint::replay::Flavour;
use crate::paint::{Lattice, Rect, Spot, Strip, Text};
use crate::screens::layout::Scene;
use crate::screens::target::Scroll;
use crate::screens::{Games, Next, Shell};
use crate::text::{Arg, Phrase};

/// Where a moment lies in the game.
#[derive(Clone, Copy)]
pub(crate) struct Mark {
    pub ms: u32,
    /// How long it lasted.
    pub for_ms: u32,
    /// How many entries of the log lead to the board that shows it.
    pub played: u16,
    pub flavour: Flavour,
}

/// How far the player has gone into a moment's proof.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Depth {
    /// There is no proof, or none yet.
    NoProof,
    Unasked,
    Reading {
        has_more: bool,
    },
}

/// The review of a log, and a board of its own to replay that on. Every call has the same log.
pub(crate) trait Subject {
    /// Takes up another log. False if its board cannot be read.
    fn begin(&mut self, log: Log) -> bool;
    /// Does a slice of the review, and tells whether it is done. Only then is the rest asked.
    fn analyse(&mut self, log: Log) -> bool;
    fn findings(&self) -> Findings;

    /// A headline, and after a newline a sentence or two.
    fn verdict(&self, log: Log, scene: &mut Scene) -> Text;
    /// Tells each figure with its name.
    fn facts(&self, log: Log, tell: &mut dyn FnMut(Phrase, Arg));
    /// `None` past the last moment.
    fn mark(&self, moment: usize) -> Option<Mark>;
    /// A few words for a moment's row.
    fn summary(&self, moment: usize, scene: &mut Scene) -> Text;
    /// Opens the lesson that a moment calls for.
    fn lesson(&self, moment: usize) -> Option<Next>;

    /// Shows the board after so many entries of the log, with no moment on it.
    fn seek(&mut self, log: Log, played: u16);
    /// Shows a moment on the board, which is at its [mark](Self::mark).
    fn explain(&mut self, moment: usize);
    /// Whether its proof is still being looked for.
    fn is_proving(&self) -> bool;
    /// Does a slice of that.
    fn prove(&mut self);
    fn depth(&self) -> Depth;
    /// Goes `on` through the proof, or back. Past either end is the moment itself.
    fn turn(&mut self, on: bool);
    /// A headline, and what there is to say of the moment on show or the page of its proof.
    fn card(&self, moment: usize, scene: &mut Scene) -> Text;

    /// Whether the board on show is one to play on from.
    fn is_playable(&self) -> bool;
    /// Makes it the game in progress, unranked, with its clock at `ms`.
    fn play_on(&mut self, log: Log, ms: u32, shell: &mut Shell, games: &mut Games) -> Next;

    /// The part of `room` that the board would fill.
    fn extent(&self, shell: &Shell, room: Rect) -> Rect;
    /// Lays the board out behind all else.
    fn lay_out(&self, shell: &Shell, scene: &mut Scene, room: Rect);
    /// The player has pressed a cell.
    fn press(&mut self, _: &Shell, _: Spot) {}
    /// The player wants to see another part of the board in `room`.
    fn scroll(&mut self, _: &mut Shell, _room: Rect, _: Scroll) {}
    /// See [`CellPainter::refresh`](crate::paint::CellPainter::refresh).
    fn refresh(&mut self, shell: &Shell, spot: Spot) -> bool;
    /// See [`CellPainter::paint`](crate::paint::CellPainter::paint).
    fn paint(&self, shell: &Shell, lattice: &Lattice, strip: &mut Strip);
    /// See [`Page::cell`](crate::screens::page::Page::cell).
    fn cell(&mut self, shell: &Shell, spot: Spot) -> Option<CellLook>;
}
