//! AVF, of Minesweeper Arbiter. It has no published specification: this follows what the projects
//! minesweeper-rawvf and ms-toollib have found out about it.
//!
//! The mines come first, then a summary such as `[0|start|end|B28T4.07]`, eight bytes for each thing
//! that the mouse did, and some lines of text. Filler of no fixed length lies between them.

use super::bytes::Bytes;
use super::mouse::{Button, Input};
use super::recording::Recording;
use crate::cause::Cause;

/// The most filler before the summary.
const MOST_FILLER: usize = 200;

/// Two bytes before the summary, this says that question marks were on.
const MARKS_ON: u8 = 17;

/// The bits of an event's first byte. Shift and the left button are recorded as both buttons.
const INPUTS: [(u8, Input); 6] = [
    (2, Input::Down(Button::Left)),
    (4, Input::Up(Button::Left)),
    (8, Input::Down(Button::Right)),
    (16, Input::Up(Button::Right)),
    (32, Input::Down(Button::Middle)),
    (64, Input::Up(Button::Middle)),
];

/// AVF has no signature, so this takes a sound field and the start of its summary.
pub(super) fn is_start(head: &[u8]) -> bool {
    header(&mut Bytes(head)).is_ok()
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, Cause> {
    let bytes = &mut Bytes(bytes);
    let mut recording = header(bytes)?;
    let summary = &mut Bytes(bytes.until(b"]")?);
    let three_bv = summary.until(b"B").and_then(|_| summary.until(b"T")).ok();
    let three_bv = three_bv.and_then(|digits| str::from_utf8(digits).ok()?.parse().ok());
    recording.stated.three_bv = Some(three_bv.ok_or(Cause::DamagedReplay)?);
    recording.stated.is_over = true;

    // The first event is in the first second, which is 1. No byte of the filler is below 3.
    let is_first = |event: &[u8]| event[1] <= 2 && event[2] == 1;
    let filler = bytes.0.windows(3).position(is_first);
    bytes.take(filler.ok_or(Cause::CutReplay)?)?;
    loop {
        let [
            kind,
            x_high,
            second_low,
            x_low,
            hundredths,
            y_high,
            second_high,
            y_low,
        ] = bytes.array()?;
        let Some(seconds) = u16::from_be_bytes([second_high, second_low]).checked_sub(1) else {
            break;
        };
        if kind & 1 == 0 {
            return Err(Cause::DamagedReplay);
        }
        let ms = u32::from(seconds) * 1000 + u32::from(hundredths) * 10;
        let place = [[x_high, x_low], [y_high, y_low]].map(u16::from_be_bytes);
        for (_, input) in INPUTS.into_iter().filter(|(bit, _)| kind & bit != 0) {
            recording.push(ms, input, place);
        }
    }
    // The checksum is the last thing that every version writes.
    bytes.until(b"cs=")?;
    Ok(recording)
}

/// Reads up to the summary's first bar.
fn header(bytes: &mut Bytes) -> Result<Recording, Cause> {
    let [_version, _, _, _, _, level] = bytes.array()?;
    let (columns, rows, mines) = match level {
        3 => (8, 8, 10),
        4 => (16, 16, 40),
        5 => (30, 16, 99),
        6 => (
            bytes.u8()?.saturating_add(1),
            bytes.u8()?.saturating_add(1),
            bytes.u16()?,
        ),
        _ => return Err(Cause::DamagedReplay),
    };
    let mines = bytes.pairs(mines)?.iter();
    let mines = mines.map(|&[row, column]| [column.wrapping_sub(1), row.wrapping_sub(1)]);
    let mut recording = Recording::new(columns, rows, mines)?;
    let filler = bytes.until(&[b'[', b'0' + level - 3, b'|'])?;
    if filler.len() > MOST_FILLER {
        return Err(Cause::DamagedReplay);
    }
    recording.has_marks = matches!(filler, [.., MARKS_ON, _]);
    Ok(recording)
}
