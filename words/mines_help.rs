// Minesweeper's help. The first line of each paragraph is its heading.

words! {
    LEGEND "Covered, flag, mine, then 1 to 8:" "Tapada, bandera, mina, y de 1 a 8:"
    MINES_RULES "Rules\nOpen every cell but the mines. A number counts the mines around it; once they are flagged, dig the number to open the rest."
        "Reglas\nAbre todo menos las minas. Un número cuenta las minas vecinas; ya marcadas, cava el número para abrir el resto."
    MINES_SCORING "Scoring\nThe fastest wins; on custom fields, the most 3BV (clicks needed) a second. A hint forfeits the ranking."
        "Puntos\nGana el más rápido; en Personal, más 3BV (clics necesarios) por segundo. Con pistas no hay puesto."
    MINES_MOUSE "Mouse\nClick digs; right or Shift+click flags; both buttons, the middle one or Ctrl+click dig around a number. The wheel scrolls."
        "Ratón\nClic cava; derecho o Mayús+clic marca; ambos botones, el central o Ctrl+clic cavan en torno a un número. La rueda desplaza."
    MINES_TOUCH "Touch\nTap digs, hold flags; the flag button swaps them. Drag scrolls."
        "Táctil\nTocar cava, mantener marca; el botón bandera los cambia. Arrastrar desplaza."
    MINES_BUTTONS "A digs, B flags." "A cava, B marca."
    MINES_KEYS "Keys\nArrows. Enter or Space digs, F flags, Esc menu."
        "Teclas\nFlechas. Intro o Espacio cava, F marca, Esc menú."
    MINES_FREE_KEYS "H hint, F2 new, Ctrl+Z takes that back." "H pista, F2 nuevo, Ctrl+Z lo deshace."
    MINES_MORE "O shows the odds, + and - zoom." "O muestra el riesgo, + y - amplían."
    MINES_MORE_BUTTONS "Hints, odds and zoom are in the menu." "Las pistas, el riesgo y el aumento están en el menú."
}
