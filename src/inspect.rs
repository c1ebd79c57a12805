//! A read-only view of an [`App`], for simulators and tests.
//!
//! **Unstable:** anything here may change in any release. Rows and columns count from 0.

use core::fmt::{self, Display, Formatter};

use embedded_graphics::geometry::Point;
use embedded_graphics::primitives::Rectangle;
use heapless::String;

use crate::profile::Ranking;
use crate::screens::layout::Scene;
use crate::screens::{Page, Target};
use crate::{App, GameKind};

const LEVELS: [&str; Ranking::COUNT] = [
    "easy",
    "medium",
    "hard",
    "expert",
    "beginner",
    "intermediate",
    "advanced",
    "expert",
    "custom",
];
const SETTINGS: [&str; 8] = [
    "lang", "theme", "entry", "style", "scaling", "flood", "boards", "marks",
];

/// The name of a target, such as `cell:1,1`. In names, rows and columns count from 1.
#[derive(Clone, Copy)]
pub struct Name {
    target: Target,
    page: Page,
    game: GameKind,
}

fn game_name(game: GameKind) -> &'static str {
    match game {
        GameKind::Sudoku => "sudoku",
        GameKind::Mines => "mines",
    }
}

impl Name {
    fn new(app: &App, target: Target) -> Self {
        let screen = app.screens.shell.screen;
        Self {
            target,
            page: screen.page,
            game: screen.game,
        }
    }

    fn field(self, field: u8) -> &'static str {
        let names: &[&str] = match self.page {
            Page::Settings => &SETTINGS,
            Page::Custom => &["columns", "rows", "mines"],
            Page::Collection => &["puzzle"],
            _ => &["table"],
        };
        names.get(usize::from(field)).unwrap_or(&"")
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let name = match self.target {
            Target::Cell(spot) => return write!(f, "cell:{},{}", spot.row + 1, spot.column + 1),
            Target::Pick(_, digit) => return write!(f, "pick:{digit}"),
            Target::Digit(digit) => return write!(f, "digit:{digit}"),
            Target::Key(key) => return write!(f, "key:{}", key + 1),
            Target::Level(level) => {
                return write!(f, "level:{}", LEVELS[Ranking::of(self.game, level).index()]);
            }
            Target::Continue(game) => return write!(f, "resume:{}", game_name(game)),
            Target::Field(field) => return write!(f, "field:{}", self.field(field)),
            Target::Adjust(field, steps) => {
                let way = ["much-less", "less", "", "more", "much-more"].get((steps + 2) as usize);
                return write!(f, "{}:{}", way.unwrap_or(&""), self.field(field));
            }
            Target::Play(game) => game_name(game),
            Target::Ok => "ok",
            Target::Back => "back",
            Target::Menu => "menu",
            Target::Resume => "resume",
            Target::New => "new",
            Target::Help => "help",
            Target::Home => "home",
            Target::Quit => "quit",
            Target::FullScreen => "fullscreen",
            Target::Classroom => "classroom",
            Target::Winners => "winners",
            Target::Settings => "settings",
            Target::Clear => "clear",
            Target::Custom => "level:custom",
            Target::File => "file",
            Target::Bar(true) => "bar:down",
            Target::Bar(false) => "bar:across",
            Target::Notice => "notice",
            Target::Hint => "hint",
            Target::Erase => "erase",
            Target::Notes => "notes",
            Target::Undo => "undo",
            Target::Redo => "redo",
            Target::Entry => "entry",
            Target::Errors => "errors",
            Target::Missing => "missing",
            Target::Verify => "verify",
            Target::Face => "face",
            Target::FlagMode => "flags",
            Target::Retry => "retry",
            Target::Stop => "stop",
        };
        f.write_str(name)
    }
}

#[inline(never)]
fn with_scene<T>(app: &App, look: impl FnOnce(&Scene) -> T) -> T {
    let mut scene = app.screens.blank_scene();
    app.screens.lay_out(&mut scene);
    look(&scene)
}

/// Whether a game is being dealt or animated.
pub fn is_busy(app: &App) -> bool {
    let mut games = GameKind::ALL
        .iter()
        .filter_map(|&kind| app.screens.games.get(kind));
    games.any(|game| game.is_animating() || game.due(&app.screens.shell) == Some(0))
}

/// Whether anything on this screen does not fit its place.
pub fn is_cramped(app: &App) -> bool {
    with_scene(app, |scene| scene.cramped)
}

/// The name of the screen on show, or of the one behind a dialog.
pub fn screen(app: &App) -> &'static str {
    let screen = app.screens.shell.main_screen();
    match screen.page {
        Page::Home => "menu",
        Page::Board => game_name(screen.game),
        Page::Levels | Page::AnswerKey => "levels",
        Page::Menu => "pause",
        Page::Settings => "settings",
        Page::Help => "help",
        Page::Winners(..) => "winners",
        Page::Name(..) => "name",
        Page::Collection => "collection",
        Page::Custom => "custom",
        Page::Dealing => "dealing",
        Page::Classroom => "classroom",
        Page::Confirm(_) | Page::Alert => "dialog",
    }
}

/// The text of the notice, hint, result or dialog on show.
pub fn notice(app: &App) -> Option<String<256>> {
    with_scene(app, |scene| {
        scene.picture.read(scene.notice?).try_into().ok()
    })
}

/// Where the d-pad's cursor is.
pub fn focus(app: &App) -> Option<Name> {
    let screen = app.screens.shell.screen;
    let on_board = app.screens.game().filter(|_| screen.page == Page::Board);
    let target = with_scene(app, |scene| scene.focus(screen.focus))
        .or(on_board.map(|game| Target::Cell(game.cursor())));
    Some(Name::new(app, target?))
}

/// Visits all that can be pressed now.
pub fn targets(app: &App, visit: &mut dyn FnMut(Name, Rectangle)) {
    with_scene(app, |scene| {
        for index in 0..scene.picture.len() {
            match scene.target(index) {
                Some((Target::Cell(_), area)) => {
                    scene.picture.lattice.each(&area, &mut |spot, cell| {
                        let middle = Point::new(cell.x + cell.w / 2, cell.y + cell.h / 2);
                        if matches!(
                            scene.hit(middle),
                            Some((Target::Cell(_) | Target::Pick(..), _))
                        ) {
                            visit(Name::new(app, Target::Cell(spot)), cell.into());
                        }
                    })
                }
                // A sentence that stands in for the hint's button is listed only if it hides it.
                Some((target, area))
                    if target != Target::Notice && scene.find(target) == Some(index) =>
                {
                    visit(Name::new(app, target), area.into());
                }
                _ => {}
            }
        }
    });
}

/// A place in a table of winners.
pub struct WinnerView {
    /// As entered.
    pub name: String<16>,
    /// The time taken.
    pub ms: u32,
    /// Sudoku's score, or a field's 3BV.
    pub score: u16,
}

/// Visits each winner with its game and level, best first.
pub fn winners(app: &App, visit: &mut dyn FnMut(GameKind, &'static str, WinnerView)) {
    let mut ranking = Ranking::CUSTOM;
    for level in LEVELS {
        ranking = ranking.turned(true);
        for winner in app.screens.shell.profile.table(ranking).winners() {
            let name = winner
                .name
                .latin1()
                .iter()
                .map(|&code| char::from(code))
                .collect();
            visit(
                ranking.game(),
                level,
                WinnerView {
                    name,
                    ms: winner.ms,
                    score: winner.points,
                },
            );
        }
    }
}

#[cfg(feature = "sudoku-lean")]
pub use sudoku_view::{SudokuView, sudoku};

#[cfg(feature = "sudoku-lean")]
mod sudoku_view {
    use crate::App;
    use crate::sudoku::{CellSet, Game, Step};

    /// The Sudoku being played.
    pub struct SudokuView<'a> {
        /// Its cells and notes.
        pub game: &'a Game,
        /// In the classroom, not before the board is verified.
        pub won: bool,
        /// Its clock.
        pub seconds: u32,
        /// The score if it were finished now.
        pub score: u32,
        /// The cells marked as wrong.
        pub red: CellSet,
        /// Whether the missing numbers show.
        pub missing_shown: bool,
        /// The hint on show.
        pub hint: Option<Step>,
    }

    /// `None` until there is a game.
    pub fn sudoku<'a>(app: &'a App) -> Option<SudokuView<'a>> {
        let sitting = app.screens.games.sudoku.sitting.as_ref()?;
        let seconds = sitting.round.seconds();
        Some(SudokuView {
            game: &sitting.game,
            won: sitting.round.over,
            seconds,
            score: sitting.game.score(seconds).total(),
            red: sitting.red,
            missing_shown: sitting.missing_shown,
            hint: sitting.hint,
        })
    }
}

#[cfg(feature = "mines-lean")]
pub use mines_view::{MinesView, mines};

#[cfg(feature = "mines-lean")]
mod mines_view {
    use heapless::Vec;

    use crate::App;
    use crate::mines::{Cell, Game, Hint};
    use crate::paint::Spot;

    /// The minefield being played.
    pub struct MinesView<'a> {
        /// Its cells.
        pub game: &'a Game<'a>,
        /// Its clock.
        pub seconds: u32,
        /// The cells lit by a chord that lacks flags.
        pub lit: Vec<Cell, 8>,
        /// The hint on show.
        pub hint: Option<Hint>,
    }

    /// `None` until there is a game.
    pub fn mines<'a>(app: &'a App) -> Option<MinesView<'a>> {
        let screen = &app.screens.games.mines;
        let (seconds, spec) = (screen.round?.seconds(), screen.game.spec()?);
        let spots = (0..spec.rows())
            .flat_map(|row| (0..spec.columns()).map(move |column| Spot { row, column }));
        let lit = spots
            .filter(|&spot| screen.is_lit(spot))
            .map(|spot| Cell::new(spot.row, spot.column));
        Some(MinesView {
            game: &screen.game,
            seconds,
            lit: lit.take(8).collect(),
            hint: screen.hint,
        })
    }
}
