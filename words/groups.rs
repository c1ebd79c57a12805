// The sentences of chains through groups and almost locked sets.

words! {
    ABOUT_GROUPED_AIC "A digit's places where a line crosses a box can act as one note in a chain: whichever has it, the rest of the line and the box do not."
        "Los sitios de una cifra donde una línea cruza una caja valen por una nota en una cadena: vaya en el que vaya, no va en el resto de ambas."
    ABOUT_ALS_XZ "An almost locked set (ALS) has one digit more than cells. If two cannot both have X, one lacks it and needs its Z. A note that sees all their Zs goes."
        "Un conjunto casi cerrado (ALS) tiene una cifra más que casillas. Si X no cabe en dos a la vez, uno necesita su Z. Se tacha la Z que vea todas las suyas."
    ABOUT_ALS_XY_WING "An XY-wing of almost locked sets: the middle one takes a digit from one of the other two, which then needs its Z. A note that sees all their Zs goes."
        "Un ala XY de conjuntos casi cerrados: el del medio quita una cifra a uno de los otros, que necesita su Z. Se tacha la Z que vea todas las suyas."
    ABOUT_ALS_CHAIN "An almost locked set can be a link in any chain: once it loses one digit, it needs all its others."
        "Un conjunto casi cerrado puede ser un eslabón de cualquier cadena: si pierde una cifra, necesita todas las demás."

    ONE_GROUP_HOLDS "The %1 goes in %2, or else the %3 goes in %4. So cross out %5."
        "El %1 va en %2 o, si no, el %3 va en %4. Así que tacha %5."
    GROUP_HOLDS "One way or another, the %1 goes in %2. So cross out %3."
        "De un modo u otro, el %1 va en %2. Así que tacha %3."
    EITHER_GROUP "So if the %1 does not go in %2, the %3 goes in %4. Either one rules out %5."
        "Así que si el %1 no va en %2, el %3 va en %4. Ambos casos descartan %5."
    ONE_TO_SPARE "These %1 cells see each other, and have just %2 between them. So this set can do without only one of those digits."
        "Estas %1 casillas se ven entre sí, y solo admiten %2. A este conjunto solo le puede faltar una de esas cifras."
    SUPPOSE_NONE "Suppose that no %1 goes in %2." "Supón que el %1 no va en %2."
    GROUP_RULES_OUT "With %1 in %2, no %1 can go in %3." "Con %1 en %2, no cabe %1 en %3."
    GROUP_FILLS_CELL "With %1 in %2, that cell cannot be %3." "Con %1 en %2, esa casilla no puede ser %3."
    SET_NEEDS_ALL " Then the set needs all its other digits, so its %1 goes in %2."
        " El conjunto necesita entonces sus demás cifras: su %1 va en %2."
}
