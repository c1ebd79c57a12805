//! Lays out puzzles and their answers on paper. Lengths are in points.

use clap::ValueEnum;
use pixel_puzzles::Language;
use pixel_puzzles::sudoku::{Cell, Grid, Level};

use super::pdf::{self, DIGIT_HEIGHT, DIGIT_WIDTH, Font, Page, Type};
use super::rules;
use crate::words::say;

/// Wider than what any office printer cannot reach, and enough for a hole punch.
const MARGIN: f32 = 46.0;
const TITLE_SIZE: f32 = 22.0;
/// The baseline of the name and the date, and where the grids may begin.
const BLANKS_LINE: f32 = MARGIN + 50.0;
const BODY_TOP: f32 = BLANKS_LINE + 20.0;
/// The distance between the lines of the rules, which come before the grids.
const RULES_LEADING: f32 = 15.0;
/// The room for the label over a grid.
const LABEL: f32 = 20.0;
/// The least space between grids side by side, and between a grid and the label under it.
const GUTTER: f32 = 20.0;
const ROW_GAP: f32 = 16.0;

const BLACK: f32 = 0.0;
/// For what should stand back, and still survive a photocopier.
const GREY: f32 = 0.35;

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum Paper {
    A4,
    Letter,
}

impl Paper {
    fn size(self) -> [f32; 2] {
        match self {
            Self::A4 => [595.28, 841.89],
            Self::Letter => [612.0, 792.0],
        }
    }
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(super) enum PerPage {
    #[value(name = "1")]
    One,
    #[value(name = "2")]
    Two,
    #[value(name = "4")]
    Four,
    #[value(name = "6")]
    Six,
    /// Too small to write in, so only for answers.
    #[value(skip)]
    Twelve,
}

impl PerPage {
    pub(super) fn to_suit(puzzles: usize) -> Self {
        match puzzles {
            1 => Self::One,
            2 => Self::Two,
            _ => Self::Four,
        }
    }

    fn columns_and_rows(self) -> (usize, usize) {
        match self {
            Self::One => (1, 1),
            Self::Two => (1, 2),
            Self::Four => (2, 2),
            Self::Six => (2, 3),
            Self::Twelve => (3, 4),
        }
    }

    fn count(self) -> usize {
        let (columns, rows) = self.columns_and_rows();
        columns * rows
    }
}

pub(super) struct Exercise {
    pub(super) givens: Grid,
    pub(super) solution: Grid,
    pub(super) level: Option<Level>,
    pub(super) is_unique: bool,
}

pub(super) struct Booklet<'a> {
    pub(super) title: &'a str,
    pub(super) language: Language,
    pub(super) paper: Paper,
    pub(super) per_page: PerPage,
    pub(super) has_answers: bool,
    pub(super) has_rules: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Part {
    Puzzles,
    Answers,
}

/// Where a grid lies.
#[derive(Clone, Copy)]
struct Square {
    left: f32,
    top: f32,
    side: f32,
}

impl Booklet<'_> {
    /// The bytes of the PDF.
    pub(super) fn typeset(&self, exercises: &[Exercise]) -> Vec<u8> {
        let numbered: Vec<_> = (1..).zip(exercises).collect();
        let mut parts = vec![(Part::Puzzles, self.per_page)];
        if self.has_answers {
            let is_few = exercises.len() <= PerPage::Six.count();
            let per_page = if is_few {
                PerPage::Six
            } else {
                PerPage::Twelve
            };
            parts.push((Part::Answers, per_page));
        }
        let leaves = parts.into_iter().flat_map(|(part, per_page)| {
            let shares = numbered.chunks(per_page.count());
            shares.map(move |share| (part, per_page, share))
        });
        let pages = leaves.zip(1..).map(|((part, per_page, share), folio)| {
            let mut page = self.page(part);
            let top = self.rules(&mut page, part);
            for (square, &(number, exercise)) in self.squares(per_page, top).zip(share) {
                self.label(&mut page, square, number, exercise);
                rule(&mut page, square);
                fill(&mut page, square, exercise, part);
            }
            self.number(&mut page, folio);
            page
        });
        pdf::bind(self.title, pages)
    }

    /// A page with its heading.
    fn page(&self, part: Part) -> Page {
        let [width, height] = self.paper.size();
        let mut page = Page::new(width, height);
        let right = width - MARGIN;
        let size = TITLE_SIZE.min((right - MARGIN) / pdf::width_at_most(self.title).max(1.0));
        let baseline = MARGIN + TITLE_SIZE * DIGIT_HEIGHT;
        page.text([MARGIN, baseline], &[(bold(size), self.title)]);
        if part == Part::Answers {
            let answers = say!(self.language, "Answers", "Soluciones");
            page.text([MARGIN, BLANKS_LINE - 10.0], &[(quiet(14.0), &answers)]);
        } else {
            let name = say!(self.language, "Name", "Nombre");
            let date = say!(self.language, "Date", "Fecha");
            blank(&mut page, &name, MARGIN, right - 150.0);
            blank(&mut page, &date, right - 150.0 + GUTTER, right);
        }
        page
    }

    /// Sets the rules if the page has them, and returns where its grids may begin.
    fn rules(&self, page: &mut Page, part: Part) -> f32 {
        let mut top = BODY_TOP;
        if self.has_rules && part == Part::Puzzles {
            for line in rules::lines(self.language) {
                page.text([MARGIN, top + RULES_LEADING / 2.0], &[(quiet(11.0), &line)]);
                top += RULES_LEADING;
            }
        }
        top
    }

    /// The places for grids, in reading order: as large as fit, and each in the middle of its share.
    fn squares(&self, per_page: PerPage, top: f32) -> impl Iterator<Item = Square> {
        let [width, height] = self.paper.size();
        let (columns, rows) = per_page.columns_and_rows();
        let across = (width - 2.0 * MARGIN + GUTTER) / columns as f32;
        let down = (height - MARGIN - top + ROW_GAP) / rows as f32;
        let side = (across - GUTTER).min(down - LABEL - ROW_GAP);
        let (spare_across, spare_down) = (across - GUTTER - side, down - LABEL - ROW_GAP - side);
        (0..columns * rows).map(move |place| Square {
            left: MARGIN + (place % columns) as f32 * across + spare_across / 2.0,
            // A little above the middle is where the eye expects it.
            top: top + (place / columns) as f32 * down + LABEL + spare_down / 3.0,
            side,
        })
    }

    fn label(&self, page: &mut Page, square: Square, number: u32, exercise: &Exercise) {
        let language = self.language;
        let level = match exercise.level {
            Some(Level::Easy) => say!(language, "Easy", "Fácil"),
            Some(Level::Medium) => say!(language, "Medium", "Medio"),
            Some(Level::Hard) => say!(language, "Hard", "Difícil"),
            Some(Level::Expert) => say!(language, "Expert", "Experto"),
            None if exercise.is_unique => say!(language, "Extreme", "Extremo"),
            None => say!(language, "Several solutions", "Varias soluciones"),
        };
        let size = (square.side / 20.0).clamp(9.0, 14.0);
        let runs = [
            (bold(size), &*number.to_string()),
            (quiet(size), &*format!("   {level}")),
        ];
        page.text([square.left, square.top - size * 0.6], &runs);
    }

    fn number(&self, page: &mut Page, folio: u32) {
        let ([width, height], style, text) = (self.paper.size(), quiet(9.0), folio.to_string());
        let left = (width - text.len() as f32 * DIGIT_WIDTH * style.size) / 2.0;
        page.text([left, height - MARGIN + 18.0], &[(style, &text)]);
    }
}

/// A word, and a line to write on.
fn blank(page: &mut Page, word: &str, left: f32, right: f32) {
    let style = quiet(11.0);
    page.text([left, BLANKS_LINE], &[(style, word)]);
    let (start, y) = (
        left + pdf::width_at_most(word) * style.size,
        BLANKS_LINE + 1.0,
    );
    page.line([start + 2.0, y], [right, y], 0.5, GREY);
}

fn rule(page: &mut Page, Square { left, top, side }: Square) {
    let heavy = (side / 140.0).clamp(1.2, 2.6);
    // The boxes' lines come last, so that no grey one crosses them.
    for (step, thickness, grey) in [(1, 0.5, GREY), (3, heavy, BLACK)] {
        for offset in (0..=9).step_by(step).map(|line| line as f32 * side / 9.0) {
            let (x, y) = (left + offset, top + offset);
            page.line([x, top], [x, top + side], thickness, grey);
            page.line([left, y], [left + side, y], thickness, grey);
        }
    }
}

fn fill(page: &mut Page, square: Square, exercise: &Exercise, part: Part) {
    let pitch = square.side / 9.0;
    let size = (pitch * 0.6).round();
    for cell in Cell::all() {
        let (digit, style) = match (exercise.givens.get(cell), exercise.solution.get(cell)) {
            (Some(given), _) => (given, bold(size)),
            (None, Some(answer)) if part == Part::Answers => (answer, quiet(size)),
            _ => continue,
        };
        let x = square.left + (f32::from(cell.column()) + 0.5) * pitch - size * DIGIT_WIDTH / 2.0;
        let y = square.top + (f32::from(cell.row()) + 0.5) * pitch + size * DIGIT_HEIGHT / 2.0;
        page.text([x, y], &[(style, &digit.get().to_string())]);
    }
}

fn bold(size: f32) -> Type {
    let (font, grey) = (Font::Bold, BLACK);
    Type { font, size, grey }
}

fn quiet(size: f32) -> Type {
    let (font, grey) = (Font::Regular, GREY);
    Type { font, size, grey }
}
