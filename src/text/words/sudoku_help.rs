//! Sudoku's help. The first line of each paragraph is its heading.

words! {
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
}
