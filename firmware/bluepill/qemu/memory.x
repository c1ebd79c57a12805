/* The emulated board's, as the tests hold a second app and copies of flash. */
MEMORY {
    FLASH : ORIGIN = 0x08000000, LENGTH = 256K
    RAM   : ORIGIN = 0x20000000, LENGTH = 128K
}
