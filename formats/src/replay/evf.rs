//! EVF, of Metasweeper, in versions 0 to 4. Its specification is in the project ms-toollib.

use super::bytes::Bytes;
use super::mouse::{Button, Input};
use super::recording::Recording;
use crate::cause::Cause;

pub(super) const LATEST: u8 = 4;

/// Bits of the summary.
pub(super) const COMPLETED: u8 = 0x80;
const TRANSCODED: u8 = 0x08;

/// Kinds of event in version 4.
pub(super) const END: u8 = 0;
pub(super) const MOVEMENT: u8 = 1;
pub(super) const PAUSE: u8 = 255;

struct Header {
    version: u8,
    summary: u8,
    columns: u8,
    rows: u8,
    mines: u16,
    pixels: u8,
}

impl Header {
    fn read(bytes: &mut Bytes) -> Result<Self, Cause> {
        let [version, summary] = bytes.array()?;
        if version > LATEST {
            return Err(Cause::ReplayVersion);
        }
        // The settings. Their bit for question marks is read both ways round by its own programs,
        // and no event could show one.
        bytes.take(version >= 3)?;
        Ok(Self {
            version,
            summary,
            rows: bytes.u8()?,
            columns: bytes.u8()?,
            mines: bytes.u16()?,
            pixels: bytes.u8()?,
        })
    }
}

/// EVF has no signature, so this takes a header that makes sense.
pub(super) fn is_start(head: &[u8]) -> bool {
    let bytes = &mut Bytes(head);
    let is_sound = Header::read(bytes).is_ok_and(|header| {
        let cells = u16::from(header.columns) * u16::from(header.rows);
        header.summary % TRANSCODED == 0 && (1..cells).contains(&header.mines) && header.pixels >= 5
    });
    is_sound && bytes.u16().is_ok_and(|mode| mode < 256 || mode == u16::MAX)
}

pub(super) fn read(bytes: &[u8]) -> Result<Recording, Cause> {
    let bytes = &mut Bytes(bytes);
    let header = Header::read(bytes)?;
    Recording::check_mode(bytes.u16()?)?;
    let three_bv = bytes.u16()?;
    let ms = if header.version == LATEST {
        let ms = bytes.u32()?;
        let (_country, _start_and_end) = (bytes.u16()?, bytes.take(16usize)?);
        skip_strings(
            bytes,
            if header.summary & TRANSCODED == 0 {
                4
            } else {
                6
            },
        )?;
        let _device = bytes.sized()?;
        ms
    } else {
        let ms = bytes.u24()?;
        skip_strings(bytes, if header.version < 2 { 7 } else { 8 })?;
        ms
    };

    let (columns, rows) = (header.columns, header.rows);
    let map = bytes.take((usize::from(columns) * usize::from(rows)).div_ceil(8))?;
    let cells = (0..rows).flat_map(|row| (0..columns).map(move |column| [column, row]));
    let mined = cells
        .enumerate()
        .filter(|(at, _)| map[at / 8] << (at % 8) & 0x80 != 0);
    if mined.clone().count() != header.mines.into() {
        return Err(Cause::DamagedReplay);
    }
    let mut recording = Recording::new(columns, rows, mined.map(|(_, cell)| cell))?;
    recording.pixels = header.pixels;
    recording.stated.three_bv = Some(three_bv);
    recording.stated.is_won = Some(header.summary & COMPLETED != 0);
    recording.stated.ms = Some(ms);
    match header.version {
        LATEST => relative_events(bytes, &mut recording)?,
        _ => absolute_events(bytes, &mut recording)?,
    }
    Ok(recording)
}

fn skip_strings(bytes: &mut Bytes, count: u16) -> Result<(), Cause> {
    (0..count).try_for_each(|_| bytes.until(&[0]).map(drop))
}

/// What the buttons did in a mouse's event.
fn input(code: u8) -> Result<Option<Input>, Cause> {
    Ok(Some(match code {
        MOVEMENT => return Ok(None),
        8 => Input::Flag,
        9 => Input::Both,
        10 => Input::Toggle(Button::Left),
        11 => Input::Toggle(Button::Right),
        12 => Input::Toggle(Button::Middle),
        _ => Input::numbered(code).ok_or(Cause::DamagedReplay)?,
    }))
}

/// Up to version 3.
fn absolute_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<(), Cause> {
    const END_WITHOUT_CHECKSUM: u8 = 255;
    loop {
        let input = match bytes.u8()? {
            END => return bytes.take(32usize).map(drop),
            END_WITHOUT_CHECKSUM => return Ok(()),
            code => input(code)?,
        };
        let (ms, place) = (bytes.u24()?, [bytes.u16()?, bytes.u16()?]);
        input
            .into_iter()
            .for_each(|input| recording.push(ms, input, place));
    }
}

/// In version 4, an event gives how its time and place differ from the last one's.
fn relative_events(bytes: &mut Bytes, recording: &mut Recording) -> Result<(), Cause> {
    let metrics = bytes.u16()?;
    skip_strings(bytes, metrics)?;
    let (mut ms, mut x, mut y) = (0u32, 0u16, 0u16);
    loop {
        let code = bytes.u8()?;
        ms = ms.saturating_add(match code {
            END => return bytes.sized().map(drop),
            PAUSE => bytes.u16()?.into(),
            _ => bytes.u8()?.into(),
        });
        match code {
            // The state of the game.
            81..=99 | PAUSE => {}
            // A cell that changed.
            100..=199 => _ = bytes.u32()?,
            // A metric's index, and its number or its text.
            200 => _ = bytes.take(2 + 8usize)?,
            201 => _ = (bytes.u16()?, bytes.until(&[0])?),
            _ => {
                let input = input(code)?;
                (x, y) = (x.wrapping_add(bytes.u16()?), y.wrapping_add(bytes.u16()?));
                input
                    .into_iter()
                    .for_each(|input| recording.push(ms, input, [x, y]));
            }
        }
    }
}
