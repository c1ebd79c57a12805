//! RMV, of Viennasweeper, in versions 1 and 2. Its header gives the length of each section.

use super::bytes::Bytes;
use super::mouse::Input;
use super::recording::Recording;
use crate::cause::Cause;

pub(super) const SIGNATURE: &[u8] = b"*rmv";

/// Where the field lies in the window, from whose corner version 1 measures.
const FIELD_CORNER: [u16; 2] = [12, 56];

pub(super) fn read(file: &[u8]) -> Result<Recording, Cause> {
    let bytes = &mut Bytes(file);
    if bytes.take(SIGNATURE.len())? != SIGNATURE {
        return Err(Cause::DamagedReplay);
    }
    let is_first_version = match bytes.u16()? {
        1 => true,
        2 => false,
        _ => return Err(Cause::ReplayVersion),
    };
    if !is_first_version {
        let [_program, _its_version] = bytes.array()?;
    }
    if bytes.u32()? as usize > file.len() {
        return Err(Cause::CutReplay);
    }
    let mut length = |is_there: bool| if is_there { bytes.u16() } else { Ok(0) };
    let (result, program, player) = (length(is_first_version)?, length(true)?, length(true)?);
    let (board, flags, properties) = (length(true)?, length(true)?, length(true)?);
    let extensions = length(!is_first_version)?;
    let (_events, _checksum) = (bytes.u32()?, bytes.u16()?);
    for skipped in [result, program, player] {
        bytes.take(skipped)?;
    }

    let board = &mut Bytes(bytes.take(board)?);
    let (_dealt, [columns, rows], mines) = (board.u32()?, board.array()?, board.u16()?);
    let mut recording = Recording::new(columns, rows, board.pairs(mines)?.iter().copied())?;
    let flags = bytes.take(flags)?.get(2..).unwrap_or_default();

    let properties = &mut Bytes(bytes.take(properties)?);
    let [marks, _no_flags, mode, _level] = properties.array()?;
    Recording::check_mode(mode.into())?;
    recording.has_marks = marks != 0;
    if !is_first_version {
        let three_bv = u16::from_le_bytes(properties.array()?);
        recording.stated.three_bv = Some(three_bv).filter(|&stated| stated > 0);
        recording.pixels = properties.u8()?;
    }
    bytes.take(extensions)?;

    for flag in flags.as_chunks().0 {
        let place = flag.map(|cells| u16::from(cells) * u16::from(recording.pixels));
        recording.push(0, Input::Flag, place);
    }
    let corner = if is_first_version {
        FIELD_CORNER
    } else {
        [0; 2]
    };
    events(bytes, corner, &mut recording)?;
    Ok(recording)
}

fn events(
    bytes: &mut Bytes,
    [left, top]: [u16; 2],
    recording: &mut Recording,
) -> Result<(), Cause> {
    const LOST: u8 = 15;
    const WON: u8 = 16;
    const LEFT: u8 = 17;
    loop {
        match bytes.u8()? {
            // A time stamp.
            0 => _ = bytes.u32()?,
            code @ 1..=7 => {
                let (ms, _buttons) = (bytes.u24()?, bytes.u8()?);
                let place = [
                    bytes.u16()?.wrapping_sub(left),
                    bytes.u16()?.wrapping_sub(top),
                ];
                if let Some(input) = Input::numbered(code) {
                    recording.push(ms, input, place);
                }
            }
            // A cell that changed, or a small movement.
            9..=14 | 18..=28 => _ = bytes.u16()?,
            code @ (LOST | WON | LEFT) => {
                recording.stated.is_won = Some(code == WON);
                recording.stated.is_over = code != LEFT;
                return Ok(());
            }
            _ => return Err(Cause::DamagedReplay),
        }
    }
}
