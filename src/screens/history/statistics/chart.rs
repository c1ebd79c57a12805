//! The times of some wins as dots, and their trend as a line.

use super::summary::{Times, median};
use crate::GameKind;
use crate::paint::{Align, Ink, Look, plot};
use crate::screens::history::say;
use crate::screens::layout::Column;

pub(super) fn lay_out(column: &mut Column, times: &Times, game: GameKind) {
    let metrics = column.scene.metrics;
    let (font, gap) = (metrics.small(), metrics.gap);
    let area = column.row(
        (12 * metrics.font.height())
            .min(metrics.page.h / 3)
            .max(3 * font.height()),
        gap,
    );
    if area.is_empty() {
        return;
    }
    // A game left running over lunch would flatten all the others, so it stands at the top.
    let most = times
        .iter()
        .copied()
        .max()
        .unwrap_or(0)
        .min(median(times).saturating_mul(3));
    let times: Times = times.iter().map(|&ms| ms.min(most)).collect();
    let least = times.iter().copied().min().unwrap_or(0);

    let scene = &mut *column.scene;
    scene.put(area, Look::Card(Ink::PAPER), None);
    let mut room = area.inset(gap + 1);
    if !metrics.is_narrow() {
        let [top, bottom] = [most, least].map(|ms| scene.compose(b"%1", &[say::time(game, ms)]));
        let mut axis = room.cut_left(scene.width(top, font).max(scene.width(bottom, font)), gap);
        scene.label(
            axis.cut_top(font.height(), 0),
            top,
            font,
            Ink::MUTED,
            Align::Right,
        );
        scene.label(
            axis.cut_bottom(font.height(), 0),
            bottom,
            font,
            Ink::MUTED,
            Align::Right,
        );
    }
    let height = |ms: u32| {
        let above = u64::from(ms.saturating_sub(least)) * u64::from(u16::MAX);
        above
            .checked_div((most - least).into())
            .map_or(u16::MAX / 2, |share| share as u16)
    };
    let points = scene.compose_with(&|_, out| {
        for (index, &ms) in times.iter().enumerate() {
            out.extend_from_slice(&plot::point(height(ms), height(trend(&times, index))))
                .ok();
        }
    });
    scene.push(room, Look::Plot, font, points, None);
}

/// The mean of the times around `index`, in which the nearer weigh more.
fn trend(times: &[u32], index: usize) -> u32 {
    let reach = (times.len() / 6).max(2);
    let (mut total, mut weights) = (0, 0);
    for (other, &ms) in times.iter().enumerate() {
        let weight = (reach + 1).saturating_sub(other.abs_diff(index)) as u64;
        (total, weights) = (total + weight * u64::from(ms), weights + weight);
    }
    (total / weights) as u32
}
