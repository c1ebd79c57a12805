//! What scripts call each target. These names are released.

use core::fmt::{self, Display, Formatter};

use crate::App;
use crate::paint::Spot;
use crate::screens::{PageId, Setting, Target};

/// The name of a target, such as `cell:1,1`. In names, rows and columns count from 1.
#[derive(Clone, Copy)]
pub struct Name {
    target: Target,
    /// The name of the level, game or field that the target is about.
    about: &'static str,
}

impl Name {
    /// That of a cell of the game, however the board is turned.
    pub(super) fn of_cell(cell: Spot) -> Self {
        Self {
            target: Target::Cell(cell),
            about: "",
        }
    }

    pub(super) fn new(app: &App, target: Target) -> Self {
        let screens = &app.screens;
        let view = screens.shell.view;
        let target = match target {
            #[cfg(feature = "mines-lean")]
            Target::Cell(spot)
                if screens.shell.is_playing(crate::GameKind::Mines)
                    && screens.games.mines.turned(&screens.shell).is_so() =>
            {
                Target::Cell(spot.turned())
            }
            other => other,
        };
        let about = match target {
            Target::Play(kind) | Target::Continue(kind) | Target::Lesson(kind, _) => {
                screens.games.get(kind).map(|game| game.descriptor().slug.0)
            }
            Target::Level(level) => {
                let tier = screens
                    .game()
                    .and_then(|game| game.descriptor().tier(level));
                tier.map(|tier| tier.slug.0)
            }
            Target::Field(field) | Target::Adjust(field, _) => match view.page {
                PageId::Settings => Setting::with_tag(field).map(|setting| setting.slug().0),
                page => page.fields().get(usize::from(field)).copied(),
            },
            _ => None,
        };
        Self {
            target,
            about: about.unwrap_or_default(),
        }
    }
}

impl Display for Name {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let about = self.about;
        match self.target {
            Target::Cell(spot) => write!(f, "cell:{},{}", spot.row + 1, spot.column + 1),
            Target::Pick(_, digit) => write!(f, "pick:{digit}"),
            Target::Key(key) => write!(f, "key:{}", key + 1),
            Target::Level(_) => write!(f, "level:{about}"),
            Target::Play(_) => f.write_str(about),
            Target::Continue(_) => write!(f, "resume:{about}"),
            Target::Field(_) => write!(f, "field:{about}"),
            Target::Adjust(_, ..-1) => write!(f, "much-less:{about}"),
            Target::Adjust(_, -1) => write!(f, "less:{about}"),
            Target::Adjust(_, 2..) => write!(f, "much-more:{about}"),
            Target::Adjust(..) => write!(f, "more:{about}"),
            Target::Bar(true) => f.write_str("bar:down"),
            Target::Bar(false) => f.write_str("bar:across"),
            Target::Lesson(_, lesson) => write!(f, "lesson:{about}-{}", lesson + 1),
            Target::Open(page) => f.write_str(page.slug()),
            #[cfg(feature = "sudoku-lean")]
            Target::Sudoku(target) => target.fmt(f),
            #[cfg(feature = "mines-lean")]
            Target::Mines(target) => target.fmt(f),
            #[cfg(feature = "full")]
            Target::Own(name) => f.write_str(name),
            #[cfg(feature = "full")]
            Target::Nth(name, number) => write!(f, "{name}:{number}"),
            Target::Ok => f.write_str("ok"),
            Target::Back => f.write_str("back"),
            Target::Menu => f.write_str("menu"),
            Target::Resume => f.write_str("resume"),
            Target::New => f.write_str("new"),
            Target::Home => f.write_str("home"),
            Target::Quit => f.write_str("quit"),
            Target::FullScreen => f.write_str("fullscreen"),
            Target::Clear => f.write_str("clear"),
            Target::Try => f.write_str("try"),
            Target::Show => f.write_str("show"),
            Target::Next => f.write_str("next"),
            Target::File => f.write_str("file"),
            Target::Share => f.write_str("share"),
            Target::Export => f.write_str("export"),
            Target::Import => f.write_str("import"),
            Target::Notice => f.write_str("notice"),
            Target::Hint => f.write_str("hint"),
            Target::Erase => f.write_str("erase"),
            Target::Undo => f.write_str("undo"),
            Target::Redo => f.write_str("redo"),
            Target::Why => f.write_str("why"),
            Target::Stop => f.write_str("stop"),
            Target::Previous => f.write_str("previous"),
        }
    }
}

#[cfg(all(test, feature = "sudoku-lean", feature = "mines-lean"))]
mod tests {
    use super::*;
    use crate::GameKind;
    use crate::screens::mines::MinesTarget as M;
    use crate::screens::sudoku::SudokuTarget as S;

    fn names(about: &'static str, targets: &[Target]) -> String {
        let names = targets
            .iter()
            .map(|&target| Name { target, about }.to_string());
        names.collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn released_targets_keep_their_names() {
        use Target::*;
        assert_eq!(
            names(
                "",
                &[
                    Ok, Back, Menu, Resume, New, Home, Quit, FullScreen, Clear, Try, Show, Next,
                    File, Share, Export, Import, Notice, Hint, Erase, Undo, Redo, Why, Stop,
                    Previous
                ]
            ),
            "ok back menu resume new home quit fullscreen clear try show next \
             file share export import notice hint erase undo redo why stop previous"
        );
        let pages = [
            PageId::Help,
            PageId::Classroom,
            PageId::Winners,
            PageId::Settings,
            PageId::Learn,
            PageId::Primer,
        ];
        assert_eq!(
            names("", &pages.map(Open)),
            "help classroom winners settings learn primer"
        );
        let sudoku = [
            S::Digit(5),
            S::Notes,
            S::Entry,
            S::Errors,
            S::Missing,
            S::Verify,
            S::Fill,
            S::Restart,
            S::Solution,
        ];
        assert_eq!(
            names("", &sudoku.map(Sudoku)),
            "digit:5 notes entry errors missing verify fill restart solution"
        );
        let mines = [
            M::Face,
            M::FlagMode,
            M::Retry,
            M::Odds,
            M::Zoom(true),
            M::Zoom(false),
        ];
        assert_eq!(
            names("", &mines.map(Mines)),
            "face flags retry odds zoom-in zoom-out"
        );
        let spot = Spot { row: 0, column: 2 };
        assert_eq!(
            names(
                "",
                &[Cell(spot), Pick(spot, 4), Key(0), Bar(true), Bar(false)]
            ),
            "cell:1,3 pick:4 key:1 bar:down bar:across"
        );
        let game = GameKind::Mines;
        assert_eq!(
            names("mines", &[Play(game), Continue(game), Lesson(game, 0)]),
            "mines resume:mines lesson:mines-1"
        );
        assert_eq!(names("easy", &[Level(0)]), "level:easy");
        assert_eq!(
            names(
                "rows",
                &[
                    Field(1),
                    Adjust(1, -2),
                    Adjust(1, -1),
                    Adjust(1, 1),
                    Adjust(1, 2)
                ]
            ),
            "field:rows much-less:rows less:rows more:rows much-more:rows"
        );
    }
}
