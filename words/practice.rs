// Fresh exercises, mastery, and the day's practice.

words! {
    TO_MINES_LESSONS "To Minesweeper" "Al Buscaminas"
    PLAY_ONE "Play a puzzle that needs this" "Jugar un tablero que lo pida"
    PUZZLES_TRIED "Looking for one: %1 puzzles tried" "Buscando uno: %1 tableros probados"

    IS_NEW "New" "Nueva"
    IS_PRACTISED "Practised" "Practicada"
    IS_MASTERED "Mastered" "Dominada"

    PRACTISE "Practise" "Practicar"
    START_PRACTICE "Start" "Empezar"
    PRACTICE_DONE "That is all for today. Tomorrow has more." "Es todo por hoy. Mañana habrá más."
    MISSED_ONCE "%1: you missed it in a game" "%1: se te escapó en una partida"
    MISSED_OFTEN "%1: you missed it in %2 games" "%1: se te escapó en %2 partidas"
    DUE_AGAIN "%1: it is due again" "%1: toca repasarla"
    NEXT_ON_PATH "%1: next on your path" "%1: la siguiente de tu camino"
    KEEP_FRESH "%1: to keep it fresh" "%1: para no olvidarla"
}
