//! Hints on a minefield: taking one, the cells that it lights, and its sentence.

use super::MinesScreen;
use super::advisor::{Advice, Advisor};
use super::cells::touches;
use super::descriptor::KIND;
use crate::edition::{ANY_SIZE, COACH};
use crate::mines::{Cell, Hint, Reason, Status, Tile};
use crate::paint::Text;
use crate::paint::minefield::Light;
use crate::screens::layout::Scene;
use crate::screens::play::Play;
use crate::screens::round::Standing;
use crate::screens::shell::{Notice, Shell};
use crate::text::{Arg, words};

/// How far a hint has come in a lean build. There, closing the game menu, searching a large field
/// and showing the sentence each take most of what one turn of the loop may, so each has its own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Errand {
    None,
    Asked,
    Seeking,
    Found,
}

/// The numbers that the last step of `hint` names: the one beside the safe cell, and the other.
fn named(hint: &Hint) -> (Option<Cell>, Option<Cell>) {
    let nth = |index: usize| hint.because().get(index).copied();
    match hint.reason {
        Reason::Satisfied { .. } => (nth(0), None),
        Reason::Pair { .. } => (nth(0), nth(1)),
        Reason::Count => (None, None),
    }
}

impl MinesScreen<'_> {
    /// Shows a hint. While one shows, goes on to say why each of its mines is one.
    pub(super) fn take_hint(&mut self, shell: &mut Shell) {
        self.come_to_rest(shell);
        match self.game.status() {
            Status::Ready => return shell.announce(words::DIG_ANYWHERE),
            Status::Playing => {}
            _ => return,
        }
        if let Some(hint) = &self.hint {
            self.why = (self.why + 1) * u8::from(usize::from(self.why) < hint.mines().len());
        } else if ANY_SIZE {
            (self.hint, self.why) = (self.game.hint(), 0);
        } else {
            self.errand = Errand::Asked;
            return;
        }
        self.show_hint(shell);
    }

    pub(super) fn is_on_errand(&self, shell: &Shell) -> bool {
        !ANY_SIZE && self.errand != Errand::None && shell.is_playing(KIND)
    }

    #[inline(always)]
    pub(super) fn drop_errand(&mut self) {
        if !ANY_SIZE {
            self.errand = Errand::None;
        }
    }

    /// Takes the errand one step further.
    pub(super) fn run_errand(&mut self, shell: &mut Shell) {
        self.errand = match self.errand {
            Errand::Asked => Errand::Seeking,
            Errand::Seeking => {
                (self.hint, self.why) = (self.game.hint(), 0);
                // The lit cell shows at once, so it costs the ranking at once.
                if let Some(round) = self.round.as_mut().filter(|_| self.hint.is_some()) {
                    round.forfeit(shell, Standing::Hinted);
                }
                Errand::Found
            }
            Errand::Found | Errand::None => {
                self.show_hint(shell);
                Errand::None
            }
        };
    }

    fn show_hint(&mut self, shell: &mut Shell) {
        match self.hint {
            Some(hint) => self.point_out(shell, hint.safe),
            None if COACH => {
                self.consult().for_each(Advisor::ask_for_hint);
                // So that a small field has its answer by the next frame.
                self.reckon(shell);
            }
            None => shell.announce(words::NO_HINT),
        }
    }

    /// The advisor, who is called in if need be. A build without the coach has none.
    pub(super) fn consult(&mut self) -> impl Iterator<Item = &mut Advisor> {
        if self.advisor.get().is_none() {
            self.advisor.set(Advisor::new);
        }
        self.advisor.get_mut().into_iter()
    }

    /// Does a slice of the advisor's work.
    pub(super) fn reckon(&mut self, shell: &mut Shell) {
        let Some(advisor) = self.advisor.get_mut() else {
            return;
        };
        match advisor.work(&mut self.game) {
            Some(Advice::Safe(cell) | Advice::Guess(cell, _)) => self.point_out(shell, cell),
            Some(Advice::None) => shell.announce(words::TOO_TANGLED),
            None if advisor.is_beyond() => shell.announce(words::TOO_TANGLED),
            None => {}
        }
    }

    /// Takes the cursor to the cell that a hint is about, at the cost of the ranking.
    fn point_out(&mut self, shell: &mut Shell, cell: Cell) {
        if let Some(round) = &mut self.round {
            round.forfeit(shell, Standing::Hinted);
        }
        (self.cursor, self.lit, shell.mouse_moved_last) = (cell, None, false);
        let (geometry, spot) = (self.geometry(shell), self.spot_of(shell, cell));
        self.scroll = geometry.following(spot, 2);
        // With few rows in view, the proof goes to the top, and leaves the rest to its sentence.
        if geometry.rows.shown < 12 {
            let mut top = spot.row;
            self.each_lit(&mut |cell| top = top.min(self.spot_of(shell, cell).row));
            self.scroll.row = top.max(spot.row.saturating_sub(geometry.rows.shown as u8 / 2));
        }
        shell.notice = Some(Notice::Hint);
    }

    fn advice(&self) -> Option<(&Advisor, Advice)> {
        let advisor = self.advisor.get()?;
        Some((advisor, advisor.advice?))
    }

    pub(super) fn has_hint(&self) -> bool {
        self.hint.is_some()
            || matches!(
                self.advice(),
                Some((_, Advice::Safe(_) | Advice::Guess(..)))
            )
    }

    /// The mine that is being explained, and a number that needs all its covered neighbours.
    fn explained(&self, hint: &Hint) -> Option<(Cell, Option<Cell>)> {
        let mine = self.explained_mine(hint)?;
        Some((mine, self.game.witness(mine)))
    }

    fn explained_mine(&self, hint: &Hint) -> Option<Cell> {
        let index = usize::from(self.why).checked_sub(1)?;
        hint.mines().get(index).copied()
    }

    /// Visits the numbers and the mines that the hint lights.
    pub(super) fn each_lit(&self, visit: &mut dyn FnMut(Cell)) {
        if let Some(hint) = &self.hint {
            let (mines, (number, other)) = match self.explained(hint) {
                Some((mine, witness)) => (&[][..], (Some(mine), witness)),
                None => (hint.mines(), named(hint)),
            };
            for &cell in mines.iter().chain(&number).chain(&other) {
                visit(cell);
            }
        } else if let Some((advisor, Advice::Safe(_))) = self.advice() {
            advisor.odds.proof().for_each(visit);
        }
    }

    pub(super) fn hint_light(&self, cell: Cell) -> Light {
        if let Some((advisor, advice)) = self.advice() {
            return match advice {
                Advice::Safe(safe) if safe == cell => Light::Safe,
                Advice::Safe(_) if advisor.odds.is_in_proof(cell) => Light::Lit,
                // The proof takes these for granted.
                Advice::Safe(_)
                    if advisor.odds.is_plain_mine(cell) && self.is_beside_proof(advisor, cell) =>
                {
                    Light::Mined
                }
                Advice::Guess(guess, _) if guess == cell => Light::Lit,
                _ => Light::None,
            };
        }
        // No hint reaches further from its safe cell.
        let near = |hint: &&Hint| {
            let Cell { row, column } = hint.safe;
            row.abs_diff(cell.row).max(column.abs_diff(cell.column)) <= 5
                || hint.reason == Reason::Count
        };
        let Some(hint) = self.hint.as_ref().filter(near) else {
            return Light::None;
        };
        let witnesses = |mine| touches(mine, cell) && self.game.witness(mine) == Some(cell);
        match (self.explained_mine(hint), named(hint)) {
            _ if hint.safe == cell => Light::Safe,
            (Some(mine), _) if mine == cell => Light::Mined,
            (Some(mine), _) if witnesses(mine) => Light::Lit,
            (Some(_), _) => Light::None,
            _ if hint.mines().contains(&cell) => Light::Mined,
            (_, (number, _)) if number == Some(cell) => Light::Lit,
            (_, (_, other)) if other == Some(cell) => Light::Other,
            (_, (Some(number), Some(other)))
                if touches(number, cell) && touches(other, cell) && !self.is_open(cell) =>
            {
                Light::Shared
            }
            (_, (None, _)) if hint.because().first() == Some(&cell) => Light::Lit,
            _ => Light::None,
        }
    }

    fn is_beside_proof(&self, advisor: &Advisor, cell: Cell) -> bool {
        (0..9).any(|step: u8| {
            let (row, column) = (cell.row + step / 3, cell.column + step % 3);
            let other = Cell::new(row.wrapping_sub(1), column.wrapping_sub(1));
            self.is_open(other) && advisor.odds.is_in_proof(other)
        })
    }

    pub(super) fn sentence(&self, scene: &mut Scene) -> Option<Text> {
        let (phrase, number, other, safe) = match (&self.hint, self.advice()) {
            (Some(hint), _) => {
                let (phrase, number, other) = match (self.explained(hint), hint.reason) {
                    (Some((_, Some(witness))), _) => {
                        (words::MINE_OF_FULL, self.face(witness).0.into(), 0)
                    }
                    (Some(_), _) => (words::MINE_OF_OTHERS, 0, 0),
                    (_, Reason::Satisfied { number: 0 }) => (words::BLANK, 0, 0),
                    (_, Reason::Satisfied { number }) => (words::SATISFIED, number.into(), 0),
                    (_, Reason::Pair { number, other }) => (words::PAIR, number.into(), other),
                    (_, Reason::Count) => (words::COUNTED, self.spec().mines(), 0),
                };
                (phrase, number, other, hint.safe)
            }
            (_, Some((advisor, Advice::Safe(cell)))) => match advisor.odds.proof().next() {
                Some(_) => (words::PROVED_SAFE, 0, 0, cell),
                None => (words::COUNTED_SAFE, 0, 0, cell),
            },
            (_, Some((_, Advice::Guess(cell, percent)))) => {
                (words::BEST_GUESS, percent.into(), 0, cell)
            }
            _ => return None,
        };
        let so = match self.game.tile(safe) {
            Tile::Flag => words::FLAG_IS_WRONG,
            _ => words::IS_SAFE,
        };
        let [number, other] = [number.into(), other.into()].map(Arg::Number);
        Some(scene.fill(phrase, &[number, other, Arg::Phrase(so)]))
    }
}
