/* The STM32F103CB's second 64 KiB, which take the screens when both games are built.
   The saves thus stay where one game alone keeps them. */
MEMORY {
    UPPER : ORIGIN = 0x08010000, LENGTH = 64K
}

SECTIONS {
    .upper : { *(.text.*screens*) } > UPPER
}
