//! A save that others write too: another tab, another copy, or a later release.

use core::ops::Range;

use super::App;
use crate::bytes::Writer;
use crate::profile::{Profile, Sections, snapshot, tag};
use crate::screens::{Games, Setting};
use crate::{BufferTooSmall, GameKind, RestoreError};

/// The games' sections that outlast a game: the editor's puzzle and the minefield's sizes. The
/// others stand or fall with it.
const LASTING: [u8; 2] = [tag::of_game(0) + 2, tag::of_game(1) + 1];

/// A game's first section begins with its clock.
const CLOCK_LEN: usize = 4;

const GAMES_LEN: usize = Games::saved_len(usize::MAX);

impl App<'_> {
    /// Takes up what has changed from the snapshot `base`, which this app has gone on from, to
    /// `latest`. Both copies' wins and settings are kept. Of a game that both have played on, this
    /// copy's stays.
    ///
    /// Returns whether the game on show was replaced, which leads to the main menu. Nothing else
    /// disturbs the player. In the classroom it does nothing.
    ///
    /// # Errors
    /// One of them cannot be [restored](Self::restore). Nothing changes.
    pub fn catch_up(&mut self, base: &[u8], latest: &[u8]) -> Result<bool, RestoreError> {
        let (base, latest) = (snapshot::open(base)?, snapshot::open(latest)?);
        let [old, new] = [&base, &latest].map(|sections| self.profile_of(sections));
        let (old, new) = old.zip(new).ok_or(RestoreError::Damaged)?;
        if self.is_in_classroom() {
            return Ok(false);
        }
        self.tell_time();
        let profile = &mut self.screens.shell.profile;
        for setting in (0..=u8::MAX).filter_map(Setting::with_tag) {
            let choice = setting.choice(&new.settings);
            if choice != setting.choice(&old.settings) {
                setting.choose(&mut profile.settings, choice);
            }
        }
        if new.name.latin1() != old.name.latin1() {
            profile.name = new.name;
        }
        let games = self.screens.games.all();
        let tiers = games.flat_map(|game| game.descriptor().tiers);
        for ranking in tiers.filter_map(|tier| tier.ranking) {
            let (old, new) = (old.table(ranking), new.table(ranking));
            profile.table_mut(ranking).merge(ranking.order, old, new);
        }
        let mut is_disturbed = false;
        for game in GameKind::ALL {
            is_disturbed |= self.catch_up_on(game, &base, &latest) == Some(true);
        }
        if is_disturbed {
            self.interrupt().show_main_menu();
        }
        Ok(is_disturbed)
    }

    /// Copies the snapshot `own` into `buffer`, with whatever `stored` holds that only a later
    /// release knows. So a host can write over `stored`, and that release loses nothing.
    ///
    /// # Errors
    /// Never with a buffer as long as both, unless the result is too long for a snapshot.
    pub fn carry_over<'b>(
        &self,
        own: &[u8],
        stored: &[u8],
        buffer: &'b mut [u8],
    ) -> Result<&'b [u8], BufferTooSmall> {
        let [own, stored] = [own, stored].map(|bytes| snapshot::open(bytes).ok());
        let [own, stored] = [own, stored].map(|sections| sections.unwrap_or(Sections::new(&[])));
        let is_known = |tag| {
            let mut games = self.screens.games.all();
            tag == tag::SETTINGS
                || Profile::reads(tag)
                || games.any(|game| game.descriptor().reads(tag))
        };
        let room = buffer.len().min(snapshot::OVERHEAD + usize::from(u16::MAX));
        snapshot::seal(&mut buffer[..room], &mut |writer| {
            for (tag, bytes) in own.clone() {
                let later = section(&stored, tag).get(bytes.len()..);
                writer.section(tag, &mut |writer| {
                    writer.bytes(bytes);
                    writer.bytes(later.filter(|_| tag == tag::SETTINGS).unwrap_or_default());
                });
            }
            for (tag, bytes) in stored.clone().filter(|&(tag, _)| !is_known(tag)) {
                writer.section(tag, &mut |writer| writer.bytes(bytes));
            }
        })
    }

    /// `None` if anything in `sections` is not sound.
    fn profile_of(&mut self, sections: &Sections) -> Option<Profile> {
        super::saving::read(&mut self.screens, sections, false)?;
        let mut profile = Profile::new(self.screens.shell.host.settings);
        Setting::read_all(&mut profile.settings, sections);
        profile.read(sections, true)?;
        Some(profile)
    }

    /// Returns whether the player's board has gone.
    fn catch_up_on(&mut self, kind: GameKind, base: &Sections, latest: &Sections) -> Option<bool> {
        let situation = self.situation();
        let is_on_show = situation.game == Some(kind);
        let (mut own_buffer, mut buffer) = ([0; GAMES_LEN], [0; GAMES_LEN]);
        let mut writer = Writer::new(&mut own_buffer);
        self.screens.games.get(kind)?.write(&mut writer);
        let own = &Sections::new(writer.written()?);

        let tags = tag::of_game(kind as u8)..tag::of_game(kind as u8 + 1);
        let is_same = |one, other| is_same_game(tags.clone(), one, other);
        let is_replaced = is_same(own, base) && !is_same(own, latest);
        let clock = |sections: &Sections| sections.get(tags.start)?.u32();
        let has_run_on = is_same(own, latest) && clock(latest) > clock(own) && !is_on_show;
        let source = |tag| {
            let takes_latest = match LASTING.contains(&tag) {
                true => section(own, tag) == section(base, tag),
                false => is_replaced || has_run_on,
            };
            section(if takes_latest { latest } else { own }, tag)
        };
        if tags.clone().all(|tag| source(tag) == section(own, tag)) {
            return Some(false);
        }
        let mut merged = Writer::new(&mut buffer);
        for tag in tags.clone().filter(|&tag| !source(tag).is_empty()) {
            merged.section(tag, &mut |writer| writer.bytes(source(tag)));
        }
        let place = self.screens.games.placed(kind)?.place();
        let game = self.screens.games.get_mut(kind)?;
        let sections = Sections::new(merged.written()?);
        game.read(&mut self.screens.shell, &sections, true);
        if is_replaced {
            self.screens.on_restore(kind, &sections);
        } else {
            self.screens.recall(kind);
            self.screens.games.placed_mut(kind)?.set_place(place);
        }
        Some(is_on_show && (is_replaced || situation.is_over))
    }
}

/// Empty if it is absent.
fn section<'a>(sections: &Sections<'a>, tag: u8) -> &'a [u8] {
    sections.get(tag).map_or(&[], |reader| reader.rest())
}

/// Whether both hold the same game with the same moves, whatever its clock.
fn is_same_game(tags: Range<u8>, one: &Sections, other: &Sections) -> bool {
    let first = tags.start;
    tags.filter(|tag| !LASTING.contains(tag)).all(|tag| {
        let skipped = if tag == first { CLOCK_LEN } else { 0 };
        let [one, other] = [one, other].map(|sections| section(sections, tag).get(skipped..));
        one == other
    })
}
