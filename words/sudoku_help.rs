// Sudoku's help. The first line of each paragraph is its heading.

words! {
    SUDOKU_RULES "Rules\nFill each row, column and box with 1 to 9, once each."
        "Reglas\nPon del 1 al 9, sin repetir, en cada fila, columna y caja."
    SUDOKU_SCORING "Scoring\nEasy starts at 1000 points and expert at 4000, less 1 every 2 seconds and the price on each aid. Verify marks blanks and repeats for free; Show errors marks wrong digits."
        "Puntos\nFácil empieza con 1000 y Experto con 4000, menos 1 cada 2 segundos y el precio de cada ayuda. Verificar marca gratis huecos y repetidos; Mostrar errores, las cifras malas."
    CLASSROOM_SCORING "Classroom\nThe clock never pauses. Finish with Verify board."
        "Aula\nEl reloj no se detiene. Termina con Verificar tablero."
    SUDOKU_MOUSE "Mouse\nClick a cell, then the panel. A right click erases a cell, and on the panel notes."
        "Ratón\nClic en la casilla y en el panel. El derecho borra la casilla, y en el panel anota."
    SUDOKU_PICKER "With the picker, a click in a cell enters the digit under it." "Con el selector, un clic en la casilla escribe esa cifra."
    SUDOKU_TOUCH "Touch\nTap a cell, then a digit. Hold the digit to note it."
        "Táctil\nToca una casilla y luego una cifra. Mantén la cifra para anotarla."
    SUDOKU_BUTTONS "A goes to the panel, and there enters. B goes back or erases."
        "A va al panel, y allí escribe. B vuelve o borra."
    SUDOKU_KEYS "Keys\nArrows move, 1-9 enter, with Shift note. Delete erases, Enter goes to the buttons. N notes, V verify, Ctrl+Z undo, Ctrl+Y redo, Esc menu."
        "Teclas\nFlechas mueven, 1-9 escriben, con Mayús anotan. Supr borra, Intro va a los botones. N notas, V verificar, Ctrl+Z deshacer, Ctrl+Y rehacer, Esc menú."
    SUDOKU_FREE_KEYS "H hint, F2 new." "H pista, F2 nuevo."
    SUDOKU_MORE "W asks a hint why." "W pide el porqué de una pista."
    SUDOKU_MORE_BUTTONS "On a hint, A goes through its proof and then applies it; B goes back." "En una pista, A recorre su prueba y luego la aplica; B retrocede."
    SUDOKU_MORE_MOUSE "Ctrl+click only selects, and a drag takes several cells." "Ctrl+clic solo elige, y arrastrar abarca varias casillas."
}
