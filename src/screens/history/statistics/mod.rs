//! How the player does at a level: the figures, and a plot of the times.

mod chart;
mod facts;
mod median;
mod series;
mod summary;

use heapless::Vec;

use super::chips;
use crate::journal::Journal;
use crate::paint::{Emphasis, Text};
use crate::screens::games::Games;
use crate::screens::layout::{Column, Scene};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};
use series::{Played, Series};
use summary::{POINTS, Summary};

/// The fields.
const LEVEL: u8 = 0;
const RANGE: u8 = 1;

/// The buttons for the kinds of field.
const KIND: &str = "fields";

/// A change of fewer percent is no trend.
const STEADY: i64 = 3;

#[derive(Default)]
pub(crate) struct Statistics {
    played: Played,
    /// `None` stands for the one last played, until the journal is read.
    series: Option<Series>,
    summary: Summary,
    plots_all: bool,
}

impl Statistics {
    pub fn read(&mut self, journal: Journal) {
        self.played.read(journal);
        self.series = self.series.or(self.played.last());
        if let Some(series) = self.series {
            self.summary = Summary::of(series, journal);
        }
    }

    fn lay_out_choices(&self, series: Series, games: &Games, column: &mut Column) {
        let is_wide = column.width() >= 19 * column.scene.metrics.font.height();
        let title = series.level.title(games, column.scene, is_wide);
        column.stepper(LEVEL, title, None);
        let kinds = self.played.at(series.level).filter_map(|(kind, other)| {
            let name = column.scene.say(other.fields_name()?);
            Some((
                Target::Nth(KIND, kind),
                name,
                Emphasis::On.when(other == series),
            ))
        });
        let kinds: Vec<_, 4> = kinds.collect();
        chips::lay_out(column, &kinds);
    }

    fn lay_out_range(&self, column: &mut Column) {
        let text = match self.plots_all {
            true => column.scene.say(words::STATISTICS_ALL_WINS),
            false => column
                .scene
                .fill(words::STATISTICS_LAST_WINS, &[Arg::Number(POINTS)]),
        };
        column.button(Target::Field(RANGE), text, Emphasis::Quiet);
    }

    fn trend(&self, scene: &mut Scene) -> Text {
        let Some((wins, percent)) = self.summary.change() else {
            return scene.say(words::STATISTICS_TOO_FEW);
        };
        let sentence = match percent {
            _ if percent <= -STEADY => words::STATISTICS_FASTER,
            STEADY.. => words::STATISTICS_SLOWER,
            _ => words::STATISTICS_STEADY,
        };
        scene.fill(
            sentence,
            &[wins, percent.unsigned_abs().min(999) as u32].map(Arg::Number),
        )
    }
}

impl Page for Statistics {
    const FIELDS: &'static [&'static str] = &["table", "range"];

    fn open(&mut self, shell: &mut Shell, _: &mut Games, _: u32) {
        self.series = None;
        shell.journal.ask();
    }

    fn lay_out(&self, shell: &Shell, games: &Games, scene: &mut Scene) {
        let mut column = Column::new(scene, 30, shell.view.top);
        column.heading(column.scene.say(words::STATISTICS), true);
        let Some(series) = self.series else {
            column.paragraph(column.scene.say(words::HISTORY_EMPTY));
            return column.finish();
        };
        let (summary, game) = (&self.summary, series.level.game);
        self.lay_out_choices(series, games, &mut column);
        facts::lay_out(&mut column, summary, game);
        if summary.timed > 1 {
            let times = if self.plots_all {
                &summary.overall
            } else {
                &summary.latest
            };
            chart::lay_out(&mut column, times, game);
        }
        if summary.timed > POINTS {
            self.lay_out_range(&mut column);
        }
        let trend = self.trend(column.scene);
        column.paragraph(trend);
        // The arrows stay under the finger, whatever a level has to show.
        column.skip(shell.metrics.page.h);
        column.finish();
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        let (Action::Press(target, _), Some(series)) = (action, &mut self.series) else {
            return Next::Pass;
        };
        match target {
            Target::Field(LEVEL) => *series = self.played.next_level(*series, true),
            Target::Adjust(LEVEL, steps) => *series = self.played.next_level(*series, steps > 0),
            Target::Field(RANGE) | Target::Adjust(RANGE, _) => self.plots_all = !self.plots_all,
            Target::Nth(KIND, wanted) => {
                let kind = self
                    .played
                    .at(series.level)
                    .find(|&(kind, _)| kind == wanted);
                *series = kind.map_or(*series, |(_, other)| other);
            }
            _ => return super::follow(target),
        }
        shell.journal.ask();
        Next::Stay
    }
}
