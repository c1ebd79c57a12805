//! `generate mines`.

use std::io::Write;

use anyhow::{Context, Result};
use clap::Args;
use clap::error::ErrorKind;
use pixel_puzzles::daily;
use pixel_puzzles::journal::Date;
use pixel_puzzles::mines::{Boards, Cell, Game, HardDealer, Move, Odds, Slot, Spec, Status};

use super::{Series, WRITING};
use crate::files::Field;
use crate::values::{self, FieldKind};

#[derive(Debug, Args)]
pub(crate) struct Fields {
    /// beginner, intermediate, advanced, expert or COLSxROWS/MINES
    #[arg(long, value_parser = values::mines_level, required_unless_present = "daily")]
    level: Option<Spec>,
    /// That day's field, whatever the seed; with --count, those of the next days too
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = values::day, conflicts_with_all = ["level", "first", "boards"])]
    daily: Option<Date>,
    #[command(flatten)]
    series: Series,
    /// The cell dug first, counting from 1 [default: the centre]
    #[arg(long, value_name = "ROW,COL", value_parser = values::cell)]
    first: Option<Cell>,
    /// no-guess, hard or random
    #[arg(long, value_name = "KIND", default_value = "no-guess", value_parser = values::field_kind)]
    boards: FieldKind,
}

impl Fields {
    pub(super) fn print(&self, out: &mut dyn Write) -> Result<()> {
        for (index, date) in self.series.days(self.daily).enumerate() {
            let gap = if index > 0 { "\n" } else { "" };
            let dealt = daily::minefield(date).finish();
            let field = Field::new(dealt.spec(), Some(dealt.first()), |cell| {
                dealt.is_mine(cell)
            });
            write!(out, "{gap}{field}").context(WRITING)?;
        }
        self.level
            .map_or(Ok(()), |level| self.print_series(level, out))
    }

    fn print_series(&self, level: Spec, out: &mut dyn Write) -> Result<()> {
        let first = first_cell(level, self.first).unwrap_or_else(|usage| usage.exit());
        let mut slots = vec![Slot::EMPTY; level.cells()];
        let (mut game, mut odds) = (Game::new(&mut slots), Odds::new());
        if self.boards == FieldKind::Random {
            game.set_boards(Boards::Random);
        }
        for (index, seed) in self.series.seeds().enumerate() {
            game.start(level, seed)?;
            game.play(Move::Dig(first))?;
            let mut hard = (self.boards == FieldKind::Hard).then(HardDealer::new);
            while game.status() == Status::Dealing {
                match &mut hard {
                    Some(dealer) => dealer.deal(&mut game, &mut odds),
                    None => game.deal(),
                }
            }
            let field = Field::new(level, Some(first), |cell| game.is_mine(cell));
            let gap = if index > 0 { "\n" } else { "" };
            let warning = match hard {
                _ if game.may_need_guess() => "; may need a guess\n",
                Some(dealer) if dealer.fell_short() => "; no hard field was found\n",
                _ => "",
            };
            write!(out, "{gap}{warning}{field}").context(WRITING)?;
        }
        Ok(())
    }
}

fn first_cell(spec: Spec, chosen: Option<Cell>) -> Result<Cell, clap::Error> {
    let (rows, columns) = (spec.rows(), spec.columns());
    match chosen {
        None => Ok(Cell::new(rows / 2, columns / 2)),
        Some(cell) if cell.row < rows && cell.column < columns => Ok(cell),
        Some(_) => Err(clap::Error::raw(
            ErrorKind::ValueValidation,
            format!("--first is outside the field, whose last cell is {rows},{columns}\n"),
        )),
    }
}
