//! The page where a winner enters a name, by keyboard, pointer or d-pad.

use crate::paint::{Align, Emphasis, Font, Icon, Ink, Look};
use crate::profile::{Name, Ranking};
use crate::screens::layout::Scene;
use crate::screens::target::Action;
use crate::screens::{Page, Shell, Target};
use crate::text::{Arg, words};

const COLUMNS: i32 = 10;
const ROWS: i32 = 4;

/// The keys in Latin-1, set by set. The NUL leads to the next set.
const KEY_SETS: [&[u8; (COLUMNS * ROWS) as usize]; 4] = [
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZ\xd1- \x001234567890",
    b"abcdefghijklmnopqrstuvwxyz\xf1. \0'!?_*+#()/",
    b"\xc0\xc1\xc2\xc3\xc4\xc5\xc6\xc7\xc8\xc9\xca\xcb\xcc\xcd\xce\xcf\xd0\xd2\xd3\xd4\xd5\xd6\xd8\xd9\xda\xdb\xdc\xdd\xde\0\xa1\xbf,:;=&@$\xdf",
    b"\xe0\xe1\xe2\xe3\xe4\xe5\xe6\xe7\xe8\xe9\xea\xeb\xec\xed\xee\xef\xf0\xf2\xf3\xf4\xf5\xf6\xf8\xf9\xfa\xfb\xfc\xfd\xfe\0\xff\xaa\xba\xb0\xd7<>%\"~",
];

fn keys(set: u8) -> &'static [u8] {
    KEY_SETS[usize::from(set) % KEY_SETS.len()]
}

/// The name as entered so far, or else the one that the result went in under.
fn current(shell: &Shell, ranking: Ranking, place: u8) -> Name {
    let winner = shell
        .profile
        .table(ranking)
        .winners()
        .get(usize::from(place));
    shell
        .new_name
        .or(winner.map(|winner| winner.name))
        .unwrap_or(Name::EMPTY)
}

#[inline(never)]
pub(super) fn lay_out(shell: &Shell, scene: &mut Scene, ranking: Ranking, place: u8) {
    let metrics = scene.metrics;
    let (row, gap) = (metrics.row + 2, metrics.gap);
    let mut room = metrics.page;
    room = room.centered(
        room.w.min(COLUMNS * (row * 5 / 4 + gap)),
        room.h.min(7 * (row + gap)),
    );
    let titled = room.h >= 6 * (row + gap);
    let mut line = room.cut_top(row, gap);
    scene.icon_button(line.cut_left(row, gap), Target::Back, Icon::Back);
    if titled {
        line.w -= row + gap;
        scene.label(
            line,
            scene.say(words::YOUR_NAME),
            metrics.heading(),
            Ink::TEXT,
            Align::Center,
        );
        line = room.cut_top(row, 2 * gap);
    }
    let ok = line.cut_right(row * 3 / 2, gap);
    scene.button(ok, Target::Ok, scene.say(words::OK), None, Emphasis::Main);
    scene.icon_button(line.cut_right(row * 3 / 2, gap), Target::Erase, Icon::Erase);

    let name = current(shell, ranking, place);
    let (template, ink) = if shell.new_name.is_some() {
        ("%1_", Ink::TEXT)
    } else {
        ("%1", Ink::MUTED)
    };
    let text = scene.compose(template, &[Arg::Latin1(name.latin1())]);
    scene.put(line, Look::Card(Ink::PAPER), None);
    scene.label(
        line.inset(1),
        text,
        Font::up_to(row * 3 / 4),
        ink,
        Align::Center,
    );

    room.h = room.h.min(ROWS * (row * 5 / 4 + gap));
    let next_set = keys(shell.key_set.wrapping_add(1));
    for (key, code) in (0..).zip(keys(shell.key_set)) {
        let (code, emphasis) = match code {
            0 => (&next_set[0], Emphasis::On),
            b' ' => (&b'_', Emphasis::Dim),
            _ => (code, Emphasis::Plain),
        };
        let text = scene.compose("%1", &[Arg::Latin1(core::slice::from_ref(code))]);
        scene.button(
            room.part(COLUMNS, ROWS, key.into(), gap),
            Target::Key(key),
            text,
            None,
            emphasis,
        );
    }
    scene.first_focus = Some(Target::Ok);
}

pub(super) fn act(shell: &mut Shell, action: Action, ranking: Ranking, place: u8) {
    let mut name = current(shell, ranking, place);
    let typed = match action {
        Action::Text(character) => {
            // So that Enter confirms.
            shell.screen.focus = Some(Target::Ok);
            character
        }
        Action::Press(Target::Key(key), _) => match keys(shell.key_set).get(usize::from(key)) {
            Some(&code @ 1..) => code.into(),
            _ => return shell.key_set = shell.key_set.wrapping_add(1),
        },
        Action::Press(Target::Erase, _) | Action::B if !name.is_empty() => {
            name.pop();
            return shell.new_name = Some(name);
        }
        Action::Press(Target::Back, _) | Action::B => {
            shell.back();
            return;
        }
        Action::Press(Target::Ok, _) => {
            if !name.is_empty() {
                shell.profile.table_mut(ranking).rename(place, name);
                shell.profile.name = name;
                shell.saver.now();
            }
            (shell.screen.page, shell.screen.focus) =
                (Page::Winners(ranking, Some(place)), Some(Target::Back));
            return;
        }
        _ => return,
    };
    // The first character replaces the name that was offered.
    shell.new_name.get_or_insert(Name::EMPTY).push(typed);
}
