//! What scripts call each target.

use core::fmt::{self, Display, Formatter, Write};

use crate::App;
use crate::screens::{Setting, Target};

/// The name of a target, such as `cell:1,1`. In names, rows and columns count from 1.
#[derive(Clone, Copy)]
pub struct Name {
    target: Target,
    /// The name of the level, game or field that the target is about.
    about: &'static str,
}

impl Name {
    pub(super) fn new(app: &App, target: Target) -> Self {
        let screens = &app.screens;
        let target = match (target, screens.game()) {
            (Target::Cell(spot), Some(game)) if game.is_turned(&screens.shell) => {
                Target::Cell(spot.turned())
            }
            _ => target,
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
            Target::Field(field) | Target::Adjust(field, _) => match super::screen(app) {
                "settings" => Setting::with_tag(field).map(|setting| setting.slug().0),
                "custom" => ["columns", "rows", "mines"]
                    .get(usize::from(field))
                    .copied(),
                "collection" => Some("puzzle"),
                _ => Some("table"),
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
            Target::Zoom(true) => f.write_str("zoom-in"),
            Target::Zoom(false) => f.write_str("zoom-out"),
            Target::FlagMode => f.write_str("flags"),
            other => write!(AsScript(f), "{other:?}"),
        }
    }
}

/// Writes `Digit(5)` as `digit:5`.
struct AsScript<'a, 'b>(&'a mut Formatter<'b>);

impl Write for AsScript<'_, '_> {
    fn write_str(&mut self, text: &str) -> fmt::Result {
        text.chars().try_for_each(|character| match character {
            '(' => self.0.write_char(':'),
            ')' => Ok(()),
            _ => self.0.write_char(character.to_ascii_lowercase()),
        })
    }
}
