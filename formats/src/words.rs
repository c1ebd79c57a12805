//! Everything that is said about a file, in English and Spanish.
//!
//! The sentences must fit a 128×64 display, whose fonts end with Latin-1.

use std::io::ErrorKind;

use pixel_puzzles::Language;
use pixel_puzzles::mines::Spec;

use crate::cause::Cause;
use crate::passed::Passed;

const MAX_SIDE: u8 = Spec::MAX_SIDE;

/// Formats the first text in English or the second in Spanish.
macro_rules! say {
    ($language:expr, $english:literal, $spanish:literal) => {
        match $language {
            Language::Spanish => format!($spanish),
            _ => format!($english),
        }
    };
}

pub(super) fn sentence(line: Option<u64>, cause: &Cause, language: Language) -> String {
    let mut clause = clause(cause, language);
    match line {
        Some(line) => say!(
            language,
            "Line {line}: {clause}.",
            "Línea {line}: {clause}."
        ),
        None => {
            if let Some(initial) = clause.get_mut(..1) {
                initial.make_ascii_uppercase();
            }
            clause + "."
        }
    }
}

#[rustfmt::skip]
fn clause(cause: &Cause, language: Language) -> String {
    match cause {
        Cause::Io(ErrorKind::NotFound) => say!(language,
            "there is no such file",
            "el archivo no existe"),
        Cause::Io(ErrorKind::PermissionDenied) => say!(language,
            "permission to read the file was denied",
            "no hay permiso para leer el archivo"),
        Cause::Io(ErrorKind::IsADirectory) => say!(language,
            "this is a folder, not a file",
            "es una carpeta, no un archivo"),
        Cause::Io(kind) => say!(language,
            "the file cannot be read ({kind})",
            "no se puede leer el archivo ({kind})"),
        Cause::NotText => say!(language,
            "this is not a text file; save it as plain text or CSV",
            "no es un archivo de texto; guárdalo como texto o CSV"),
        Cause::LongLine => say!(language,
            "the line is longer than 1 MiB",
            "la línea ocupa más de 1 MiB"),
        Cause::Barren => say!(language,
            "stopped after 1 MiB without a puzzle",
            "lectura detenida tras 1 MiB sin ningún tablero"),
        Cause::NoRoom => say!(language,
            "there is no room for so many puzzles in the temporary folder",
            "no caben tantos sudokus en la carpeta temporal"),
        Cause::SaveFile => say!(language,
            "this is a save, not a puzzle; use Load a save, or put it in the data folder",
            "son datos guardados, no un tablero; usa Cargar datos o ponlo en la carpeta de datos"),
        Cause::Stray(text) | Cause::MixedBlanks(text) | Cause::StrayInField(text) if text.is_undecoded() => say!(language,
            "a character cannot be read; save the file as UTF-8",
            "hay un carácter ilegible; guarda el archivo como UTF-8"),

        Cause::NoPuzzle => say!(language,
            "no Sudoku found: it takes 9 rows of 9 cells, or 81 cells on a line",
            "no hay ningún sudoku: son 9 filas de 9 casillas, u 81 en una línea"),
        Cause::NotSudoku => say!(language,
            "this is a minefield, not a Sudoku",
            "es un campo de minas, no un sudoku"),
        Cause::NoSuchPuzzle { number, count } => say!(language,
            "there is no puzzle {number}: the file holds {count}",
            "no hay sudoku {number}: el archivo tiene {count}"),
        Cause::Malformed(number) => say!(language,
            "puzzle {number} is malformed, like thousands before it",
            "el sudoku {number} está mal escrito, como miles antes que él"),
        Cause::Stray(text) => say!(language,
            "{text} is neither a digit from 1 to 9 nor a blank",
            "{text} no es una cifra del 1 al 9 ni un hueco"),
        Cause::RowLength { found: 1, wanted } => say!(language,
            "the row has 1 cell, not {wanted}",
            "la fila tiene 1 casilla, no {wanted}"),
        Cause::RowLength { found, wanted } => say!(language,
            "the row has {found} cells, not {wanted}",
            "la fila tiene {found} casillas, no {wanted}"),
        Cause::GridLength(found) => say!(language,
            "the puzzle has {found} cells, not 81",
            "el sudoku tiene {found} casillas, no 81"),
        Cause::Uneven => say!(language,
            "the cells are not grouped in ones, threes or nines",
            "las casillas no van de una en una, de tres en tres ni de nueve en nueve"),
        Cause::RowCount(1) => say!(language,
            "the grid has 1 row, not 9",
            "el tablero tiene 1 fila, no 9"),
        Cause::RowCount(found) => say!(language,
            "the grid has {found} rows, not 9",
            "el tablero tiene {found} filas, no 9"),
        Cause::Size(side) => say!(language,
            "the grid is {side}x{side}; only 9x9 can be played",
            "el tablero es de {side}x{side}; solo se juega a 9x9"),
        Cause::Interrupted => say!(language,
            "this line is inside a grid but is not a row",
            "esta línea está dentro de un tablero pero no es una fila"),
        Cause::Unclosed => say!(language,
            "the file ends inside this list",
            "el archivo acaba dentro de esta lista"),
        Cause::UnclearRows => say!(language,
            "unclear which 9 rows make the grid; give it a title and write 0 for blanks",
            "no está claro qué 9 filas son el tablero; ponle título y un 0 en los huecos"),
        Cause::UnclearColumns => say!(language,
            "unclear which 9 columns make the grid; write 0 for blanks",
            "no está claro qué 9 columnas son el tablero; pon un 0 en los huecos"),
        Cause::UnclearSpaces => say!(language,
            "the spaces do not line up as 9 rows of 9 cells; write 0 for blanks",
            "los espacios no forman 9 filas de 9 casillas; pon un 0 en los huecos"),
        Cause::ShortRows => say!(language,
            "some rows have fewer than 9 cells, and blanks at their ends leave no single solution",
            "hay filas con menos de 9 casillas, y con huecos al final no hay solución única"),
        Cause::MixedBlanks(sign) => say!(language,
            "other blanks are written as {sign}; write them all one way",
            "otros huecos se escriben como {sign}; escríbelos todos igual"),
        Cause::OnlySolution => say!(language,
            "this puzzle cannot be read, only its solution; write 0 for blanks",
            "este sudoku no se puede leer, solo su solución; pon un 0 en los huecos"),
        Cause::Illegible => say!(language,
            "this looks like a puzzle but cannot be read; write 0 for blanks",
            "esto parece un sudoku pero no se puede leer; pon un 0 en los huecos"),
        Cause::Rounded => say!(language,
            "a spreadsheet has rounded this puzzle as a number; import it as text",
            "una hoja de cálculo redondeó este sudoku como número; impórtalo como texto"),
        Cause::LostZeros => say!(language,
            "these rows seem to have lost their leading zeros; write all 9 digits",
            "parece que estas filas perdieron sus ceros iniciales; escribe las 9 cifras"),
        Cause::CellTwice => say!(language,
            "this row and column already have a digit; put a title above each puzzle",
            "esta fila y columna ya tienen cifra; pon un título sobre cada sudoku"),
        Cause::UnclearNumbering => say!(language,
            "unclear whether rows and columns count from 0 or from 1",
            "no está claro si las filas y columnas se cuentan desde 0 o desde 1"),
        Cause::Seed => say!(language,
            "this is a random seed of Solo; copy the game ID instead",
            "es una semilla de Solo; copia el ID de la partida"),
        Cause::Variant => say!(language,
            "this game has other rules or another size than plain 9x9 Sudoku",
            "este juego tiene otras reglas u otro tamaño que el sudoku de 9x9"),
        Cause::DamagedExport => say!(language,
            "this OpenSudoku game is damaged",
            "esta partida de OpenSudoku está dañada"),
        Cause::Conflict(one, other) => {
            let [(r1, c1), (r2, c2)] = [one, other].map(|cell| (cell.row() + 1, cell.column() + 1));
            say!(language,
                "the digit in row {r1}, column {c1} repeats in row {r2}, column {c2}",
                "la cifra de la fila {r1}, columna {c1} se repite en la fila {r2}, columna {c2}")
        }
        Cause::NoSolution => say!(language,
            "the puzzle has no solution",
            "el sudoku no tiene solución"),

        Cause::NotTxt => say!(language,
            "the file's name must end in .txt",
            "el nombre del archivo debe acabar en .txt"),
        Cause::StrayInClassroom(text) => say!(language,
            "{text} is not allowed: write 1 to 9, and 0 or . for a blank",
            "{text} no vale: escribe del 1 al 9, y 0 o . en los huecos"),
        Cause::BlankLine => say!(language,
            "a blank line is not allowed here",
            "aquí no puede haber una línea en blanco"),
        Cause::LeadingSpace => say!(language,
            "the row must start in the first column",
            "la fila debe empezar en la primera columna"),
        Cause::TrailingSpace => say!(language,
            "there is a space at the end of the line",
            "hay un espacio al final de la línea"),
        Cause::Spacing => say!(language,
            "put one space between all digits of the file, or none",
            "separa todas las cifras del archivo con un espacio, o ninguna"),
        Cause::ExtraLine => say!(language,
            "nothing may follow the ninth row",
            "no puede haber nada tras la novena fila"),

        Cause::NoField => say!(language,
            "no board found: it takes rows of * for a mine and . for a safe cell",
            "no hay tablero: son filas con * para una mina y . para una casilla segura"),
        Cause::StrayInField(text) => say!(language,
            "{text} is not * (mine), . (safe) or S (start)",
            "{text} no es * (mina), . (segura) ni S (inicio)"),
        Cause::SecondStart => say!(language,
            "the board has a second S",
            "el tablero tiene una segunda S"),
        Cause::FieldTooLarge => say!(language,
            "the board is larger than {MAX_SIDE}x{MAX_SIDE}",
            "el tablero pasa de {MAX_SIDE}x{MAX_SIDE}"),
        Cause::MineCount => say!(language,
            "the board needs at least one mine and one safe cell",
            "el tablero necesita al menos una mina y una casilla segura"),
        Cause::FieldSize { columns, rows } => say!(language,
            "the board has {columns} columns and {rows} rows, not the size given here",
            "el tablero tiene {columns} columnas y {rows} filas, no el tamaño indicado"),
        Cause::MinesStated { stated, found } => say!(language,
            "the number of mines is {found}, not the {stated} given here",
            "el número de minas es {found}, no {stated}"),
        Cause::WrongNumber { row, column } => say!(language,
            "the number in row {row}, column {column} does not match the mines around it",
            "el número de la fila {row}, columna {column} no cuadra con las minas que lo rodean"),
        Cause::ZerosAndOnes => say!(language,
            "this looks like a minefield of 0 and 1; write * for a mine and . for a safe cell",
            "parece un campo de minas de 0 y 1; escribe * en las minas y . en las casillas seguras"),
        Cause::NoSuchField { number, count } => say!(language,
            "there is no minefield {number}: the file holds {count}",
            "no hay campo de minas {number}: el archivo tiene {count}"),
        Cause::DamagedMbf => say!(language,
            "the MBF board is damaged: its mines do not match its header",
            "el tablero MBF está dañado: sus minas no cuadran con la cabecera"),

        Cause::NotReplay => say!(language,
            "this is no replay in the formats AVF, RMV or EVF",
            "no es una repetición en formato AVF, RMV o EVF"),
        Cause::UnreadReplay(format) => say!(language,
            "a replay in {format} cannot be read, only those in AVF, RMV or EVF",
            "no se leen repeticiones en {format}, solo en AVF, RMV o EVF"),
        Cause::ReplayVersion => say!(language,
            "the replay is in an unknown version of its format",
            "la repetición está en una versión desconocida de su formato"),
        Cause::ReplayRules => say!(language,
            "the replay is of a game with other rules, such as recursive chords",
            "la repetición es de un juego con otras reglas, como clics recursivos"),
        Cause::CutReplay => say!(language,
            "the replay is cut short",
            "la repetición está incompleta"),
        Cause::DamagedReplay => say!(language,
            "the replay is damaged",
            "la repetición está dañada"),
        Cause::AlteredReplay => say!(language,
            "the replay is damaged or altered: its mines and clicks do not give the result that it states",
            "la repetición está dañada o alterada: sus minas y clics no dan el resultado que indica"),
        Cause::HugeReplay => say!(language,
            "the replay is larger than 16 MiB",
            "la repetición ocupa más de 16 MiB"),
        Cause::LongReplay => say!(language,
            "the replay has too many clicks: some 7,500 can be reviewed",
            "la repetición tiene demasiados clics: se pueden repasar unos 7500"),

        Cause::DamagedLink => say!(language,
            "the link is damaged or cut short",
            "el enlace está dañado o incompleto"),
        Cause::SeveralExercises => say!(language,
            "this holds an exercise among other puzzles; open one link at a time",
            "hay un ejercicio entre otros sudokus; abre los enlaces de uno en uno"),
    }
}

#[rustfmt::skip]
pub(super) fn passed_over(what: Passed, count: u64, language: Language) -> String {
    let reason = match what {
        Passed::Solution => say!(language,
            "the solution of a puzzle",
            "la solución de un sudoku"),
        Passed::Repeat => say!(language,
            "a game in progress, or a repeat of a puzzle",
            "una partida empezada o un sudoku repetido"),
        Passed::Notes => say!(language,
            "a player's notes or candidates",
            "notas o candidatos de un jugador"),
        Passed::Section => say!(language,
            "digits in a section other than [Puzzle]",
            "cifras en una sección que no es [Puzzle]"),
        Passed::Comment => say!(language,
            "a puzzle in a comment",
            "un sudoku en un comentario"),
    };
    say!(language, "Passed over {count}: {reason}.", "Sin leer, {count}: {reason}.")
}
