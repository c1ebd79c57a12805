//! Minesweeper's field and pages.

words! {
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
}
