// Minesweeper's exercises, and its lessons on more than two numbers.

words! {
    DIG_AND_FLAG "Dig what is safe, flag what is a mine: %1 to find."
        "Cava lo seguro y marca las minas. Por hallar: %1."
    NOT_PROVED "That does not follow. " "Eso no se deduce. "
    TRUE_BUT_ASIDE "True, but not by this pattern. " "Cierto, pero no por este patrón. "
    COUNTER_SAYS " Mines left: %1." " Minas sin marcar: %1."
    THREE_NUMBERS "Three numbers" "Tres números"
    ABOUT_THREE_NUMBERS "Think in groups. Two numbers each fix the mines of some cells. The third touches both groups, so its other cells get the rest."
        "Piensa en grupos. Dos números fijan las minas de unas casillas. El tercero toca ambos grupos: a las demás les toca el resto."
    COUNTING "Counting" "Contar las minas"
    ABOUT_COUNTING "Add up what numbers with no shared cell need. If that is all the mines left, every other cell is safe."
        "Suma lo que piden números sin casillas comunes. Si son todas las que quedan, el resto es seguro."
}
