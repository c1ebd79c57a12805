//! The short result that a game leaves for good.

use heapless::Vec;

use super::record::{self, Kind};
use super::{Date, LocalTime, Log};
use crate::GameKind;
use crate::bytes::{Reader, Writer};

/// Ties an [`Outcome`] to its [`Log`], in any journal that they are merged into.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct GameId(pub(super) u64);

impl GameId {
    /// The bits below the time, which tell apart the games of one second.
    const SALT_BITS: u32 = 24;

    /// For a game that ended at `time`. Games of the same second need different `salt`.
    pub const fn new(time: LocalTime, salt: u32) -> Self {
        Self((time.seconds() as u64) << Self::SALT_BITS | (salt % (1 << Self::SALT_BITS)) as u64)
    }

    /// When the game ended.
    pub fn time(self) -> LocalTime {
        LocalTime::from_seconds((self.0 >> Self::SALT_BITS) as i64)
    }
}

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Ending {
    /// It was solved or cleared.
    Won,
    /// A mine was dug.
    Lost,
    /// The player asked for the solution.
    GivenUp,
    /// Another game took its place.
    Left,
}

impl Ending {
    const ALL: [Self; 4] = [Self::Won, Self::Lost, Self::GivenUp, Self::Left];

    /// `won`, `lost`, `given-up` or `left`.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::GivenUp => "given-up",
            Self::Left => "left",
        }
    }
}

/// Whether a win would be ranked, or else why not.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// It would.
    Ranked,
    /// The player was told something about the board.
    Hinted,
    /// The board came from outside.
    File,
    /// The player had seen the board before.
    Retry,
}

impl Standing {
    const ALL: [Self; 4] = [Self::Ranked, Self::Hinted, Self::File, Self::Retry];
}

/// How a minefield was dealt.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fields {
    /// It is a Sudoku, or came from a file or a save with no log.
    Unknown,
    /// Logic alone clears it.
    NoGuess,
    /// The mines fell anywhere.
    Random,
    /// Logic alone clears it, but not that of single numbers and pairs.
    Hard,
}

impl Fields {
    pub(super) const ALL: [Self; 4] = [Self::Unknown, Self::NoGuess, Self::Random, Self::Hard];
}

/// What the review of a game found, which outlasts its log.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Findings {
    /// Sudoku's wrong digits, or the mines that were dug.
    pub mistakes: u16,
    /// The moves that opened a cell not proved safe.
    pub guesses: u16,
    /// Those of them that were made while some cell was.
    pub needless_guesses: u16,
    /// The techniques behind its hints, stalls and needless guesses, each once.
    pub(crate) missed: Vec<u8, 8, u8>,
}

impl Findings {
    pub(crate) const NONE: Self = Self {
        mistakes: 0,
        guesses: 0,
        needless_guesses: 0,
        missed: Vec::new(),
    };

    /// Up to eight of the techniques behind the game's hints, stalls and needless guesses: for
    /// Sudoku the number of a method, and for Minesweeper that of a lesson.
    pub fn missed(&self) -> &[u8] {
        &self.missed
    }

    pub(crate) fn miss(&mut self, technique: u8) {
        if !self.missed.contains(&technique) {
            self.missed.push(technique).ok();
        }
    }

    fn read(reader: &mut Reader) -> Option<Self> {
        let mut findings = Self {
            mistakes: reader.u16()?,
            guesses: reader.u16()?,
            needless_guesses: reader.u16()?,
            missed: Vec::new(),
        };
        for _ in 0..reader.u8()? {
            findings.miss(reader.u8()?);
        }
        Some(findings)
    }

    fn write(&self, out: &mut Writer) {
        out.u16(self.mistakes);
        out.u16(self.guesses);
        out.u16(self.needless_guesses);
        out.u8(self.missed.len() as u8);
        out.bytes(&self.missed);
    }
}

/// A game that has ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Outcome {
    /// It leads to the [log](super::Journal::log), and tells [when](GameId::time) the game ended.
    pub id: GameId,
    /// Which game it was.
    pub game: GameKind,
    /// See [`Self::level_name`].
    pub level: u8,
    /// How it ended.
    pub ending: Ending,
    /// Whether it was ranked.
    pub standing: Standing,
    /// Whether it took a place among the winners.
    pub placed: bool,
    /// The day whose board it was, if it was a daily one.
    pub daily: Option<Date>,
    /// Whether that board was begun after its day.
    pub late: bool,
    /// Its clock.
    pub ms: u32,
    /// A won Sudoku's score, or a field's 3BV.
    pub points: u16,
    /// The hints that were taken.
    pub hints: u16,
    /// How a minefield was dealt.
    pub fields: Fields,
    /// A minefield's columns, rows and mines; zeros for Sudoku.
    pub size: (u8, u8, u16),
    /// A minefield's clicks, if they were counted.
    pub clicks: Option<u16>,
    /// `None` for a game that was [left](Ending::Left), or was too large to review as it ended.
    pub findings: Option<Findings>,
}

impl Outcome {
    /// The most bytes of its record's body.
    pub(super) const LEN: usize = 26 + 7 + 8;

    /// A ranked game with all its figures at zero, to be filled in.
    pub const fn new(game: GameKind, level: u8, ending: Ending) -> Self {
        Self {
            id: GameId(0),
            game,
            level,
            ending,
            standing: Standing::Ranked,
            placed: false,
            daily: None,
            late: false,
            ms: 0,
            points: 0,
            hints: 0,
            fields: Fields::Unknown,
            size: (0, 0, 0),
            clicks: None,
            findings: None,
        }
    }

    /// The level as scripts name it. Sudoku's count from 0: `easy`, `medium`, `hard`, `expert`,
    /// `extreme`, and `own` for several solutions. Minesweeper's: `beginner`, `intermediate`,
    /// `advanced`, `expert`, `9x9/10`, `30x16/99`, `custom`.
    pub fn level_name(&self) -> &'static str {
        let names: &[&str] = match self.game {
            GameKind::Sudoku => &["easy", "medium", "hard", "expert", "extreme", "own"],
            GameKind::Mines => &[
                "beginner",
                "intermediate",
                "advanced",
                "expert",
                "9x9/10",
                "30x16/99",
                "custom",
            ],
        };
        names.get(usize::from(self.level)).unwrap_or(&"other")
    }

    /// Hands `out` the records of this game, piece by piece, as the app would.
    pub fn write_records(&self, log: Option<Log>, out: &mut dyn FnMut(&[u8])) {
        if let Some(log) = log {
            let kind = if self.placed {
                Kind::WinnersLog
            } else {
                Kind::Log
            };
            record::write(out, kind, self.id, &[log.bytes()]);
        }
        let mut buffer = [0; Self::LEN];
        let mut body = Writer::new(&mut buffer);
        self.write(&mut body);
        let body = body.written().unwrap_or_default();
        record::write(out, Kind::Outcome, self.id, &[body]);
    }

    fn write(&self, out: &mut Writer) {
        let (columns, rows, mines) = self.size;
        out.bytes(&[self.game as u8, self.level, self.ending as u8]);
        out.bytes(&[self.standing as u8, self.placed.into(), self.late.into()]);
        out.u32(self.daily.map_or(u32::MAX, Date::days));
        out.u32(self.ms);
        out.u16(self.points);
        out.u16(self.hints);
        out.bytes(&[self.fields as u8, columns, rows]);
        out.u16(mines);
        out.u16(self.clicks.unwrap_or(u16::MAX));
        out.u8(self.findings.is_some().into());
        if let Some(findings) = &self.findings {
            findings.write(out);
        }
    }

    /// Bytes past the last known field are passed over, so a later release can add some.
    pub(super) fn read(id: GameId, body: &[u8]) -> Option<Self> {
        let reader = &mut Reader::new(body);
        Some(Self {
            id,
            game: reader.one_of(&GameKind::ALL)?,
            level: reader.u8()?,
            ending: reader.one_of(&Ending::ALL)?,
            standing: reader.one_of(&Standing::ALL)?,
            placed: reader.bool()?,
            late: reader.bool()?,
            daily: read_daily(reader)?,
            ms: reader.u32()?,
            points: reader.u16()?,
            hints: reader.u16()?,
            fields: reader.one_of(&Fields::ALL)?,
            size: (reader.u8()?, reader.u8()?, reader.u16()?),
            clicks: Some(reader.u16()?).filter(|&clicks| clicks != u16::MAX),
            findings: match reader.bool()? {
                true => Some(Findings::read(reader)?),
                false => None,
            },
        })
    }
}

pub(super) fn read_daily(reader: &mut Reader) -> Option<Option<Date>> {
    let days = reader.u32()?;
    Some((days != u32::MAX).then(|| Date::from_days(days)))
}
