//! The buttons of a game's levels.

use super::descriptor::Tier;
use super::layout::Column;
use super::play::Play;
use super::shell::Shell;
use super::target::Target;
use crate::edition::COACH;
use crate::paint::{Emphasis, Font, Ink, Text};
use crate::text::{Arg, Phrase};

impl dyn Play + '_ {
    /// Adds a button for each of the first `count` tiers that this host can play.
    pub fn list_levels(&self, shell: &Shell, column: &mut Column, count: u8) {
        for (level, tier) in (0..count).zip(self.descriptor().tiers) {
            let Some(label) = self.level_label(shell, level, column.scene) else {
                continue;
            };
            match COACH {
                true => with_best(shell, column, tier, Target::Level(level), label),
                false => _ = column.button(Target::Level(level), label, Emphasis::Plain),
            }
        }
    }
}

/// The button tells the best result too, and what the level means, as far as it has room.
fn with_best(shell: &Shell, column: &mut Column, tier: &Tier, target: Target, label: Text) {
    let best = tier.ranking.and_then(|ranking| shell.profile.best(ranking));
    let label = match (tier.about, best) {
        (Some(&about), _) if column.scene.metrics.font.height() >= 13 => {
            return in_two_lines(column, target, label, about, best);
        }
        // A label with no figures of its own has room for it.
        (_, Some(best)) if matches!(label, Text::Fixed(_)) => column
            .scene
            .compose(b"%1\t%2", &[Arg::Phrase(tier.name), best]),
        _ => label,
    };
    column.button(target, label, Emphasis::Plain);
}

fn in_two_lines(
    column: &mut Column,
    target: Target,
    label: Text,
    about: Phrase,
    best: Option<Arg>,
) {
    let metrics = column.scene.metrics;
    let small = match metrics.is_roomy() {
        true => metrics.small(),
        false => Font::up_to(10),
    };
    let (first, second) = (metrics.font.height(), small.height());
    let height = metrics.row.max(first + second + 2 * metrics.gap + 2);
    let area = column.tall_button(height, target, Text::NONE, Emphasis::Plain);
    if area.is_empty() {
        return;
    }
    let scene = &mut *column.scene;
    let remark = match best {
        Some(best) => scene.compose(b"%1\t%2", &[Arg::Phrase(about), best]),
        None => scene.say(about),
    };
    let mut lines = area.centered(area.w - 3 * metrics.font.padding(), first + second);
    scene.caption(
        lines.cut_top(first, 0),
        label,
        metrics.font.bold(true),
        Ink::TEXT,
    );
    scene.caption(lines, remark, small, Ink::MUTED);
}
