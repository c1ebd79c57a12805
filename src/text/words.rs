//! The table of words. `%1` is a blank, and what follows a tab stands at the right.
//!
//! A row without both languages does not compile. The linker drops the rows of a game that is
//! left out.

use super::Phrase;

macro_rules! words {
    ($($name:ident $english:literal $spanish:literal)*) => {
        $(pub const $name: Phrase = Phrase(concat!($english, "\0", $spanish));)*

        #[cfg(test)]
        const ALL: &[Phrase] = &[$($name),*];
    };
}

words! {
    AND " and " " y "
    DECIMAL_MARK "." ","
    TOO_SMALL "Needs 128×64" "Requiere 128×64"

    // Menus
    TAGLINE "Never a guess" "Sin adivinar"
    SUDOKU "Sudoku" "Sudoku"
    MINES "Minesweeper" "Buscaminas"
    CONTINUE "Continue" "Continuar"
    CONTINUE_GAME "Continue %1" "Continuar %1"
    CLASSROOM "Classroom" "Aula"
    WINNERS "Winners" "Ganadores"
    SETTINGS "Settings" "Ajustes"
    HELP "Help" "Ayuda"
    FULL_SCREEN "Full screen" "Pantalla completa"
    QUIT "Quit" "Salir"
    PAUSED "Paused" "Pausa"
    NEW_GAME "New game" "Nuevo juego"
    NEW "New" "Nuevo"
    MAIN_MENU "Main menu" "Menú principal"
    OPEN_FILE "Open a file" "Abrir un archivo"
    OK "OK" "OK"
    CANCEL "Cancel" "Cancelar"
    PLAY "Play" "Jugar"
    HINT "Hint" "Pista"
    EASY "Easy" "Fácil"
    MEDIUM "Medium" "Medio"
    HARD "Hard" "Difícil"
    EXPERT "Expert" "Experto"
    BEGINNER "Beginner" "Principiante"
    INTERMEDIATE "Intermediate" "Intermedio"
    ADVANCED "Advanced" "Avanzado"
    CUSTOM "Custom" "Personal"
    WHICH_PUZZLE "Which puzzle?" "¿Qué tablero?"
    PUZZLE_OF "%1 of %2" "%1 de %2"
    ASK_REPLACE "Give up the game in progress?" "¿Abandonar el juego en curso?"
    ASK_CLEAR "Clear all the winners?" "¿Borrar todos los ganadores?"

    // Settings
    LANGUAGE "Language" "Idioma"
    ENGLISH "English" "English"
    SPANISH "Español" "Español"
    THEME "Theme" "Tema"
    LIGHT "Light" "Claro"
    DARK "Dark" "Oscuro"
    ENTRY "Entry" "Entrada"
    PICKER "Picker" "Selector"
    PAD "Panel" "Panel"
    STYLE "Style" "Estilo"
    CLASSIC "Classic" "Clásico"
    SMILEYS "Smileys" "Sonrisas"
    GEOMETRIC "Geometric" "Geométrico"
    ROMAN "Roman" "Romano"
    MODERN "Modern" "Moderno"
    SCALING "Scaling" "Escala"
    PROPORTIONAL "Proportional" "Proporcional"
    ORIGINAL "Original" "Original"
    STRETCHED "Stretched" "Extendido"
    FLOOD "Flood" "Apertura"
    ANIMATED "Animated" "Animado"
    INSTANT "Instant" "Recursivo (instantáneo)"
    FIELDS "Fields" "Campos"
    RANDOM "Random" "Al azar"
    NO_GUESS "No guessing" "Sin adivinar"
    QUESTION_MARKS "Question marks" "Marcas de duda"
    NO "No" "No"
    YES "Yes" "Sí"

    // Winners and saves
    PLAYER "PLAYER" "JUGADOR"
    YOUR_NAME "Your name" "Tu nombre"
    PLAYED_WON "Played %1\tWon %2" "Jugados %1\tGanados %2"
    CLEAR_WINNERS "Clear all" "Borrar todo"
    SIGN "Sign" "Firmar"
    PLACE "You are no. %1!" "¡Puesto %1!"
    NO_PLACE "Not in the top 5" "Fuera del top 5"
    UNRANKED "Not ranked: %1" "Sin puesto: %1"
    FOR_FILE "from a file" "de un archivo"
    FOR_RETRY "second try" "repetido"
    FOR_HINT "hint used" "con pistas"
    FOR_3BV "3BV under 10" "3BV menor de 10"
    SAVE_FAILED "Could not save. Play goes on." "No se pudo guardar. El juego sigue."
    SAVE_DAMAGED "The save is damaged." "Los datos guardados están dañados."
    SAVE_NEWER "The save is from a newer version." "Los datos guardados son de una versión posterior."
    SAVE_UNFIT "A saved game does not fit this device." "Un juego guardado no cabe en este equipo."

    // Sudoku
    BEYOND "Extreme" "Extremo"
    DEALING "Dealing..." "Preparando..."
    NOTES "Notes" "Notas"
    ERASE "Erase" "Borrar"
    UNDO "Undo" "Deshacer"
    REDO "Redo" "Rehacer"
    APPLY_HINT "Apply" "Aplicar"
    SHOW_ERRORS "Show errors" "Mostrar errores"
    MISSING "Missing numbers" "Números faltando"
    VERIFY "Verify board" "Verificar tablero"
    USE_PAD "Enter by panel" "Usar el panel"
    USE_PICKER "Enter by picker" "Usar el selector"
    NO_ERRORS "No errors so far." "Sin errores por ahora."
    FULL_BUT_WRONG "The board is full, but something is wrong." "El tablero está lleno, pero algo está mal."
    SEVERAL "This puzzle has several solutions. Any one wins." "Este tablero tiene varias soluciones. Vale cualquiera."
    LESS "-%1" "-%1"
    SOLVED "Solved!\t%1" "¡Bravo!\t%1"
    BREAKDOWN "\nLevel\t%1\nTime\t%2\nAids\t%3\nScore\t%4\n%5"
        "\nNivel\t%1\nTiempo\t%2\nAyudas\t%3\nPuntos\t%4\n%5"
    CLASSROOM_FILE "Load a .txt file of 9 lines of 9 digits, 0 for a blank, like this:"
        "Carga un archivo .txt de 9 líneas de 9 cifras, con 0 en los huecos, así:"

    // Sudoku hints
    ROW "row %1" "la fila %1"
    COLUMN "column %1" "la columna %1"
    BOX "this box" "esta caja"
    ROWS "rows" "filas"
    COLUMNS "columns" "columnas"
    NAKED_SINGLE "Only %1 fits here: its row, column and box hold or rule out the rest."
        "Aquí solo cabe el %1: su fila, columna y caja descartan los demás."
    HIDDEN_SINGLE "In %2, the %1 fits only here." "En %2, el %1 solo cabe aquí."
    CONFINED "In %2, the %1 fits only in %3, so cross it out in the rest of %3."
        "En %2, el %1 solo cabe en %3: táchalo en el resto de %3."
    NAKED_SUBSET "The lit cells can hold only %1, so cross those out in the rest of %2."
        "Las casillas marcadas solo admiten %1: táchalos en el resto de %2."
    HIDDEN_SUBSET "In %2, the digits %1 fit only in the lit cells, so cross out all else there."
        "En %2, las cifras %1 solo caben en las casillas marcadas: tacha allí lo demás."
    FISH "In %2 %3, the %1 fits only in %4 %5, so cross it out in the rest of those %4."
        "En las %2 %3, el %1 solo cabe en las %4 %5: táchalo en el resto de esas %4."
    WING "Row %2, column %3 has only %4 left: either way %5 is %1, so cross out each %1 that %6 block."
        "Fila %2, columna %3 solo admite %4: siempre %5 es %1; tacha los %1 que %6 bloquean."
    ANOTHER "another lit cell" "otra casilla marcada"
    SOME "one lit cell" "una casilla marcada"
    BOTH "those two" "ambas"
    ALL_THREE "all three" "las tres"
    MISTAKE "This %1 is wrong." "Este %1 está mal."
    REVEAL "No known technique helps now, so here is a gift: this is %1."
        "Ninguna técnica conocida sirve ahora. Un regalo: aquí va el %1."

    // Minesweeper
    COLUMN_COUNT "Columns" "Columnas"
    ROW_COUNT "Rows" "Filas"
    MINE_COUNT "Mines" "Minas"
    TAP_FLAGS "Tap to flag" "Tocar marca"
    RETRY "Retry" "Repetir"
    STOP "Stop" "Parar"
    SEARCHING "Dealing: %1%2" "Preparando: %1%2"
    MAY_GUESS "This field may need a guess." "En este campo quizá haya que adivinar."
    CLEARED "Cleared in %1 s, 3BV %2\n%3" "Despejado en %1 s, 3BV %2\n%3"
    EXPLODED "Boom! That was a mine." "¡Bum! Era una mina."
    DIG_ANYWHERE "Dig anywhere to begin." "Cava donde quieras para empezar."
    NO_HINT "No cell can be shown to be safe." "No encuentro ninguna casilla segura."
    SATISFIED "Crosses are sure mines. They fill the nearby %1, so %3."
        "Las cruces son minas y completan el %1 vecino: %3."
    BLANK "No mine touches a blank, so %3." "Ninguna mina toca un hueco: %3."
    PAIR "The far %2 needs mines in cells it shares with the near %1. They fill that %1, so %3."
        "El %2 lejano exige minas en casillas comunes con el %1 vecino, y lo completa: %3."
    COUNTED "The numbers account for all %1 mines, so %3."
        "Los números ya sitúan las %1 minas: %3."
    IS_SAFE "the ticked cell is safe" "la señalada es segura"
    FLAG_IS_WRONG "the lit flag is wrong" "la bandera señalada sobra"
    LEGEND "Covered, flag, mine, then 1 to 8:" "Tapada, bandera, mina, y de 1 a 8:"

    // Help. The first line of each is its heading.
    SUDOKU_RULES "Rules\nFill each row, column and box with 1 to 9, once each."
        "Reglas\nPon del 1 al 9, sin repetir, en cada fila, columna y caja."
    SUDOKU_SCORING "Scoring\nEasy starts at 1000 points and expert at 4000, less 1 every 2 seconds and the price on each aid. Verify marks blanks and repeats for free; Show errors marks wrong digits."
        "Puntos\nFácil empieza con 1000 y Experto con 4000, menos 1 cada 2 segundos y el precio de cada ayuda. Verificar marca gratis huecos y repetidos; Mostrar errores, las cifras malas."
    CLASSROOM_SCORING "Classroom\nThe clock never pauses. Finish with Verify board."
        "Aula\nEl reloj no se detiene. Termina con Verificar tablero."
    SUDOKU_MOUSE "Mouse\nClick a small digit in a cell, or a cell and then the panel. Right click erases."
        "Ratón\nClic en una cifra de la casilla, o en la casilla y luego en el panel. Clic derecho borra."
    SUDOKU_TOUCH "Touch\nTap a cell, then a digit." "Táctil\nToca una casilla y luego una cifra."
    SUDOKU_BUTTONS "Buttons\nA goes to the panel, and there enters. B goes back or erases. Hold B for the menu."
        "Botones\nA va al panel, y allí escribe. B vuelve o borra. Mantén B para el menú."
    SUDOKU_KEYS "Keys\nArrows move, 1-9 enter, Delete erases, Enter goes to the buttons. N notes, H hint, V verify, Ctrl+Z undo, Ctrl+Y redo, Ctrl+O file, F2 new, Esc menu."
        "Teclas\nFlechas mueven, 1-9 escriben, Supr borra, Intro va a los botones. N notas, H pista, V verificar, Ctrl+Z deshacer, Ctrl+Y rehacer, Ctrl+O archivo, F2 nuevo, Esc menú."
    MINES_RULES "Rules\nOpen every cell but the mines. A number counts the mines around it; once they are flagged, dig the number to open the rest."
        "Reglas\nAbre todo menos las minas. Un número cuenta las minas vecinas; ya marcadas, cava el número para abrir el resto."
    MINES_SCORING "Scoring\nThe fastest wins; on custom fields, the most 3BV (clicks needed) a second. A hint forfeits the ranking."
        "Puntos\nGana el más rápido; en Personal, más 3BV (clics necesarios) por segundo. Con pistas no hay puesto."
    MINES_MOUSE "Mouse\nClick digs; right or Shift+click flags; middle or Ctrl+click digs around a number. The wheel scrolls."
        "Ratón\nClic cava; derecho o Mayús+clic marca; central o Ctrl+clic cava en torno a un número. La rueda desplaza."
    MINES_TOUCH "Touch\nTap digs, hold flags; the flag button swaps them. Drag scrolls."
        "Táctil\nTocar cava, mantener marca; el botón bandera los cambia. Arrastrar desplaza."
    MINES_BUTTONS "Buttons\nA digs, B flags. Hold B for the menu." "Botones\nA cava, B marca. Mantén B para el menú."
    MINES_KEYS "Keys\nArrows. Enter or Space digs, F flags, H hint, F2 new, Esc menu."
        "Teclas\nFlechas. Intro o Espacio cava, F marca, H pista, F2 nuevo, Esc menú."
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language::{English, Spanish};

    #[test]
    fn both_languages_have_the_same_blanks() {
        for phrase in ALL {
            let [english, spanish] =
                [English, Spanish].map(|language| phrase.in_language(language));
            for blank in ["%1", "%2", "%3", "%4", "%5", "%6", "\t", "\n"] {
                assert_eq!(
                    english.contains(blank),
                    spanish.contains(blank),
                    "{english}"
                );
            }
        }
    }

    #[test]
    fn every_word_is_latin_1() {
        for phrase in ALL {
            assert!(
                phrase.0.chars().all(|character| character <= 'ÿ'),
                "{}",
                phrase.0
            );
        }
    }
}
