//! Winners and saves.

words! {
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
}
