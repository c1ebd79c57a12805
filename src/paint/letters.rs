//! The outlines of a round-ended typeface, for text too large for a bitmap font.
//!
//! Each is its width, then a [path](super::shapes). Capitals stand from y = 0 to `c`, small letters
//! from 4, and tails reach `f`.

use super::shapes::hex_digit;

/// Steps from the top of a capital to the baseline.
pub(super) const CAP_STEPS: i32 = 12;

pub(super) struct Letter {
    pub width: i32,
    pub path: &'static [u8],
    /// A path centred on x = 3, at the height that suits a small letter.
    pub accent: &'static [u8],
}

/// The outlines of space to `z`, a line each; an empty line where there is none.
const ASCII: &[u8] = b"2
00008 0c
30003 3033
8302c 706c 0484 0888

a901c 02~0020~4042~4424~0402 6a~6888~a8aa~ac8c~6c6a

00003
330~03~0b3e
300~33~3b0e
63137 0266 0662
60767 343a
11c0e
50757
00c
5500d
704~00~707478~7c~0c0804
713404c
703~00~7073~75480c7c
702~10~70~7636~76~7c~1c0a
75c500979
7701006~2545~75~7c~1c0a
76050~000708~0c~7c~75~0508
700702c
73646~66~60~10~1636~06~0c~7c~7646
71c2c~7c7574~70~00~07~7774
005 0c
115 1c0e

60565 0969

602~10~60~65~3538 3c

80c408c 1979
80c0040~70~764606 46~86~8c4c0c
882~7050~00~0c5c~7c8a
80c0030~80~8c3c0c
770000c7c 0666
770000c 0666
982~7050~00~0c~9c9757
8000c 808c 0686
0000c
66068~6c~0c09
8000c 7008 358c
7000c7c
a0c0059a0ac
80c008c80
a06~00~a0~ac~0c06
80c0040~80~874707
a06~00~a0~ac~0c06 69ad
80c0040~80~874707 478c
872~6040~00~0546~87~8c4c~1c0a
80080 404c
80008~0c~8c8880
8004c80
c003c629cc0
8008c 800c
8004780 474c
800800c8c




70e7e

61434~64676c 6838~08~0c~5c69
7000c 07~14~74~7c~1c09
665~5444~04~0c4c~5c6b
7707c 77~64~04~0c~6c79
70878~74~04~0c4c~5c6b
55040~20222c 0454
7747c~7f3f1f 77~64~04~0b~6b78
6000c 07~14~64676c
0040c 00
2242d~2f0f 20
6000c 6409 276c
2000a~0c2c
a040c 06~14~54575c 56~64~a4a7ac
6040c 07~14~64676c
708~04~74~7c~0c08
7040f 07~14~74~7c~1c09
7747f 77~64~04~0c~6c79
4040c 08~1444
665~5434~04~0738~69~6c3c~1c0b
5212a~2c4c5c 0454
60409~0c~5c69 646c
6043c64
a042c558ca4
6046c 640c
6043c 643c~2f0f
604640c6c
";

/// Where each line of [`ASCII`] starts, and where the last one ends.
const STARTS: [u16; (b'z' - b' ') as usize + 2] = {
    let mut starts = [0; _];
    let (mut at, mut line) = (0, 0);
    while at < ASCII.len() {
        at += 1;
        if ASCII[at - 1] == b'\n' {
            line += 1;
            starts[line] = at as u16;
        }
    }
    assert!(line + 1 == starts.len());
    starts
};

/// From `à` to `ÿ`: the letter under each accent, and the accent.
const BASES: &[u8; 32] = b"aaaaaa  eeeeiiii nooooo  uuuuy y";
const ACCENTS: &[u8; 32] = b"`'^~:o  `'^:`'^: ~`'^~:  `'^:' :";

fn ascii(code: u8) -> Option<&'static [u8]> {
    let line = usize::from(code.checked_sub(b' ')?);
    let (start, next) = (*STARTS.get(line)?, *STARTS.get(line + 1)?);
    ASCII.get(usize::from(start)..usize::from(next) - 1)
}

/// The letter with this Latin-1 code, if it has an outline.
pub(super) fn letter(code: u8) -> Option<Letter> {
    let mut accent: &[u8] = b"";
    let outline: &[u8] = match code {
        0xa1 => b"003 070f",
        0xbf => b"66d~5f~0f~0a~3a37 33",
        0xd7 => b"6056b 650b",
        0xdf => return None,
        0xec..=0xef => {
            accent = accent_of(code)?;
            b"2141c"
        }
        0xc0.. => {
            accent = accent_of(code)?;
            // Bit 5 is the case, in both halves of Latin-1.
            ascii(BASES[usize::from(code & 31)] & (code | !32))?
        }
        _ => ascii(code)?,
    };
    let (&width, path) = outline.split_first()?;
    let width = hex_digit(width);
    Some(Letter {
        width,
        path,
        accent,
    })
}

fn accent_of(code: u8) -> Option<&'static [u8]> {
    Some(match ACCENTS[usize::from(code & 31)] {
        b'`' => b"1132",
        b'\'' => b"3251",
        b'^' => b"123152",
        b'~' => b"02~20~4361",
        b':' => b"11 51",
        b'o' => b"31",
        _ => return None,
    })
}
