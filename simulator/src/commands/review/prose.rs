//! A review in sentences: the verdict, then a line for each moment.

use pixel_puzzles::Language;
use pixel_puzzles::mines::{Cell, Moment, MomentKind, Review, Status, Technique};
use pixel_puzzles_formats::Field;

use crate::words::say;

pub(super) fn told(review: &Review, field: &Field, ms: u32, language: Language) -> String {
    let mut lines = vec![
        result(review, field, ms, language),
        guesses(review, language),
    ];
    if !review.is_complete() {
        lines.push(say!(
            language,
            "Some moments could not be listed.",
            "Faltan algunos momentos en la lista."
        ));
    }
    if !review.moments().is_empty() {
        lines.push(String::new());
    }
    for moment in review.moments() {
        let (time, what) = (seconds(moment.ms, language), happening(moment, language));
        lines.push(format!("{time:>9}  {what} {}", way_on(moment, language)));
    }
    lines.join("\n") + "\n"
}

#[rustfmt::skip]
fn result(review: &Review, field: &Field, ms: u32, language: Language) -> String {
    let size = format!("{}x{}/{}", field.columns, field.rows, field.mine_count());
    let time = seconds(ms, language);
    let (three_bv, wasted) = (review.three_bv(), review.wasted_clicks());
    let clicks = review.clicks().unwrap_or_default();
    let end = match review.status() {
        Status::Won => say!(language, "won in {time}", "ganada en {time}"),
        Status::Lost => say!(language, "lost after {time}", "perdida tras {time}"),
        _ => say!(language, "left after {time}", "abandonada tras {time}"),
    };
    say!(language,
        "{size}, {end}. 3BV: {three_bv}. Clicks: {clicks}, {wasted} wasted.",
        "{size}, {end}. 3BV: {three_bv}. Clics: {clicks}, {wasted} de más.")
}

#[rustfmt::skip]
fn guesses(review: &Review, language: Language) -> String {
    let (findings, luck) = (review.findings(), review.luck());
    match (findings.guesses, findings.needless_guesses) {
        (0, _) => say!(language, "No move was a guess.", "Ninguna jugada fue al azar."),
        (all, needless) => say!(language,
            "Guesses: {all}, {needless} needless. The chance of surviving them was {luck}%.",
            "Jugadas al azar: {all}, {needless} sin necesidad. La probabilidad de superarlas era del {luck} %."),
    }
}

#[rustfmt::skip]
fn happening(moment: &Moment, language: Language) -> String {
    match moment.kind {
        MomentKind::Guess { cell, odds, fatal, .. } => {
            let place = place(cell, language);
            match fatal {
                true => say!(language,
                    "A guess at {place}, with a risk of {odds}%, hit a mine.",
                    "Jugada al azar en {place}, con un riesgo del {odds} %: había una mina."),
                false => say!(language,
                    "A guess at {place}, with a risk of {odds}%.",
                    "Jugada al azar en {place}, con un riesgo del {odds} %."),
            }
        }
        MomentKind::Stall { for_ms, .. } => {
            let time = seconds(for_ms, language);
            say!(language, "No progress for {time}.", "Sin avanzar durante {time}.")
        }
        _ => say!(language, "A hint.", "Una pista."),
    }
}

#[rustfmt::skip]
fn way_on(moment: &Moment, language: Language) -> String {
    let (cell, technique) = match (moment.way_on, moment.kind) {
        (Some(way_on), _) => way_on,
        (None, MomentKind::Guess { forced: false, .. }) => return say!(language,
            "Some cell was safe.",
            "Había alguna casilla segura."),
        (None, MomentKind::Guess { odds, best_odds, .. }) if best_odds < odds => return say!(language,
            "No cell was safe; the least risk was {best_odds}%.",
            "No había casilla segura; el menor riesgo era del {best_odds} %."),
        (None, _) => return say!(language, "No cell was safe.", "No había casilla segura."),
    };
    let place = place(cell, language);
    let reason = match technique {
        Technique::OneNumber => say!(language, "single numbers", "números sueltos"),
        Technique::OneOne => say!(language, "a 1-1 pattern", "un patrón 1-1"),
        Technique::OneTwo => say!(language, "a 1-2 pattern", "un patrón 1-2"),
        Technique::Counting => say!(language, "the mine counter", "el contador de minas"),
        _ => say!(language, "three numbers or more", "tres números o más"),
    };
    say!(language, "Safe by {reason}: {place}.", "Segura por {reason}: {place}.")
}

fn place(cell: Cell, language: Language) -> String {
    let (row, column) = (cell.row + 1, cell.column + 1);
    say!(
        language,
        "row {row}, column {column}",
        "fila {row}, columna {column}"
    )
}

fn seconds(ms: u32, language: Language) -> String {
    let (whole, hundredths) = (ms / 1000, ms % 1000 / 10);
    say!(
        language,
        "{whole}.{hundredths:02} s",
        "{whole},{hundredths:02} s"
    )
}
