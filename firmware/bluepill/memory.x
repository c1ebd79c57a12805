/* STM32F103C8. The last 4 KiB of its 64 are left out: src/storage.rs keeps the saves there. */
MEMORY {
    FLASH : ORIGIN = 0x08000000, LENGTH = 64K - 4K
    RAM   : ORIGIN = 0x20000000, LENGTH = 20K
}
