//! The main menu as cards, for large displays.

use super::{TITLE, button_for};
use crate::paint::{Align, Emphasis, Font, Ink, Rect, Text};
use crate::screens::PageId;
#[cfg(feature = "full")]
use crate::screens::daily::strip as daily;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::play::{Play, Preview};
use crate::screens::shell::Shell;
use crate::screens::target::Target;
use crate::text::{Arg, Phrase, words};

/// The buttons that are no game.
fn others(shell: &Shell) -> impl Iterator<Item = (Target, Phrase)> {
    let pages = PageId::BUILT
        .iter()
        .filter_map(|&page| button_for(shell, page));
    let for_host = [
        shell
            .host
            .full_screen
            .then_some((Target::FullScreen, words::FULL_SCREEN)),
        shell.host.quit.then_some((Target::Quit, words::QUIT)),
    ];
    pages.chain(for_host.into_iter().flatten())
}

/// A card for each game, and under them the rest in a quiet row. False if there is no room for that.
pub(super) fn lay_out(shell: &Shell, games: &Games, scene: &mut Scene) -> bool {
    let metrics = scene.metrics;
    let (em, row, gap) = (metrics.font.height(), metrics.row, metrics.gap);
    let (count, quiet) = (games.all().count() as i32, others(shell).count() as i32);
    let mut page = metrics
        .page
        .centered(metrics.page.w.min(36 * em), metrics.page.h);
    let abreast = page.w >= 26 * em;
    let width = |scene: &Scene, label| scene.width(scene.say(label), metrics.small());
    let words: i32 = others(shell).map(|(_, label)| width(scene, label)).sum();
    let across = match words + quiet * em <= page.w {
        true => quiet,
        false => ((quiet + 1) / 2).min(page.w / (6 * em)).max(1),
    };
    let down = (quiet + across - 1) / across;
    let (title_h, quiet_h) = (
        if page.h > 22 * em { 4 * em } else { 2 * em },
        down * (row + gap),
    );
    let daily_h = 0;
    #[cfg(feature = "full")]
    let daily_h = daily_h + daily::height(shell, &metrics);
    let most = if abreast {
        17 * em
    } else {
        count * (9 * em + 2 * gap)
    };
    let cards_h = (page.h - title_h - quiet_h - daily_h - 4 * gap).min(most);
    let each = if abreast {
        cards_h
    } else {
        cards_h / count.max(1)
    };
    if each < 3 * em + row + 6 * gap || page.w < 17 * em {
        return false;
    }
    // On a phone the cards go down to the thumb.
    let spare = page.h - title_h - quiet_h - daily_h - cards_h - 4 * gap;
    let (above, between) = if metrics.is_tall() {
        (spare / 2, spare / 3)
    } else {
        (spare * 2 / 5, 0)
    };
    page.cut_top(above, 0);
    let mut title = page.cut_top(title_h, 2 * gap + between);
    let large = Font::up_to((2 * em).min(title_h * 3 / 4)).bold(true);
    scene.label(
        title.cut_top(large.height(), 0),
        TITLE,
        large,
        Ink::TEXT,
        Align::Center,
    );
    if title.h >= em {
        let tagline = scene.say(words::TAGLINE);
        scene.label(
            title.cut_top(em, 0),
            tagline,
            metrics.font,
            Ink::MUTED,
            Align::Center,
        );
    }
    let cards = page.cut_top(cards_h, 2 * gap);
    let cards = cards.centered(
        if abreast {
            cards.w.min(count * 16 * em)
        } else {
            cards.w
        },
        cards.h,
    );
    for (index, game) in (0..).zip(games.all()) {
        let area = match abreast {
            true => cards.part(count, 1, index, 3 * gap),
            false => cards.part(1, count, index, 2 * gap),
        };
        if let Some(preview) = games.preview(game.descriptor().kind) {
            card(shell, game, preview, scene, area);
        }
    }
    #[cfg(feature = "full")]
    daily::lay_out(
        shell,
        games,
        scene,
        page.cut_top(daily_h, 0).centered(cards.w, daily_h),
    );
    let table = page.cut_top(quiet_h - gap, 0);
    // In one line, each takes the room that its words need.
    let air = ((table.w - words) / quiet).min(2 * em);
    let mut line = table.centered(words + quiet * air, table.h);
    for (index, (target, label)) in (0..).zip(others(shell)) {
        let area = match down {
            1 => line.cut_left(width(scene, label) + air, 0),
            _ => {
                let length = across.min(quiet - index / across * across);
                table
                    .part(1, down, index / across, gap)
                    .part(length, 1, index % across, gap)
            }
        };
        scene.button_in(
            metrics.small(),
            area,
            target,
            scene.say(label),
            None,
            Emphasis::Quiet,
        );
        scene.first_focus.get_or_insert(target);
    }
    true
}

/// The card leads to the unfinished game, or else to the levels.
fn card(shell: &Shell, game: &dyn Play, preview: &dyn Preview, scene: &mut Scene, area: Rect) {
    let (metrics, descriptor) = (scene.metrics, game.descriptor());
    let (em, row, gap) = (metrics.font.height(), metrics.row, metrics.gap);
    let (heading, small) = (metrics.heading(), metrics.small());
    let mut room = area.inset(2 * gap);
    let words_h = heading.height() + small.height() + row + 2 * gap;
    let picture = if room.h - words_h >= 6 * em {
        room.cut_top(room.h - words_h - gap, gap)
    } else {
        room.cut_left(room.h.min(room.w - 8 * em), 2 * gap)
    };
    room = room.centered(room.w, words_h);
    let (play, go_on) = (
        Target::Play(descriptor.kind),
        Target::Continue(descriptor.kind),
    );
    let round = game.round().filter(|round| !round.over);
    let remark = match (round, descriptor.tier(game.level())) {
        (Some(round), Some(tier)) => {
            let (time, done) = (round.seconds().min(359_999), preview.progress().into());
            scene.compose(
                b"%1\t%2   %3%%",
                &[Arg::Phrase(tier.name), Arg::Time(time), Arg::Number(done)],
            )
        }
        _ => scene.say(descriptor.pitch),
    };
    let (name, line) = (scene.say(descriptor.name), room.cut_bottom(row, 0));
    scene.button(
        area,
        if round.is_some() { go_on } else { play },
        Text::NONE,
        None,
        Emphasis::Row,
    );
    scene.caption(room.cut_top(heading.height(), 0), name, heading, Ink::TEXT);
    scene.caption(room.cut_top(small.height(), 0), remark, small, Ink::MUTED);
    preview.miniature(
        shell,
        scene,
        picture.centered(picture.short_side(), picture.short_side()),
    );
    if round.is_some() {
        let mut line = line;
        let new = line.cut_right(line.w * 2 / 5, gap);
        scene.button(
            line,
            go_on,
            scene.say(words::CONTINUE),
            None,
            Emphasis::Main,
        );
        scene.button(new, play, scene.say(words::NEW), None, Emphasis::Plain);
        // The cursor starts on a game that waits.
        if !matches!(scene.first_focus, Some(Target::Continue(_))) {
            scene.first_focus = Some(go_on);
        }
    } else {
        scene.button(line, play, scene.say(words::PLAY), None, Emphasis::Plain);
        scene.first_focus.get_or_insert(play);
    }
}
