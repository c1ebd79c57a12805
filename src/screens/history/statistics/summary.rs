//! The figures of one series of games.

use heapless::Vec;

use super::median::Coarse;
use super::series::Series;
use crate::journal::{Ending, Journal, Outcome, Standing};

/// The points of a plot.
pub(super) const POINTS: u32 = 50;

/// The wins on each side of the comparison of the latest with those before, at least and at most.
const FEWEST_COMPARED: usize = 3;
const MOST_COMPARED: usize = 10;

/// Times in milliseconds, the oldest first.
pub(super) type Times = Vec<u32, { POINTS as usize }>;

#[derive(Default)]
pub(super) struct Summary {
    pub games: u32,
    pub wins: u32,
    /// The wins whose times count. All that is said of wins below is of these.
    pub timed: u32,
    /// The shortest win's time, and its game's number.
    pub best: Option<(u32, u32)>,
    pub median_ms: Option<u32>,
    /// Totals of the wins.
    pub three_bv: u64,
    pub ms: u64,
    pub hints: u64,
    /// The games that have a review's findings, and totals of these.
    pub reviewed: u32,
    pub mistakes: u64,
    pub needless_guesses: u64,
    /// The last wins.
    pub latest: Times,
    /// All the wins, as the means of equal runs of them.
    pub overall: Times,
}

/// An aid that ends the ranking can clear a field in no time.
fn is_timed(game: &Outcome) -> bool {
    game.ending == Ending::Won && game.standing != Standing::Hinted
}

impl Summary {
    pub fn of(series: Series, journal: Journal) -> Self {
        let games = || {
            (1..)
                .zip(journal.outcomes())
                .filter(|(_, game)| Series::of(game) == Some(series))
        };
        let (mut summary, mut coarse) = (Self::default(), Coarse::new());
        for (number, game) in games() {
            summary.add(number, &game);
            if is_timed(&game) {
                coarse.add(game.ms / 10);
            }
        }
        let Some(mut fine) = coarse.refine() else {
            return summary;
        };
        let (wins, points) = (
            u64::from(summary.timed),
            u64::from(summary.timed.min(POINTS)),
        );
        let mut runs = [(0u64, 0u64); POINTS as usize];
        for (index, (_, win)) in (0..).zip(games().filter(|(_, game)| is_timed(game))) {
            fine.add(win.ms / 10);
            let (total, count) = &mut runs[(index * points / wins) as usize];
            (*total, *count) = (*total + u64::from(win.ms), *count + 1);
            if index + points >= wins {
                summary.latest.push(win.ms).ok();
            }
        }
        let mean = |&(total, count): &(u64, u64)| Some(total.checked_div(count)? as u32);
        summary.overall = runs.iter().filter_map(mean).collect();
        summary.median_ms = Some(fine.median() * 10);
        summary
    }

    fn add(&mut self, number: u32, game: &Outcome) {
        self.games += 1;
        self.hints += u64::from(game.hints);
        if let Some(findings) = &game.findings {
            self.reviewed += 1;
            self.mistakes += u64::from(findings.mistakes);
            self.needless_guesses += u64::from(findings.needless_guesses);
        }
        self.wins += u32::from(game.ending == Ending::Won);
        if is_timed(game) {
            self.timed += 1;
            self.three_bv += u64::from(game.points);
            self.ms += u64::from(game.ms);
            self.best = Some(
                self.best
                    .unwrap_or((game.ms, number))
                    .min((game.ms, number)),
            );
        }
    }

    /// How many of the last wins are compared with as many before them, and by what percentage
    /// their median time is longer.
    pub fn change(&self) -> Option<(u32, i64)> {
        let count = (self.latest.len() / 2).min(MOST_COMPARED);
        if count < FEWEST_COMPARED {
            return None;
        }
        let mut runs = self
            .latest
            .rchunks_exact(count)
            .map(|run| i64::from(median(run)));
        let (last, before) = (runs.next()?, runs.next()?);
        let percent = (200 * last + before).checked_div(2 * before)? - 100;
        Some((count as u32, percent))
    }
}

/// Of up to [`POINTS`] times, and 0 of none.
pub(super) fn median(times: &[u32]) -> u32 {
    let mut sorted = Times::from_slice(times).unwrap_or_default();
    sorted.sort_unstable();
    let at = |index: usize| sorted.get(index).copied().unwrap_or(0);
    at(times.len().saturating_sub(1) / 2).midpoint(at(times.len() / 2))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::GameKind;
    use crate::journal::Fields;

    fn win(ms: u32) -> Outcome {
        let mut game = Outcome::new(GameKind::Mines, 0, Ending::Won);
        (game.ms, game.points, game.fields) = (ms, 20, Fields::NoGuess);
        game
    }

    fn summary(games: impl IntoIterator<Item = Outcome>) -> Summary {
        let mut bytes = std::vec::Vec::new();
        for game in games {
            game.write_records(None, &mut |piece| bytes.extend_from_slice(piece));
        }
        Summary::of(Series::of(&win(0)).unwrap(), Journal::new(&bytes))
    }

    #[test]
    fn only_first_tries_on_one_kind_of_field_count_and_only_wins_have_times() {
        let [mut lost, mut random, mut retry] = [100, 200, 300].map(win);
        (lost.ending, random.fields, retry.standing) =
            (Ending::Lost, Fields::Random, Standing::Retry);
        let summary = summary([
            win(9000),
            lost,
            random,
            retry,
            win(4000),
            win(60_000),
            win(7000),
        ]);
        assert_eq!((summary.games, summary.wins), (5, 4));
        assert_eq!(
            (summary.best, summary.median_ms),
            (Some((4000, 5)), Some(8000))
        );
        assert_eq!((summary.three_bv, summary.ms), (80, 80_000));
        assert_eq!(summary.latest, [9000, 4000, 60_000, 7000]);
        assert_eq!(summary.change(), None);
    }

    #[test]
    fn a_win_with_an_aid_counts_but_its_time_does_not() {
        let mut aided = win(1000);
        aided.standing = Standing::Hinted;
        let summary = summary([aided, win(9000)]);
        assert_eq!((summary.wins, summary.best), (2, Some((9000, 2))));
        assert_eq!((summary.median_ms, summary.ms), (Some(9000), 9000));
        assert_eq!(summary.latest, [9000]);
    }

    #[test]
    fn a_plot_has_the_last_wins_or_the_means_of_all() {
        let summary = summary((0..100).map(|index| win(200_000 - 1000 * index)));
        assert_eq!((summary.latest[0], summary.latest[49]), (150_000, 101_000));
        assert_eq!(
            (summary.overall[0], summary.overall[49]),
            (199_500, 101_500)
        );
        // 105.5 s against 115.5 s.
        assert_eq!(summary.change(), Some((10, -9)));
    }
}
