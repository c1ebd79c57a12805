//! Puts the look of a cell into words.

use core::fmt::{self, Display, Formatter, Write};

use crate::GameKind;
use crate::paint::Spot;
use crate::paint::minefield::{Face, Light, TileLook};
use crate::paint::square::{Markup, Reading, Square, Wash};
use crate::text::{Arg, Language, Phrase, characters, compose, words};

/// How a cell of either game looks.
#[derive(Clone, Copy)]
pub(crate) enum CellLook {
    Square(Square),
    /// With its chance of a mine in percent, if that shows.
    Tile(TileLook, Option<u8>),
}

impl CellLook {
    pub fn has_cursor(self) -> bool {
        match self {
            Self::Square(square) => square.reading().has(Square::CURSOR),
            Self::Tile(tile, _) => tile.has_cursor(),
        }
    }

    pub fn game(self) -> GameKind {
        match self {
            Self::Square(_) => GameKind::Sudoku,
            Self::Tile(..) => GameKind::Mines,
        }
    }
}

/// A cell of a board. It displays as what it holds: "5, given", "notes 2 and 7", "covered, safe".
///
/// The cursor and the pointer change nothing in it, so a host need only word the cells that differ.
#[derive(Clone, Copy, PartialEq, Eq)]
#[non_exhaustive]
pub struct Cell {
    /// From 0.
    pub row: u8,
    /// From 0.
    pub column: u8,
    contents: Contents,
    marks: Marks,
    language: Language,
}

/// What the player's moves have left in a cell.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Contents {
    Square {
        digit: u8,
        notes: u16,
        is_given: bool,
        is_wrong: bool,
        markup: Markup,
    },
    Tile(Face),
}

/// What a hint or an aid shows there.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Marks {
    Square {
        is_lit: bool,
        is_chosen: bool,
        lit: u16,
        struck: u16,
        supposed: u8,
    },
    Tile(Light, Option<u8>),
}

impl Cell {
    pub(crate) fn new(spot: Spot, look: CellLook, language: Language) -> Self {
        let (contents, marks) = match look {
            CellLook::Square(square) => of_square(square.reading()),
            CellLook::Tile(tile, chance) => {
                let told = [
                    Light::Lit,
                    Light::Safe,
                    Light::Mined,
                    Light::Other,
                    Light::Shared,
                ];
                let light = told.into_iter().find(|&light| tile.is(light));
                let marks = Marks::Tile(light.unwrap_or(Light::None), chance);
                (Contents::Tile(tile.face()), marks)
            }
        };
        Self {
            row: spot.row,
            column: spot.column,
            contents,
            marks,
            language,
        }
    }

    /// "row 3, column 4", counted from 1.
    pub fn place(&self) -> impl Display {
        let place = [self.row, self.column].map(|at| Arg::Number(u32::from(at) + 1));
        let language = self.language;
        fmt::from_fn(move |f| Clauses::new(f, language).say(words::CELL_PLACE, &place))
    }

    /// Whether a hint, a proof or a review points at it.
    pub fn is_marked(&self) -> bool {
        match self.marks {
            Marks::Square {
                is_lit,
                lit,
                struck,
                ..
            } => is_lit || lit | struck != 0,
            Marks::Tile(light, _) => light != Light::None,
        }
    }

    /// Whether it has the digit, notes or face of `other`, whatever a hint or an aid adds.
    pub fn holds_the_same(&self, other: &Self) -> bool {
        self.contents == other.contents
    }

    /// Whether it is a minefield's cell that has been dug.
    pub fn is_dug(&self) -> bool {
        matches!(self.contents, Contents::Tile(Face(..=8)))
    }
}

fn of_square(square: Reading) -> (Contents, Marks) {
    let contents = Contents::Square {
        digit: square.digit,
        notes: square.notes,
        is_given: square.digit > 0 && square.has(Square::GIVEN),
        is_wrong: square.has(Square::WRONG),
        markup: Markup {
            lit: None,
            ..square.markup
        },
    };
    // Outside a hint, the notes that stand out only echo the digit at the cursor.
    let is_hinted = matches!(square.wash, Wash::House | Wash::Lit) || square.struck != 0;
    let marks = Marks::Square {
        is_lit: square.wash == Wash::Lit,
        is_chosen: square.has(Square::CHOSEN),
        lit: if is_hinted { square.lit } else { 0 },
        struck: square.struck,
        supposed: square.supposed,
    };
    (contents, marks)
}

impl Display for Cell {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        let clauses = &mut Clauses::new(f, self.language);
        self.contents.tell(clauses)?;
        self.marks.tell(clauses)
    }
}

impl fmt::Debug for Cell {
    fn fmt(&self, f: &mut Formatter) -> fmt::Result {
        write!(f, "{}: {self}", self.place())
    }
}

impl Contents {
    fn tell(self, clauses: &mut Clauses) -> fmt::Result {
        match self {
            Self::Square {
                digit,
                notes,
                is_given,
                is_wrong,
                markup,
            } => {
                match (digit, notes) {
                    (0, 0) if markup.centre != 0 => Ok(()),
                    (0, 0) => clauses.say(words::CELL_EMPTY, &[]),
                    (0, _) => clauses.list(words::CELL_NOTES, notes),
                    _ => clauses.number(digit),
                }?;
                tell_markup(markup, clauses)?;
                clauses.when(is_given, words::CELL_GIVEN)?;
                clauses.when(is_wrong, words::CELL_WRONG)
            }
            Self::Tile(face) => {
                let phrase = match face {
                    Face::COVERED => words::CELL_COVERED,
                    Face::FLAG => words::CELL_FLAG,
                    Face::QUESTION => words::CELL_QUESTION,
                    Face::MINE => words::CELL_MINE,
                    Face::FATAL => words::CELL_FATAL,
                    Face::WRONG_FLAG => words::CELL_WRONG_FLAG,
                    Face::SURPLUS_FLAG => words::CELL_SURPLUS_FLAG,
                    Face(number) => return clauses.number(number),
                };
                clauses.say(phrase, &[])
            }
        }
    }
}

fn tell_markup(markup: Markup, clauses: &mut Clauses) -> fmt::Result {
    clauses.list(words::CELL_CENTRE_NOTES, markup.centre)?;
    if let Some(index) = markup.colour {
        clauses.say(words::CELL_COLOUR, &[Arg::Latin1(&[b'A' + index])])?;
    }
    for (digit, colour) in (1..).zip(markup.note_colours) {
        if let Some(index) = colour {
            let letter = [b'A' + index];
            clauses.say(
                words::CELL_NOTE_COLOUR,
                &[Arg::Latin1(&letter), Arg::Number(digit)],
            )?;
        }
    }
    Ok(())
}

impl Marks {
    fn tell(self, clauses: &mut Clauses) -> fmt::Result {
        match self {
            Self::Square {
                is_lit,
                is_chosen,
                lit,
                struck,
                supposed,
            } => {
                let supposed = 1 << supposed >> 1;
                clauses.when(is_chosen, words::CELL_CHOSEN)?;
                clauses.when(is_lit, words::CELL_MARKED)?;
                clauses.list(words::CELL_LIT_NOTES, lit & !supposed)?;
                clauses.list(words::CELL_SUPPOSED, supposed)?;
                clauses.list(words::CELL_STRUCK, struck)
            }
            Self::Tile(light, chance) => {
                clauses.when(light == Light::Lit, words::CELL_MARKED)?;
                clauses.when(light == Light::Safe, words::CELL_SAFE)?;
                clauses.when(light == Light::Mined, words::CELL_MINED)?;
                clauses.when(light == Light::Other, words::CELL_OTHER)?;
                clauses.when(light == Light::Shared, words::CELL_SHARED)?;
                chance.map_or(Ok(()), |percent| {
                    clauses.say(words::CELL_RISK, &[Arg::Number(percent.into())])
                })
            }
        }
    }
}

/// Writes phrases with commas between them.
struct Clauses<'a> {
    out: &'a mut dyn Write,
    language: Language,
    has_begun: bool,
}

impl<'a> Clauses<'a> {
    fn new(out: &'a mut dyn Write, language: Language) -> Self {
        Self {
            out,
            language,
            has_begun: false,
        }
    }

    fn write(&mut self, template: &[u8], args: &[Arg]) -> fmt::Result {
        if core::mem::replace(&mut self.has_begun, true) {
            self.out.write_str(", ")?;
        }
        let mut codes = heapless::Vec::<u8, 80>::new();
        compose(&mut codes, self.language, template, args);
        characters(&codes).try_for_each(|letter| self.out.write_char(letter))
    }

    fn say(&mut self, phrase: Phrase, args: &[Arg]) -> fmt::Result {
        self.write(phrase.in_language(self.language), args)
    }

    fn number(&mut self, number: u8) -> fmt::Result {
        self.write(b"%1", &[Arg::Number(number.into())])
    }

    fn when(&mut self, holds: bool, phrase: Phrase) -> fmt::Result {
        if holds { self.say(phrase, &[]) } else { Ok(()) }
    }

    /// Nothing, if there are no `digits`.
    fn list(&mut self, phrase: Phrase, digits: u16) -> fmt::Result {
        match digits {
            0 => Ok(()),
            _ => self.say(phrase, &[Arg::List(digits)]),
        }
    }
}
