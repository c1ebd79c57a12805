//! The rules of Sudoku, for a pupil who has only the sheet.

use pixel_puzzles::Language;

use crate::words::say;

/// Each line fits the narrower paper.
#[rustfmt::skip]
pub(super) fn lines(language: Language) -> [String; 2] {
    [
        say!(language,
            "Write a digit from 1 to 9 in every empty cell, so that each row, each column and each",
            "Escribe una cifra del 1 al 9 en cada casilla vacía, de modo que cada fila, cada columna y cada"),
        say!(language,
            "3×3 box holds every digit once. Look for a cell where only one digit fits.",
            "caja de 3×3 tenga todas las cifras una sola vez. Busca una casilla donde solo quepa una."),
    ]
}
