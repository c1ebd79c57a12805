//! Makes the most of a forcing net: no link that it can do without, and every candidate that the
//! same links refute.

use super::{Argument, Candidate, Link, Need, Proof, Subject};
use crate::sudoku::band;
use crate::sudoku::candidates::Candidates;

impl Proof {
    /// Drops the links of a net whose work others do as well, the latest first.
    pub(super) fn drop_spare_links(&mut self) {
        let Argument::Net(supposed) = self.argument else {
            return;
        };
        for spare in (0..self.links.len().saturating_sub(1)).rev() {
            let Some(forced) = self.links[spare].forced else {
                continue;
            };
            let mut later = self.links.iter().enumerate().skip(spare + 1);
            let is_needed = later.any(|(index, &link)| {
                let earlier = self.links.iter().take(index).filter_map(|link| link.forced);
                let others = earlier.filter(|&one| one != forced).chain([supposed]);
                let mut its_victims = self.ruled_out(link).filter(|&one| forced.rivals(one));
                its_victims.any(|option| !others.clone().any(|other| other.rivals(option)))
            });
            if !is_needed {
                self.links.remove(spare);
            }
        }
    }

    /// Makes a net also remove `suspect`, if that leads its needs to a contradiction too. Returns
    /// how many needs it looked at.
    pub(super) fn try_against(&mut self, suspect: Candidate) -> u32 {
        let mut board = self.board.clone();
        board.place(suspect.cell, suspect.digit);
        let (mut looks, mut placed) = (0, true);
        while core::mem::take(&mut placed) {
            for &Link { need, .. } in &self.links {
                looks += 1;
                let options = need.options(&board);
                if options == 0 && !is_met(need, &board) {
                    self.removes.insert(suspect);
                    return looks;
                } else if band::count(options) == 1
                    && let Some(single) = need.first_of(options)
                {
                    board.place(single.cell, single.digit);
                    placed = true;
                }
            }
        }
        looks
    }
}

fn is_met(need: Need, board: &Candidates) -> bool {
    match need.subject() {
        Subject::Cell(cell) => !board.open().contains(cell),
        Subject::Digit(house, digit) => board.holders(digit).positions(house) != 0,
    }
}

#[cfg(test)]
mod tests {
    use crate::sudoku::{Method, Puzzle};

    #[test]
    fn each_link_of_a_net_is_named_as_the_cause_of_a_later_one() {
        let grids = [
            ".....7..65...6.8.......49..843.5..9...5...7....9.8.....2.1.5..3....2......73....1",
            ".3.97...8..1..39.78....52......3.5......8.7.......2.93.4....8..5.7.9..2.3....4...",
            ".....386...4.6..2..5...7............1.3..2....7....3.9......2.56..4..73..823.....",
        ];
        let steps = grids
            .iter()
            .flat_map(|grid| Puzzle::new(&grid.parse().unwrap()).unwrap().path());
        let nets = Vec::from_iter(steps.filter(|proof| proof.method() == Method::ForcingNet));
        assert!(nets.len() >= 3);
        for net in &nets {
            let links = net.links.iter().enumerate();
            let causes = links.flat_map(|(index, &link)| {
                net.ruled_out(link)
                    .map(move |gone| net.culprit(index, gone).unwrap())
            });
            let causes = Vec::from_iter(causes);
            assert!(
                net.links
                    .iter()
                    .filter_map(|link| link.forced)
                    .all(|one| causes.contains(&one)),
                "{net:?}"
            );
        }
    }
}
