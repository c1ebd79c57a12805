//! The command line's options for playing.

use std::path::PathBuf;

use clap::builder::ArgPredicate;
use clap::{Args, ValueEnum, value_parser};
use embedded_graphics::geometry::Size;
use jiff::civil::Date;
use pixel_puzzles::mines::Spec;
use pixel_puzzles::{Entry, Flood, GameKind, Language, Scaling, Settings, Style, Theme, sudoku};

use crate::files::{Source, display_name};
use crate::panel::{self, Colors, Look, Model};
use crate::values::{self, one_of};

const DEVICE: &str = "Simulated device";

#[derive(Debug, Args)]
pub(crate) struct Options {
    /// A Sudoku file, a minefield, a link or a puzzle of 81 cells; - reads standard input
    file: Option<PathBuf>,
    /// Taken only to be refused, as `clap` would call a second file a subcommand
    #[arg(hide = true)]
    more_files: Vec<PathBuf>,
    /// The board to play from a collection [default: ask; of minefields, the first]
    #[arg(
        long,
        value_name = "N",
        requires = "file",
        conflicts_with = "classroom"
    )]
    #[arg(value_parser = value_parser!(u32).range(1..))]
    pub(crate) puzzle: Option<u32>,
    /// Skip the menu: resume this game, or start one if there is none or --level is given
    #[arg(long, value_parser = one_of(&[("sudoku", GameKind::Sudoku), ("mines", GameKind::Mines)]))]
    pub(crate) game: Option<GameKind>,
    /// easy, medium, hard, expert or extreme; or beginner, intermediate, advanced, expert or COLSxROWS/MINES
    #[arg(long)]
    level: Option<String>,
    /// Pin chance: the first board is the one that `generate --seed S` prints
    #[arg(long, value_name = "S")]
    pub(crate) seed: Option<u64>,
    /// Play Sudoku under the classroom rules
    #[arg(long)]
    pub(crate) classroom: bool,
    /// Start in full screen
    #[arg(long)]
    pub(crate) fullscreen: bool,
    /// Where the save lives [default: the platform's data folder; in a script, nowhere]
    #[arg(long, value_name = "DIR")]
    pub(crate) data_dir: Option<PathBuf>,
    /// It is noon of this day [default: now; in a script, 2027-01-01]
    #[arg(long, value_name = "YYYY-MM-DD", value_parser = parse_date)]
    pub(crate) date: Option<Date>,
    /// Keep no journal, as a chip keeps none: no log, review, history or daily boards
    #[arg(long)]
    pub(crate) no_journal: bool,
    /// The address of the browser's edition, for shared links [default: none; a link starts at its #]
    #[arg(long, value_name = "URL")]
    pub(crate) site: Option<String>,
    /// Open no window, and run the commands in FILE, or with - those on standard input
    #[arg(long, value_name = "FILE")]
    pub(crate) script: Option<PathBuf>,

    /// A panel of this size, enlarged by whole steps [default: the window's; in a script, 800x640]
    #[arg(long, value_name = "WxH", value_parser = panel::parse_size, help_heading = DEVICE)]
    pub(crate) display: Option<Size>,
    /// The colour type that the games draw in
    #[arg(long, value_name = "TYPE", default_value = "rgb888", help_heading = DEVICE)]
    #[arg(default_value_if("look", ArgPredicate::IsPresent, "mono"))]
    pub(crate) colors: Colors,
    /// Show a two-tone panel as it really looks, with the gaps between its pixels
    #[arg(long, value_name = "PANEL", requires = "display", help_heading = DEVICE)]
    look: Option<Look>,
    /// What the device is played with
    #[arg(long, value_name = "KIND", default_value = "mouse", help_heading = DEVICE)]
    pub(crate) input: Input,
    /// The pixels that a fingertip covers [default: 20]
    #[arg(long, value_name = "PX", value_parser = value_parser!(u8).range(1..), help_heading = DEVICE)]
    pub(crate) finger: Option<u8>,
    /// No animation and no ticking seconds, as on e-paper
    #[arg(long, help_heading = DEVICE)]
    pub(crate) slow_panel: bool,

    #[command(flatten)]
    pub(crate) choices: Choices,
}

/// The settings that the command line overrides.
#[derive(Debug, Args)]
#[command(next_help_heading = "Settings (kept, as if chosen in the game)")]
pub(crate) struct Choices {
    /// How Sudoku digits are entered
    #[arg(long, value_parser = one_of(&[("picker", Entry::Picker), ("pad", Entry::Pad)]))]
    entry: Option<Entry>,
    /// How a minefield looks
    #[arg(long, value_parser = one_of(&[
        ("classic", Style::Classic),
        ("smileys", Style::Smileys),
        ("geometric", Style::Geometric),
        ("roman", Style::Roman),
        ("modern", Style::Modern),
    ]))]
    style: Option<Style>,
    /// How a minefield fills the display
    #[arg(long, value_parser = one_of(&[
        ("proportional", Scaling::Proportional),
        ("original", Scaling::Original),
        ("stretched", Scaling::Stretched),
    ]))]
    scaling: Option<Scaling>,
    /// How an empty region opens
    #[arg(long, value_parser = one_of(&[("animated", Flood::Animated), ("instant", Flood::Instant)]))]
    flood: Option<Flood>,
    /// How minefields are dealt: no-guess, hard or random
    #[arg(long, value_name = "KIND", value_parser = values::field_kind)]
    boards: Option<values::FieldKind>,
    /// The colours; light at first, but dark with --colors mono
    #[arg(long, value_parser = one_of(&[("light", Theme::Light), ("dark", Theme::Dark)]))]
    theme: Option<Theme>,
    /// The language; at first, the locale's
    #[arg(long, value_parser = one_of(&[("en", Language::English), ("es", Language::Spanish)]))]
    lang: Option<Language>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, ValueEnum)]
pub(crate) enum Input {
    /// A mouse and a keyboard
    Mouse,
    /// A touch panel: the mouse is a finger
    Touch,
    /// Four directions, A and B: Z and X are A and B
    Buttons,
    /// A knob with a push: the wheel and the arrows turn it, Enter pushes
    Encoder,
    /// A joystick with a push and no other button: the arrows and Enter
    FiveWay,
}

/// What `--level` means for the game that it goes with.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Level {
    Sudoku(sudoku::Level),
    Extreme,
    Mines(Spec),
}

impl Level {
    pub(crate) fn game(self) -> GameKind {
        match self {
            Self::Mines(_) => GameKind::Mines,
            _ => GameKind::Sudoku,
        }
    }
}

pub(crate) fn parse_date(text: &str) -> Result<Date, &'static str> {
    let date = Date::strptime("%F", text).ok();
    date.filter(|date| (1970..=9998).contains(&date.year()))
        .ok_or("it takes a day from 1970 to 9998, as in 2027-03-01")
}

impl Options {
    pub(crate) fn source(&self) -> Option<Source> {
        self.file.as_deref().map(Source::of_argument)
    }

    pub(crate) fn model(&self) -> Model {
        Model {
            colors: self.colors,
            is_simulated: self.display.is_some(),
            look: self.look,
        }
    }

    /// Checks the options against each other, which gives `--level` its meaning.
    pub(crate) fn check(&self) -> Result<Option<Level>, String> {
        if let (Some(first), [second, ..]) = (&self.file, &self.more_files[..]) {
            let [first, second] = [first, second].map(|path| display_name(path));
            return Err(format!(
                "one FILE is played at a time, but both {first:?} and {second:?} were given"
            ));
        }
        let source = self.source();
        if source == Some(Source::StandardInput) && self.script.as_deref() == Some("-".as_ref()) {
            return Err("FILE and --script cannot both be standard input".into());
        }
        if self.look.is_some() && self.colors != Colors::Mono {
            return Err("--look is for --colors mono".into());
        }
        self.model().check(self.display.unwrap_or_default())?;
        let is_field = source.is_some_and(|source| source.is_field());
        let implied = match &self.file {
            _ if self.classroom => Some(GameKind::Sudoku),
            Some(_) if is_field => Some(GameKind::Mines),
            Some(_) => Some(GameKind::Sudoku),
            None => None,
        };
        if self
            .game
            .zip(implied)
            .is_some_and(|(named, implied)| named != implied)
        {
            let other = if self.classroom {
                "--classroom"
            } else {
                "FILE"
            };
            return Err(format!("--game and {other} are for different games"));
        }
        if is_field && self.level.is_some() {
            return Err("a minefield is one board, so it takes no --level".into());
        }
        let Some(text) = &self.level else {
            return Ok(None);
        };
        let level = match self.game.or(implied) {
            Some(GameKind::Mines) => values::mines_level(text).map(Level::Mines),
            Some(_) => match values::dealt_level(text) {
                Ok(None) if implied.is_some() => {
                    Err("a solved grid can be made into easy, medium, hard or expert".into())
                }
                dealt => dealt.map(|level| level.map_or(Level::Extreme, Level::Sudoku)),
            },
            None => match values::mines_level(text) {
                // An impossible size is the greater fault.
                Err(why) if text.contains('/') => Err(why),
                _ => return Err("--level needs --game, --classroom or a FILE".into()),
            },
        };
        level
            .map(Some)
            .map_err(|why| format!("invalid value {text:?} for --level: {why}"))
    }
}

impl Choices {
    pub(crate) fn apply(&self, mut settings: Settings) -> Settings {
        settings.entry = self.entry.unwrap_or(settings.entry);
        settings.style = self.style.unwrap_or(settings.style);
        settings.scaling = self.scaling.unwrap_or(settings.scaling);
        settings.flood = self.flood.unwrap_or(settings.flood);
        if let Some(kind) = self.boards {
            settings.no_guess = kind != values::FieldKind::Random;
            settings.hard_fields = kind == values::FieldKind::Hard;
        }
        settings.theme = self.theme.unwrap_or(settings.theme);
        settings.language = self.lang.unwrap_or(settings.language);
        settings
    }
}
