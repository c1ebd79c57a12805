//! Holds one edition's pictures against another's, on a 128×64 two-tone panel with buttons.

use std::collections::BTreeMap;
use std::convert::Infallible;
use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use embedded_graphics::{pixelcolor::BinaryColor, prelude::*, primitives::Rectangle};
use microbit::Device;
use pixel_puzzles::{App, Palette, inspect};
use serde::{Deserialize, Serialize};

use crate::scenes;

/// A whole screen.
#[derive(Serialize, Deserialize)]
pub struct Shot {
    screen: String,
    /// The lines of the notice or the result.
    notice: Vec<String>,
    /// Each target's x, y, width and height.
    targets: BTreeMap<String, [i32; 4]>,
    /// Those of the scroll bar, which tells the length of a list that may have more in one edition.
    bar: Vec<[i32; 4]>,
    /// A word a row, its lowest bit leftmost.
    rows: Vec<u128>,
}

impl Shot {
    pub fn take(app: &mut App) -> Self {
        let mut shot = Self {
            screen: inspect::screen(app).into(),
            notice: (inspect::notice(app).unwrap_or_default().lines())
                .map(String::from)
                .collect(),
            targets: BTreeMap::new(),
            bar: Vec::new(),
            rows: vec![0; 64],
        };
        inspect::targets(app, &mut |name, Rectangle { top_left, size }| {
            let area = [top_left.x, top_left.y, size.width as _, size.height as _];
            match name.to_string() {
                name if name.starts_with("bar:") => shot.bar.push(area),
                name => _ = shot.targets.insert(name, area),
            }
        });
        app.repaint();
        let Ok(_) = app.draw(&mut shot, &Palette::MONO);
        shot
    }

    fn is_lit(&self, Point { x, y }: Point) -> bool {
        self.rows[y as usize] >> x & 1 != 0
    }

    /// The whole display if both offer the same. If one has other targets, or `other` has all the
    /// lines of this notice and more, the targets that they share.
    fn common_areas(&self, other: &Self) -> Vec<Rectangle> {
        let says_less = self.notice.len() < other.notice.len()
            && !self.notice.is_empty()
            && self.notice.iter().all(|line| other.notice.contains(line));
        if self.targets.keys().eq(other.targets.keys()) && !says_less {
            return vec![self.bounding_box()];
        }
        (self.targets.iter())
            // A taller card hides parts of other cells.
            .filter(|(name, _)| !(says_less && name.starts_with("cell:")))
            .filter(|&(name, area)| other.targets.get(name) == Some(area))
            .map(|(_, area)| rectangle(area).intersection(&self.bounding_box()))
            .collect()
    }

    fn art(&self) -> String {
        let pixel = |point| if self.is_lit(point) { '.' } else { '#' };
        let row = |y| (0..128).map(move |x| pixel(Point::new(x, y))).chain(['\n']);
        (0..64).flat_map(row).collect()
    }
}

fn rectangle(&[x, y, width, height]: &[i32; 4]) -> Rectangle {
    Rectangle::new(Point::new(x, y), Size::new(width as u32, height as u32))
}

impl OriginDimensions for Shot {
    fn size(&self) -> Size {
        Device::Tiny.size()
    }
}

impl DrawTarget for Shot {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(Point { x, y }, color) in pixels {
            self.rows[y as usize] |= u128::from(color.is_on()) << x;
        }
        Ok(())
    }
}

/// What this edition shows in the scenes of a lean one, each with its case.
fn shots() -> Vec<(String, Shot)> {
    let recordings = scenes::rehearsed(&[Device::Tiny]).into_iter();
    recordings.flat_map(|recording| recording.shots).collect()
}

pub fn store(file: &Path) -> Result<()> {
    fs::write(file, serde_json::to_vec(&shots())?)
        .with_context(|| format!("cannot write {}", file.display()))
}

pub fn compare(file: &Path) -> Result<()> {
    let bytes = fs::read(file).with_context(|| format!("cannot read {}", file.display()))?;
    let (theirs, ours): (Vec<(String, Shot)>, _) = (serde_json::from_slice(&bytes)?, shots());
    let mut whole = BTreeMap::<_, [usize; 2]>::new();
    for ((case, theirs), (our_case, ours)) in theirs.iter().zip(&ours) {
        ensure!(case == our_case, "the scenes part at {case} and {our_case}");
        let areas = theirs.common_areas(ours);
        let mut points = (areas.iter().flat_map(Rectangle::points))
            .filter(|&point| !ours.bar.iter().any(|bar| rectangle(bar).contains(point)));
        ensure!(
            points.all(|point| theirs.is_lit(point) == ours.is_lit(point)),
            "the pictures differ in {case}\nStored:\n{}This edition's:\n{}",
            theirs.art(),
            ours.art()
        );
        let counts = whole.entry(ours.screen.as_str()).or_default();
        counts[0] += usize::from(areas == [ours.bounding_box()]);
        counts[1] += 1;
    }
    ensure!(theirs.len() == ours.len(), "one edition's scenes end early");
    for (screen, [count, all]) in &whole {
        println!("{screen}: {all} pictures agree, {count} of them as a whole");
    }
    for board in ["sudoku", "mines"] {
        let compared = whole.get(board).is_some_and(|&[count, _]| count > 0);
        ensure!(compared, "no {board} screen could be compared as a whole");
    }
    Ok(())
}
