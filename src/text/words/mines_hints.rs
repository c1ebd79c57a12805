//! The sentences of Minesweeper's hints.

words! {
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
}
