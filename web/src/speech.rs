//! What a screen reader is told unasked, and what the keys that read out a part of the board say.

use pixel_puzzles::describe::{Board, Cell, Description, Handle, Page};
use pixel_puzzles::{GameKind, Language};
use pixel_puzzles_hosting::say;

/// More changed cells than this are counted, not named.
const MOST_CHANGES: usize = 2;
/// Likewise, the cells that a hint points at.
const MOST_MARKS: usize = 12;

pub(crate) fn with_place(cell: &Cell) -> String {
    format!("{cell}, {}", cell.place())
}

/// How things stood when something was last announced.
#[derive(Default)]
pub(crate) struct Announcer {
    page: Option<Page>,
    cells: Vec<Cell>,
    notice: String,
    /// The button with the focus, and its value.
    value: Option<(Handle, String)>,
}

impl Announcer {
    /// What has happened since, in few words. A flood or a search is waited out.
    pub(crate) fn news(
        &mut self,
        now: &Description,
        cells: &[Cell],
        notice: String,
        value: Option<(Handle, String)>,
        language: Language,
    ) -> String {
        if now.is_busy {
            return String::new();
        }
        let is_same_page = self.page.replace(now.page) == Some(now.page);
        let has_notice = !notice.is_empty() && (notice != self.notice || !is_same_page);
        let mut news = Vec::new();
        if let (Some(old), Some(new)) = (&self.value, &value)
            && is_same_page
            && old.0 == new.0
            && old.1 != new.1
            && !has_notice
        {
            news.push(new.1.clone());
        }
        let is_same_board = is_same_page && cells.len() == self.cells.len();
        if is_same_board {
            news.extend(self.changes(cells, now.focus, has_notice, language));
        }
        if has_notice {
            news.push(notice.clone());
        }
        if is_same_board && (has_notice || cells != self.cells) {
            news.extend(self.marks(cells, has_notice, language));
        }
        cells.clone_into(&mut self.cells);
        (self.notice, self.value) = (notice, value);
        news.retain(|line| !line.is_empty());
        news.join("\n")
    }

    /// The cursor's cell needs no place. Beside a notice, the others are not told.
    fn changes(
        &self,
        cells: &[Cell],
        focus: Option<Handle>,
        has_notice: bool,
        language: Language,
    ) -> Vec<String> {
        let pairs = cells.iter().zip(&self.cells);
        let changed = pairs.filter(|(new, old)| !new.holds_the_same(old));
        let (own, others): (Vec<&Cell>, Vec<&Cell>) = changed
            .map(|(new, _)| new)
            .partition(|cell| focus == Some(Handle::of_cell(cell.row, cell.column)));
        let mut news: Vec<_> = own.iter().map(|cell| cell.to_string()).collect();
        let count = own.len() + others.len();
        let dug = own
            .iter()
            .chain(&others)
            .filter(|cell| cell.is_dug())
            .count();
        match others.len() {
            _ if has_notice => {}
            ..=MOST_CHANGES => news.extend(others.into_iter().map(with_place)),
            _ if dug > 1 => news.push(say!(
                language,
                "{dug} cells opened",
                "{dug} casillas abiertas"
            )),
            _ => news.push(say!(
                language,
                "{count} cells changed",
                "{count} casillas cambiadas"
            )),
        }
        news
    }

    /// A hint's sentence says "this 2", so the cells that it points at are named after it.
    fn marks(&self, cells: &[Cell], has_notice: bool, language: Language) -> Vec<String> {
        let pairs = cells.iter().zip(&self.cells);
        let marked = pairs.filter(|(new, old)| new.is_marked() && (has_notice || !old.is_marked()));
        let mut marked = marked.map(|(new, _)| new);
        let mut news: Vec<_> = marked.by_ref().take(MOST_MARKS).map(with_place).collect();
        if let more @ 1.. = marked.count() {
            news.push(say!(language, "and {more} more", "y {more} más"));
        }
        news
    }
}

/// R is the row of the cell at `index`, C its column, B its box, and A the cells around it.
pub(crate) fn read_out(
    key: char,
    board: &Board,
    cells: &[Cell],
    index: usize,
    language: Language,
) -> Option<String> {
    let at = cells.get(index)?;
    let (row, column) = (at.row + 1, at.column + 1);
    let part = |is_in: &dyn Fn(&Cell) -> bool| -> Vec<_> {
        cells.iter().filter(|cell| is_in(cell)).collect()
    };
    let (title, said) = match (key, board.game) {
        ('R', _) => (
            say!(language, "Row {row}", "Fila {row}"),
            in_runs(&part(&|cell| cell.row == at.row), language),
        ),
        ('C', _) => (
            say!(language, "Column {column}", "Columna {column}"),
            in_runs(&part(&|cell| cell.column == at.column), language),
        ),
        ('B', GameKind::Sudoku) => {
            let number_of = |cell: &Cell| cell.row / 3 * 3 + cell.column / 3 + 1;
            let number = number_of(at);
            (
                say!(language, "Box {number}", "Caja {number}"),
                in_runs(&part(&|cell| number_of(cell) == number), language),
            )
        }
        ('A' | 'B', _) => {
            let reach = |cell: &Cell| {
                cell.row
                    .abs_diff(at.row)
                    .max(cell.column.abs_diff(at.column))
            };
            let around = part(&|cell| reach(cell) == 1).into_iter();
            let said = around.map(|cell| format!("{}: {cell}", direction(at, cell, language)));
            (at.to_string(), said.collect())
        }
        _ => return None,
    };
    Some(format!("{title}. {}", said.join("; ")))
}

/// Three or more alike are said once, with their count.
fn in_runs(cells: &[&Cell], language: Language) -> Vec<String> {
    let words: Vec<_> = cells.iter().map(|cell| cell.to_string()).collect();
    let runs = words.chunk_by(|one, other| one == other);
    runs.map(|run| match (&run[0], run.len()) {
        (word, count @ 3..) => say!(language, "{word}, {count} times", "{word}, {count} veces"),
        _ => run.join("; "),
    })
    .collect()
}

fn direction(from: &Cell, to: &Cell, language: Language) -> &'static str {
    const DIRECTIONS: [[&str; 2]; 9] = [
        ["up left", "arriba a la izquierda"],
        ["up", "arriba"],
        ["up right", "arriba a la derecha"],
        ["left", "izquierda"],
        ["here", "aquí"],
        ["right", "derecha"],
        ["down left", "abajo a la izquierda"],
        ["down", "abajo"],
        ["down right", "abajo a la derecha"],
    ];
    let index = (to.row + 1 - from.row) * 3 + (to.column + 1 - from.column);
    DIRECTIONS[usize::from(index)][usize::from(language == Language::Spanish)]
}

/// A board's description, which is said as the focus enters it.
pub(crate) fn keys(game: GameKind, language: Language) -> String {
    match game {
        GameKind::Sudoku => say!(
            language,
            "Arrows move, digits enter, H hints. Shift and R, C or B read the row, column or box.",
            "Las flechas mueven, las cifras se escriben, H da una pista. Mayús y R, C o B leen la fila, la columna o la caja."
        ),
        _ => say!(
            language,
            "Arrows move, Enter digs, F flags, H hints. Shift and R, C or A read the row, the column or all around.",
            "Las flechas mueven, Intro cava, F marca, H da una pista. Mayús y R, C o A leen la fila, la columna o alrededor."
        ),
    }
}
