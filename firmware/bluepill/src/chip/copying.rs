//! The routines by which compiled code copies and fills memory, in 1.5 KiB less than the compiler's
//! own, which are unrolled for speed. The linker prefers these. A port with room can do without them.
//!
//! Their names and arguments are those of Arm's run-time ABI: r0 is the destination, and then come
//! the source and the count, or the count and the byte. A 4 or an 8 promises aligned addresses.

core::arch::global_asm!(
    r#"
    .macro routine name
        .global \name
        .type \name, %function
        .thumb_func
        \name:
    .endm

    .section .text.copying, "ax", %progbits

    routine __aeabi_memcpy8
    routine __aeabi_memcpy4
        cmp r2, #4
        blo 1f
        ldmia r1!, {{r3}}
        stmia r0!, {{r3}}
        subs r2, #4
        b __aeabi_memcpy4
    routine __aeabi_memcpy
    1:  cbz r2, 3f
        subs r2, #1
        ldrb r3, [r1, r2]
        strb r3, [r0, r2]
        b 1b

    routine __aeabi_memclr8
    routine __aeabi_memclr4
    routine __aeabi_memclr
        movs r2, #0
    routine __aeabi_memset8
    routine __aeabi_memset4
    routine __aeabi_memset
    2:  cbz r1, 3f
        subs r1, #1
        strb r2, [r0, r1]
        b 2b
    3:  bx lr
    "#
);
