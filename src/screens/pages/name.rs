//! The page where a winner enters a name, by keyboard, pointer or d-pad.

use crate::edition::LATIN_1;
use crate::input::Shortcut;
use crate::paint::{Align, Emphasis, Font, Icon, Ink, Look};
use crate::profile::{Name, Place};
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Arg, words};

const KEYS: usize = 40;

/// The keys in Latin-1, set by set. The NUL leads to the next set.
const KEY_SETS: [&[u8; KEYS]; 4] = [
    b"ABCDEFGHIJKLMNOPQRSTUVWXYZ\xd1- \x001234567890",
    b"abcdefghijklmnopqrstuvwxyz\xf1. \0'!?_*+#()/",
    b"\xc0\xc1\xc2\xc3\xc4\xc5\xc6\xc7\xc8\xc9\xca\xcb\xcc\xcd\xce\xcf\xd0\xd2\xd3\xd4\xd5\xd6\xd8\xd9\xda\xdb\xdc\xdd\xde\0\xa1\xbf,:;=&@$\xdf",
    b"\xe0\xe1\xe2\xe3\xe4\xe5\xe6\xe7\xe8\xe9\xea\xeb\xec\xed\xee\xef\xf0\xf2\xf3\xf4\xf5\xf6\xf8\xf9\xfa\xfb\xfc\xfd\xfe\0\xff\xaa\xba\xb0\xd7<>%\"~",
];

fn keys(set: u8) -> &'static [u8] {
    // Without Latin-1, the fonts have the letters of the first two sets.
    const SETS: &[&[u8; KEYS]] = KEY_SETS.split_at(if LATIN_1 { 4 } else { 2 }).0;
    SETS[usize::from(set) % SETS.len()]
}

#[derive(Default)]
pub(crate) struct NameEntry {
    place: Place,
    /// `None` while the name that the result went in under stands.
    entered: Option<Name>,
    key_set: u8,
}

impl NameEntry {
    pub fn new(place: Place) -> Self {
        Self {
            place,
            entered: None,
            key_set: 0,
        }
    }

    fn name(&self, shell: &Shell) -> Name {
        let winners = shell.profile.table(self.place.ranking).winners();
        let offered = winners
            .get(usize::from(self.place.rank))
            .map(|winner| winner.name);
        self.entered.or(offered).unwrap_or(Name::EMPTY)
    }

    /// The first character replaces the name that was offered.
    fn push(&mut self, character: char) {
        self.entered.get_or_insert(Name::EMPTY).push(character);
    }
}

impl Page for NameEntry {
    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        let metrics = scene.metrics;
        let (row, gap) = (metrics.row + 2, metrics.gap);
        // Fewer keys to a row, where the display is narrow or fingers are wide.
        let (columns, rows) = match metrics.page.w {
            ..72 if metrics.is_narrow() => (5, 8),
            ..110 if metrics.is_narrow() => (8, 5),
            _ if metrics.is_for_thumbs() && metrics.is_tall() => (8, 5),
            _ => (10, 4),
        };
        let mut room = metrics.page;
        room = room.centered(
            room.w.min(columns * (row * 5 / 4 + gap)),
            room.h.min((3 + rows) * (row + gap)),
        );
        let titled = room.h >= 6 * (row + gap) && !metrics.is_narrow();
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
        scene.icon_button(line.cut_right(row * 3 / 2, gap), Target::Erase, Icon::Erase);

        scene.button(ok, Target::Ok, scene.say(words::OK), None, Emphasis::Main);
        if metrics.is_narrow() {
            line = room.cut_top(row, gap);
        }
        let name = self.name(shell);
        let (template, ink): (&[u8], _) = if self.entered.is_some() {
            (b"%1_", Ink::TEXT)
        } else {
            (b"%1", Ink::MUTED)
        };
        let text = scene.compose(template, &[Arg::Latin1(name.latin1())]);
        // The field is as wide as the longest name, with the sign for the next letter.
        let font = Font::up_to(row * 3 / 4);
        let longest = (Name::LEN as i32 * 7 / 8 + 1) * font.advance(b'W') + 2;
        let line = line.centered(line.w.min(longest), line.h);
        scene.put(line, Look::Card(Ink::PAPER), None);
        scene.label(line.inset(1), text, font, ink, Align::Center);
        #[cfg(feature = "full")]
        scene.text_field(
            crate::describe::Role::NameField,
            words::YOUR_NAME,
            text.slice(0, name.latin1().len()),
        );

        room.h = room.h.min(rows * (row * 5 / 4 + gap));
        let next_set = keys(self.key_set.wrapping_add(1));
        for (key, code) in (0..).zip(keys(self.key_set)) {
            let (code, emphasis) = match code {
                0 => (&next_set[0], Emphasis::On),
                b' ' => (&b'_', Emphasis::Row),
                _ => (code, Emphasis::Plain),
            };
            let text = scene.compose(b"%1", &[Arg::Latin1(core::slice::from_ref(code))]);
            scene.button(
                room.part(columns, rows, key.into(), gap),
                Target::Key(key),
                text,
                None,
                emphasis,
            );
        }
        scene.first_focus = Some(Target::Ok);
    }

    #[inline(never)] // Measured: it takes less flash.
    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        let mut name = self.name(shell);
        match action {
            Action::Text(character) => {
                // So that Enter confirms.
                shell.view.focus = Some(Target::Ok);
                self.push(character);
            }
            Action::Press(Target::Key(key), _) => match keys(self.key_set).get(usize::from(key)) {
                Some(&code @ 1..) => self.push(code.into()),
                _ => self.key_set = self.key_set.wrapping_add(1),
            },
            Action::Press(Target::Erase, _) | Action::Shortcut(Shortcut::Erase) | Action::B
                if !name.is_empty() =>
            {
                name.pop();
                self.entered = Some(name);
            }
            Action::Press(Target::Ok, _) => {
                if !name.is_empty() {
                    shell
                        .profile
                        .table_mut(self.place.ranking)
                        .rename(self.place.rank, name);
                    shell.profile.name = name;
                    shell.saver.now();
                }
                return Next::Signed(self.place);
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }
}
