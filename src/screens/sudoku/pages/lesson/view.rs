//! What a lesson shows: its words, its board, and under that the keys or the proof's pages.

use super::Lesson;
use crate::edition::FULL;
use crate::narration::name_of;
use crate::paint::square::{Square, Wash, outline};
use crate::paint::{Align, Emphasis, Icon, Ink, Rect, Text};
use crate::screens::layout::{Metrics, Scene, Tool};
use crate::screens::lesson::{Frame, LEGIBLE, Stage};
use crate::screens::shell::Shell;
use crate::screens::sudoku::SudokuTarget;
use crate::screens::sudoku::arrangement::lattice_in;
use crate::screens::sudoku::pieces::keys::Keys;
use crate::screens::sudoku::pieces::rulers;
use crate::screens::sudoku::walk::Walk;
use crate::screens::target::Target;
use crate::sudoku::{Cell, Method};
use crate::text::{Arg, Phrase, compose, words};

impl Lesson {
    pub(super) fn look(&self, cell: Cell) -> Square {
        let digit = self.grid.get(cell);
        let notes = match self.topic.is_bare() {
            true => 0,
            false => self.position.candidates(cell).bits(),
        };
        let mut square = match self.shown() {
            Some(walk) => walk.look(cell, digit, notes),
            None => self.look_in_question(cell, notes),
        };
        square.mark(Square::GIVEN, true);
        square
    }

    /// The selected cell, its houses and the wanted digit stand out, as in a game.
    fn look_in_question(&self, cell: Cell, notes: u16) -> Square {
        let (attempt, digit) = (&self.attempt, self.grid.get(cell));
        let mut square = match digit {
            Some(digit) => Square::with_digit(digit.get()),
            None => attempt.look(cell, notes),
        };
        let is_selected = attempt.cell() == Some(cell);
        if is_selected || digit.is_some() && digit == attempt.wanted {
            square.wash(Wash::Twin);
        } else if attempt.cell().is_some_and(|selected| selected.sees(cell)) {
            square.wash(Wash::Peer);
        }
        square.mark(Square::CURSOR, is_selected);
        square
    }

    /// The `buttons` lead on from the position. A small display shows only the first.
    pub(super) fn lay_out(&self, shell: &Shell, scene: &mut Scene, buttons: &[(Target, Phrase)]) {
        let frame = Frame::new(scene, name_of(self.topic.method));
        let (room, strip) = share(&scene.metrics, frame.board);
        let (is_open, has_strip) = (self.stage.is_open(), FULL && !strip.is_empty());
        let mut shown = heapless::Vec::<_, 3>::new();
        if let Some(walk) = self.shown().filter(|walk| !has_strip && self.goes_on(walk)) {
            shown.push((Target::Why, why(walk))).ok();
        }
        let count = if frame.has_buttons() && has_strip {
            2
        } else {
            1
        };
        shown.extend(buttons.iter().copied().take(count));

        if is_open && self.attempt.picking && !has_strip {
            let (room, row) = (frame.words, scene.metrics.row);
            let (columns, rows) = if room.w > 2 * room.h { (9, 1) } else { (3, 3) };
            let table = room.centered(room.w, room.h.min(2 * row * rows));
            self.keys().lay_out(scene, table, columns);
        } else {
            let text = self.words(shell, scene, !has_strip);
            frame.say(scene, text, &shown, is_open);
        }
        match self.shown() {
            Some(walk) if has_strip => self.lay_out_pages(scene, walk, strip),
            None if has_strip && is_open => self.lay_out_tools(scene, strip),
            _ => {}
        }
        let lattice = lattice_in(&scene.metrics, room, true);
        scene.board_behind(lattice, outline(&lattice), 2);
        if let Some(walk) = self.shown() {
            rulers::lay_out(scene, &lattice, walk.named());
            walk.lay_out_links(scene, &lattice);
        }
    }

    /// Whether "Why?" has anything more to show.
    fn goes_on(&self, walk: &Walk) -> bool {
        walk.has_more() || self.stage == Stage::Example && !self.walking
    }

    /// What the card says. If `counted`, a page of the proof starts with its number.
    fn words(&self, shell: &Shell, scene: &mut Scene, counted: bool) -> Text {
        let Some(walk) = self.tutor.walk() else {
            return scene.say(self.topic.about);
        };
        let opening = match self.stage {
            Stage::Asked | Stage::Missed => return self.question(shell, scene, walk),
            Stage::Example if !self.walking => return scene.say(self.topic.about),
            _ if walk.page > 0 => None,
            Stage::Solved if self.attempt.misses == 0 => Some(words::WELL_FOUND),
            Stage::Solved => Some(words::FOUND_AT_LAST),
            Stage::Shown => Some(words::HERE_IT_IS),
            Stage::Example => None,
        };
        scene.compose_with(&|language, out| {
            if let Some(opening) = opening {
                compose(out, language, b"%1 ", &[Arg::Phrase(opening)]);
            } else if counted && walk.page > 0 {
                compose(out, language, b"%1/%2 ", &count(walk));
            }
            walk.narrate(language, out);
        })
    }

    fn question(&self, shell: &Shell, scene: &mut Scene, walk: &Walk) -> Text {
        let (proof, missed) = (&walk.proof, self.stage == Stage::Missed);
        let question = match proof.settles() {
            Some(_) => words::FIND_SINGLE,
            None => words::FIND_REMOVAL,
        };
        // Only a short one counts, so the player is told how short.
        let is_long = proof.method().is_plain_chain()
            || matches!(
                proof.method(),
                Method::GroupedAic | Method::AlsChain | Method::ForcingNet
            );
        let parts = [
            (missed, words::NOT_THAT_STEP),
            (true, question),
            (is_long, words::SO_MANY_LINKS),
            // A pad cannot leave the board for the button.
            (
                missed && shell.by_keys && shell.host.has_pad(),
                words::B_SHOWS_IT,
            ),
        ];
        scene.compose_with(&|language, out| {
            let links = [Arg::Number(proof.length() as u32)];
            for (_, phrase) in parts.iter().filter(|part| part.0) {
                compose(out, language, phrase.in_language(language), &links);
            }
        })
    }

    fn keys(&self) -> Keys<'static> {
        let (blank, wanted) = (self.blank(), self.attempt.wanted);
        Keys {
            small: self.attempt.marking,
            on: wanted
                .filter(|_| blank.is_none())
                .map_or(0, |digit| 1 << (digit.get() - 1)),
            struck: blank.map_or(0, |cell| !self.offered(cell).bits()),
            ..Keys::default()
        }
    }

    fn lay_out_tools(&self, scene: &mut Scene, mut strip: Rect) {
        let (row, gap) = (scene.metrics.row, scene.metrics.gap);
        let tools = match strip.h > row {
            true => strip.cut_bottom(row, gap),
            false => strip.cut_right(strip.w * 2 / 11, gap),
        };
        // The keys reach into the margin, as nine must fit a phone's width.
        (strip.x, strip.w) = (strip.x - gap / 2, strip.w + gap);
        self.keys().lay_out(scene, strip, 9);
        let label = if self.topic.is_bare() {
            words::NOTES
        } else {
            words::COLOUR_NOTES
        };
        let pencil = Tool {
            emphasis: Emphasis::On.when(self.attempt.marking),
            ..Tool::new(Target::Sudoku(SudokuTarget::Notes), label).with(Icon::Pencil)
        };
        let eraser = Tool::new(Target::Erase, words::ERASE).with(Icon::Erase);
        for (tool, index) in [pencil, eraser].iter().zip(0..) {
            scene.snug_tool(tools.part(2, 1, index, gap), tool);
        }
    }

    /// Back, the page's number and Next, which keep their places from page to page.
    fn lay_out_pages(&self, scene: &mut Scene, walk: &Walk, mut strip: Rect) {
        let (line, gap) = (strip.cut_top(scene.metrics.row, 0), scene.metrics.gap);
        let [back, middle, on] = [0, 1, 2].map(|index| line.part(3, 1, index, gap));
        if walk.page > 0 {
            scene.button(
                back,
                Target::Previous,
                scene.say(words::PREVIOUS),
                None,
                Emphasis::Plain,
            );
            let text = scene.compose(b"%1/%2", &count(walk));
            scene.label(middle, text, scene.metrics.font, Ink::TEXT, Align::Center);
        }
        if self.goes_on(walk) {
            let label = if self.walking { words::NEXT } else { why(walk) };
            scene.button(on, Target::Why, scene.say(label), None, Emphasis::Plain);
        }
    }
}

fn why(walk: &Walk) -> Phrase {
    if walk.page == 0 {
        words::WHY
    } else {
        words::NEXT
    }
}

fn count(walk: &Walk) -> [Arg<'static>; 2] {
    [walk.page.into(), walk.proof.pages() as u32].map(Arg::Number)
}

/// The board's part of `room`, and under it one or two rows for keys, unless they would leave the
/// notes too small to read. A chip has no flash for those rows.
fn share(metrics: &Metrics, room: Rect) -> (Rect, Rect) {
    let step = metrics.row + metrics.gap;
    let rows = if room.h - room.w >= 2 * step { 2 } else { 1 };
    let side = room.w.min(room.h - rows * step);
    if !FULL || side < LEGIBLE || metrics.font.height() < 13 {
        return (room, Rect::default());
    }
    let mut board = room.centered(side, side + rows * step);
    let strip = board.cut_bottom(rows * step - metrics.gap, metrics.gap);
    (board, strip)
}
