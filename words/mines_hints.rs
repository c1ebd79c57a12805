// The sentences of Minesweeper's hints.

words! {
    DIG_ANYWHERE "Dig anywhere to begin." "Cava donde quieras para empezar."
    NO_HINT "The simple rules show no safe cell."
        "Las reglas simples no dan ninguna casilla segura."
    SATISFIED "The framed %1 has all its mines, so %3." "El %1 enmarcado ya tiene sus minas: %3."
    BLANK "No mine touches a blank, so %3." "Ninguna mina toca un hueco: %3."
    PAIR "The underlined %2 puts mines in the dotted cells. The framed %1 needs no more, so %3."
        "El %2 subrayado exige minas en los puntos, y completa el %1 enmarcado: %3."
    COUNTED "The numbers account for all %1 mines, so %3."
        "Los números ya sitúan las %1 minas: %3."
    IS_SAFE "the ticked cell is safe" "la señalada es segura"
    FLAG_IS_WRONG "the lit flag is wrong" "la bandera señalada sobra"
    MINE_OF_FULL "Why that mine? The framed %1 needs every covered cell by it."
        "¿Por qué esa mina? El %1 enmarcado exige todas sus vecinas tapadas."
    MINE_OF_OTHERS "Why that mine? The numbers near it cannot be met without it."
        "¿Por qué esa mina? Sin ella no se cumplen los números cercanos."

    // The coach
    BY_NUMBERS "Taken together, the framed numbers show that %1."
        "Juntos, los números enmarcados prueban que %1."
    WHY_GUESS "Of all the layouts that fit the numbers, %1%% have a mine here. No other cell does better."
        "De todos los repartos que cumplen los números, un %1%% tiene mina aquí. Ninguna casilla sale mejor."
    BY_NUMBERS_AND_COUNTER "The numbers and the mine counter show that %1."
        "Los números y el contador prueban que %1."
    BEST_GUESS "No cell is safe. The best guess is the framed one, a mine %1%% of the time." "Ninguna casilla es segura. La mejor es la enmarcada: mina un %1%% de las veces."
    TOO_TANGLED "This field is too tangled for exact odds." "Este campo es demasiado enredado para un cálculo exacto."
    A_BLUNDER "\nA mistake: its odds were %1%%, and the ticked cells were safe." "\nUn error: su riesgo era del %1%%, y las señaladas eran seguras."
    A_POOR_GUESS "\nNo cell was safe, but its odds were %1%% and the best %2%%." "\nNinguna era segura, pero su riesgo era del %1%% y el menor del %2%%."
    BAD_LUCK "\nBad luck: no cell was safe, and none better than its %1%%." "\nMala suerte: ninguna era segura, ni mejor que su %1%%."
}
