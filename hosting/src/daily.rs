//! A day's result as a line to pass on. It spoils nothing: the board is in its link.

use pixel_puzzles::daily::{self, Win};
use pixel_puzzles::{GameKind, Language};
use pixel_puzzles_formats::{Field, Link};

use crate::words::clock_time;
use crate::{Platform, Session, say};

impl<P: Platform> Session<P> {
    pub(crate) fn share_daily(&mut self) {
        if let Some(win) = self.app.daily_to_share() {
            let (line, link) = tell(&win, self.language());
            let text = format!("{line}\n{}{link}", self.platform.site());
            self.platform.copy(text);
        }
    }
}

/// The board is dealt again, as it may have been won long ago.
fn tell(win: &Win, language: Language) -> (String, Link) {
    let (name, about, link) = match win.game {
        GameKind::Mines => {
            let dealt = daily::minefield(win.date).finish();
            let (spec, name) = (dealt.spec(), say!(language, "Minesweeper", "Buscaminas"));
            let size = format!("{}×{}/{}", spec.columns(), spec.rows(), spec.mines());
            let field = Field::new(spec, Some(dealt.first()), |cell| dealt.is_mine(cell));
            (name, Some(size), Link::Mines(field))
        }
        _ => {
            let puzzle = daily::sudoku(win.date).finish();
            let hardest = puzzle.rating().map(|rating| {
                let step = rating.method().title(language);
                say!(language, "hardest step {step}", "paso más difícil: {step}")
            });
            ("Sudoku".into(), hardest, Link::Sudoku(*puzzle.givens()))
        }
    };
    let help = match win.hints {
        0 if win.is_aided => say!(language, "with aids", "con ayudas"),
        0 => say!(language, "no hints", "sin pistas"),
        1 => say!(language, "1 hint", "1 pista"),
        hints => say!(language, "{hints} hints", "{hints} pistas"),
    };
    let retry = say!(language, "not at the first try", "no a la primera");
    let parts = [
        Some(clock_time(win.ms / 1000)),
        Some(help),
        win.is_retry.then_some(retry),
        about,
    ];
    let parts: Vec<_> = parts.into_iter().flatten().collect();
    (format!("{name} {}: {}", win.date, parts.join(", ")), link)
}
