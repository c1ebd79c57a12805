// The sentences of a minefield's proofs, which go by groups of cells.

words! {
    BY_COUNTER "The mine counter shows that %1." "El contador de minas prueba que %1."
    BY_CASES "Try each way to meet the framed numbers: in all of them %1."
        "Prueba cada forma de cumplir los números enmarcados: en todas, %1."
    BY_CASES_AND_COUNTER "Try each way to meet the framed numbers with the mines that are left: in all of them %1."
        "Prueba cada forma de cumplir los números enmarcados con las minas que quedan: en todas, %1."

    // A step is put together from these, in this order.
    STEP_OF "%1/%2: " "%1/%2: "
    WHY_A_MINE "Why that mine? " "¿Por qué esa mina? "
    NUMBER_NEEDS "The framed %1 needs %2." "El %1 enmarcado pide %2."
    NUMBERS_NEED "The framed numbers need %2 in all; a shared cell counts for each."
        "Los enmarcados piden %2 en total; una casilla común cuenta para cada uno."
    COUNTER_NEEDS "The whole field needs %2." "Todo el campo pide %2."
    COUNTER_AND_NUMBERS_NEED "The field and the framed numbers need %2 in all."
        "El campo y los enmarcados piden %2 en total."
    UNDERLINED_HOLDS " The underlined cell holds %1." " La subrayada tiene %1."
    UNDERLINED_HOLD " The underlined cells hold %1." " Las subrayadas tienen %1."
    OTHER_TAKES " Its unmarked cell can take 1." " En su casilla sin marca cabe 1."
    OTHERS_TAKE " Its unmarked cells can take %1." " En sus casillas sin marca caben %1."
    THEREFORE " So " " Así que "
    DOTTED_HOLDS "the dotted cell holds %1" "la casilla con punto tiene %1"
    DOTTED_HOLD "the %2 dotted cells hold %1" "las %2 casillas con punto tienen %1"
    ARE_SAFE "the ticked cells are safe" "las señaladas son seguras"
    IS_A_MINE "the cell that is left is a mine" "la que queda es mina"
    ARE_MINES "the cells that are left are mines" "las que quedan son minas"

    NO_MORE_MINES "no more mines" "cero minas más"
    ONE_MINE "1 mine" "1 mina"
    SOME_MINES "%1 mines" "%1 minas"
    ONE_MORE_MINE "1 more mine" "1 mina más"
    MORE_MINES "%1 more mines" "%1 minas más"
    EXACTLY "%1" "%1"
    AT_LEAST "at least %1" "al menos %1"
    AT_MOST "at most %1" "como mucho %1"
}
