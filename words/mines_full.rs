// What only the full edition says of Minesweeper.

words! {
    HARD_FIELDS "Hard" "Difíciles"
    NOT_HARD "No hard field of this size was found. This one needs no guess."
        "No se halló un campo difícil de este tamaño. En este no hay que adivinar."
    CLEAR_EASY_CELLS "Clear the easy cells" "Despejar las fáciles"
    EASY_CELLS_UNRANKED "Easy cells: unranked" "Fáciles: sin puesto"
    FOR_EASY_CELLS "easy cells" "con ayuda"
    NO_EASY_CELLS "No single number proves any more. Take two or more together."
        "Ningún número prueba más por sí solo. Combina dos o más."
}
