//! Fills a phrase's blanks with cells, houses and lists of them.

use heapless::Vec;

use crate::sudoku::{Candidate, CandidateSet, Cell, CellSet, Digit, DigitSet, House};
use crate::text::{Arg, Composed, Language, Phrase, compose, words};

/// A longer list of cells is only counted: the picture shows which they are.
const MOST_NAMED: usize = 4;

/// The word before a list's last item.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Join {
    And,
    Or,
    /// "Or", after a "no".
    Nor,
}

/// What fills a blank.
#[derive(Clone, Copy)]
pub(super) enum Part<'a> {
    Count(usize),
    Digit(Digit),
    Digits(DigitSet, Join),
    Cell(Cell),
    Cells(&'a CellSet, Join),
    House(House),
    /// As "5 in r1c2 and r1c3", or "5 in r1c2 and 7 in r4c4".
    Candidates(&'a CandidateSet),
    Words(Option<&'static Phrase>),
}

pub(super) struct Narrator<'a> {
    pub out: &'a mut Composed,
    pub language: Language,
}

impl Narrator<'_> {
    /// Appends `phrase`, with up to five `parts` in its blanks.
    #[inline(never)]
    pub fn say(&mut self, phrase: Phrase, parts: &[Part]) {
        let mut texts = [const { Vec::<u8, 56>::new() }; 5];
        for (text, part) in texts.iter_mut().zip(parts) {
            let (out, language) = (text.as_mut_view(), self.language);
            Narrator { out, language }.part(*part);
        }
        self.fill(phrase, &texts.each_ref().map(|text| Arg::Latin1(text)));
    }

    fn fill(&mut self, phrase: Phrase, args: &[Arg]) {
        compose(
            self.out,
            self.language,
            phrase.in_language(self.language),
            args,
        );
    }

    fn number(&mut self, number: u32) {
        compose(self.out, self.language, b"%1", &[Arg::Number(number)]);
    }

    fn numbered(&mut self, phrase: Phrase, index: u8) {
        self.fill(phrase, &[Arg::Number(u32::from(index) + 1)]);
    }

    fn part(&mut self, part: Part) {
        match part {
            Part::Count(count) => self.number(count as u32),
            Part::Digit(digit) => self.number(digit.get().into()),
            Part::Digits(digits, join) => self.list(&mut digits.iter().map(Part::Digit), join),
            Part::Cell(cell) => {
                self.numbered(words::ROW_LABEL, cell.row());
                self.numbered(words::COLUMN_LABEL, cell.column());
            }
            Part::Cells(cells, Join::Or) if cells.len() > MOST_NAMED => {
                self.fill(words::ONE_OF_SO_MANY, &[Arg::Number(cells.len() as u32)]);
            }
            Part::Cells(cells, _) if cells.len() > MOST_NAMED => {
                self.fill(words::SO_MANY_CELLS, &[Arg::Number(cells.len() as u32)]);
            }
            Part::Cells(cells, join) => self.list(&mut cells.iter().map(Part::Cell), join),
            Part::House(House::Row(row)) => self.numbered(words::ROW, row),
            Part::House(House::Column(column)) => self.numbered(words::COLUMN, column),
            Part::House(House::Box(block)) => self.numbered(words::NUMBERED_BOX, block),
            Part::Candidates(candidates) => self.candidates(candidates),
            Part::Words(Some(&phrase)) => self.fill(phrase, &[]),
            Part::Words(None) => {}
        }
    }

    fn candidates(&mut self, candidates: &CandidateSet) {
        let (digits, cells) = (candidates.digits(), &candidates.cells());
        if digits.len() == 1 || cells.len() == 1 {
            let parts = [
                Part::Digits(digits, Join::And),
                Part::Cells(cells, Join::And),
            ];
            return self.say(words::DIGIT_IN, &parts);
        }
        let count = candidates.len();
        if count > MOST_NAMED {
            return self.fill(words::SO_MANY_NOTES, &[Arg::Number(count as u32)]);
        }
        for (index, Candidate { cell, digit }) in candidates.iter().enumerate() {
            self.gap(index, index + 1 == count, words::AND);
            self.say(words::DIGIT_IN, &[Part::Digit(digit), Part::Cell(cell)]);
        }
    }

    fn list(&mut self, items: &mut dyn Iterator<Item = Part<'static>>, join: Join) {
        let mut items = items.enumerate().peekable();
        while let Some((index, item)) = items.next() {
            let word = match (join, item) {
                (Join::And, _) => words::AND,
                (Join::Or, Part::Digit(digit)) if digit.get() == 8 => words::OR_BEFORE_EIGHT,
                (Join::Or, _) => words::OR,
                (Join::Nor, _) => words::NOR,
            };
            self.gap(index, items.peek().is_none(), word);
            self.part(item);
        }
    }

    /// What comes before the item at `index` of a list.
    fn gap(&mut self, index: usize, is_last: bool, word: Phrase) {
        if index > 0 && is_last {
            self.fill(word, &[]);
        } else if index > 0 {
            compose(self.out, self.language, b", ", &[]);
        }
    }
}
