//! Lays out the review: the verdict and its list, the controls, and the card of a moment.

use core::fmt::Write;

use heapless::Vec;

use super::frame::Frame;
use super::{
    Depth, EXPORT, LESSON, LISTED, MORE, Mark, Mode, PLAY, PLAY_ON, ReviewPage, SPEED, TIMELINE,
    UNWHY, moment_target,
};
use crate::GameKind;
use crate::journal::Log;
use crate::paint::replay::{Control, Flavour, Key, Share};
use crate::paint::{Align, Emphasis, Font, Icon, Ink, Look, Rect, Text};
use crate::screens::layout::{Column, Scene, Sheet};
use crate::screens::{Shell, Target};
use crate::text::{Arg, Phrase, words};

/// The timeline marks no more moments than this. It could not tell them apart.
const MOST_MARKS: usize = 200;

/// A page with only a sentence on it.
pub(super) fn lay_out_remark(scene: &mut Scene, remark: Phrase) {
    let (title, text) = (scene.say(words::REVIEW), scene.say(remark));
    let mut column = Column::new(scene, Column::MENU_EMS, 0);
    column.heading(title, true);
    column.paragraph(text);
    column.finish();
}

/// Where the host can hand the player a file.
fn offer_export(log: Log, shell: &Shell, column: &mut Column) {
    if shell.host.replay_files && log.game() == GameKind::Mines {
        column.quiet_item(EXPORT, words::EXPORT_REPLAY);
    }
}

/// A moment's badge, its `summary` and its time. A narrow row loses the time, and then its last letters.
fn fill_row(scene: &mut Scene, row: Rect, mark: Mark, mut summary: Text, bold: bool) {
    let (font, pad) = (scene.metrics.small(), scene.metrics.font.padding());
    let mut area = row.centered(row.w - 2 * pad, row.h);
    let badge = area.cut_left(font.height() / 2, pad);
    let time = scene.compose(b"%1", &[Arg::Time(mark.ms / 1000)]);
    let (least, time_w) = (
        Font::up_to((font.height() * 3 / 4).max(8)),
        scene.width(time, font),
    );
    let has_time =
        mark.flavour != Flavour::Timeless && scene.width(summary, least) + pad + time_w <= area.w;
    let place = has_time.then(|| area.cut_right(time_w, pad));
    while scene.width(summary, Font::SMALLEST) > area.w.max(0) {
        summary = summary.slice(0, scene.picture.read(summary).len() - 1);
    }
    scene.caption(area, summary, font.bold(bold), Ink::TEXT);
    if let Some(place) = place {
        scene.caption(place, time, font, Ink::MUTED);
    }
    let look = Look::Replay(Control::Badge(mark.flavour));
    scene.put(badge.centered(badge.w, badge.w), look, None);
}

impl ReviewPage {
    pub(super) fn lay_out_review(&self, log: Log, shell: &Shell, scene: &mut Scene) {
        let (frame, top) = (Frame::new(shell, self.subject()), shell.view.top);
        if self.mode == Mode::Verdict && !frame.has_verdict {
            let title = scene.say(words::REVIEW);
            let mut column = Column::new(scene, 22, top);
            column.heading(title, true);
            self.lay_out_verdict(log, &mut column);
            column.space();
            column.main_item(PLAY, words::WATCH);
            self.lay_out_list(&mut column);
            offer_export(log, shell, &mut column);
            return column.finish();
        }
        self.lay_out_header(log, scene, frame.header);
        self.lay_out_controls(log, scene, &frame);
        if self.mode == Mode::Verdict {
            let mut column = Column::within(scene, frame.words, top);
            self.lay_out_verdict(log, &mut column);
            self.lay_out_list(&mut column);
            offer_export(log, shell, &mut column);
            column.finish_in_place();
        } else {
            self.lay_out_card(scene, &frame, top);
        }
        scene.first_focus.get_or_insert(TIMELINE);
        self.subject().lay_out(shell, scene, frame.board);
    }

    fn lay_out_header(&self, log: Log, scene: &mut Scene, mut area: Rect) {
        let metrics = scene.metrics;
        let back = area.cut_left(metrics.row, metrics.gap);
        scene.button(
            back,
            Target::Back,
            Text::NONE,
            Some(Icon::Back),
            Emphasis::Quiet,
        );
        let times = [self.playback.ms, log.end_ms()].map(|ms| Arg::Time(ms / 1000));
        let (title, mut clock) = (scene.say(words::REVIEW), scene.compose(b"%1 / %2", &times));
        if scene.width(clock, Font::SMALLEST) > area.w {
            clock = scene.compose(b"%1", &times);
        }
        let width = scene.width(clock, metrics.font).min(area.w);
        scene.label(
            area.cut_right(width, metrics.gap),
            clock,
            metrics.font,
            Ink::MUTED,
            Align::Right,
        );
        if scene.width(title, metrics.font) <= area.w {
            scene.label(area, title, metrics.heading(), Ink::TEXT, Align::Left);
        }
    }

    fn lay_out_verdict(&self, log: Log, column: &mut Column) {
        let verdict = self.subject().verdict(log, column.scene);
        column.paragraph(verdict);
        column.space();
        let font = column.scene.metrics.small();
        let mut tell = |name, figure: Arg| {
            let line = column
                .scene
                .compose(b"%1\t%2", &[Arg::Phrase(name), figure]);
            match column.scene.width(line, Font::up_to(font.height() * 3 / 4)) <= column.width() {
                true => column.line(line, font, Ink::MUTED, Align::Left),
                false => {
                    let line = column
                        .scene
                        .compose(b"%1: %2", &[Arg::Phrase(name), figure]);
                    column.paragraph(line);
                }
            }
        };
        if let Some(ended) = self.ended {
            let mut date = heapless::String::<10>::new();
            write!(date, "{}", ended.date()).ok();
            tell(words::FACT_DATE, Arg::Latin1(date.as_bytes()));
        }
        self.subject().facts(log, &mut tell);
    }

    fn lay_out_list(&self, column: &mut Column) {
        let (subject, metrics) = (self.subject(), column.scene.metrics);
        let marks = (self.listed..).map_while(|moment| Some((moment, subject.mark(moment)?)));
        for (moment, mark) in marks.take(LISTED) {
            if moment == self.listed {
                column.group(words::MOMENTS);
            }
            let shown = self.mode == Mode::Moment(moment);
            let emphasis = if shown {
                Emphasis::Plain
            } else {
                Emphasis::Row
            };
            let area = column.row(metrics.row, metrics.gap);
            let scene = &mut *column.scene;
            scene.button(area, moment_target(moment), Text::NONE, None, emphasis);
            scene.first_focus.get_or_insert(moment_target(moment));
            if area.is_empty() {
                continue;
            }
            let summary = subject.summary(moment, scene);
            fill_row(scene, area, mark, summary, shown);
        }
        if subject.mark(LISTED).is_some() {
            column.quiet_item(MORE, words::MORE_MOMENTS);
        }
    }

    fn lay_out_controls(&self, log: Log, scene: &mut Scene, frame: &Frame) {
        let (subject, playback) = (self.subject(), &self.playback);
        let share = |ms: u32| {
            Share::of(
                ms.saturating_sub(log.start_ms()),
                log.end_ms() - log.start_ms(),
            )
        };
        let marks = scene.compose_with(&|_, out| {
            for mark in (0..MOST_MARKS).map_while(|moment| subject.mark(moment)) {
                let ends = (share(mark.ms), share(mark.ms.saturating_add(mark.for_ms)));
                out.extend_from_slice(&mark.flavour.mark(ends.0, ends.1))
                    .ok();
            }
        });
        let look = Look::Replay(Control::Timeline(share(playback.ms)));
        scene.push(
            frame.timeline,
            look,
            scene.metrics.font,
            marks,
            Some(TIMELINE),
        );
        let name = scene.fill(words::TIMELINE_AT, &[Arg::Time(playback.ms / 1000)]);
        scene.name(TIMELINE, name);
        // To a pointer it is a bar, which can be dragged.
        scene.put(
            frame.timeline,
            Look::Label(Ink::TEXT, Align::Left),
            Some(Target::Bar(false)),
        );

        let (before, after) = self.neighbours();
        let play = if playback.running {
            Key::Pause
        } else {
            Key::Play
        };
        let keys = [
            (Key::MomentBefore, before.map(moment_target)),
            (Key::MoveBefore, Some(Target::Previous)),
            (play, Some(PLAY)),
            (Key::MoveAfter, Some(Target::Next)),
            (Key::MomentAfter, after.map(moment_target)),
        ];
        let (row, gap) = (scene.metrics.row, scene.metrics.gap);
        let area = frame.keys.centered(frame.keys.w.min(10 * row), row);
        for (index, (key, target)) in (0..).zip(keys) {
            let emphasis = match target {
                None => Emphasis::Dim,
                Some(target) => Emphasis::Main.when(target == PLAY),
            };
            let look = Look::Replay(Control::Key(key, emphasis));
            scene.put(area.part(6, 1, index, gap), look, target);
        }
        let place = area.part(6, 1, 5, gap);
        let template: &[u8] = if place.w >= 3 * Font::SMALLEST.height() {
            b"%1\xd7"
        } else {
            b"%1"
        };
        let speed = scene.compose(template, &[Arg::Number(playback.speed())]);
        scene.put(place, Look::Button(Emphasis::Plain, None), Some(SPEED));
        let name = scene.fill(words::SPEED_OF, &[Arg::Number(playback.speed())]);
        scene.name(SPEED, name);
        scene.label(place, speed, scene.metrics.font, Ink::TEXT, Align::Center);
    }

    /// What is said of the moment or the move on show, and the ways on from it.
    fn lay_out_card(&self, scene: &mut Scene, frame: &Frame, top: u8) {
        let is_ample = frame.card.w >= 11 * scene.metrics.font.height();
        let (text, buttons) = (self.card_text(scene), self.card_buttons(is_ample));
        let sheet = Sheet {
            remark: false,
            ..Sheet::new(text, &buttons).headed(1)
        };
        let zone = frame.card;
        let fits = is_ample
            && [true, false]
                .into_iter()
                .any(|well| scene.try_sheet(&sheet, &[zone], well));
        let mut column = Column::within(scene, if fits { frame.list } else { frame.words }, top);
        if !fits {
            column.paragraph(text);
            buttons
                .iter()
                .for_each(|&(target, label)| column.item(target, label));
        } else if !frame.list.is_empty() {
            self.lay_out_list(&mut column);
        }
        column.finish_in_place();
        if self.mode == Mode::Replay || buttons.is_empty() {
            scene.first_focus = Some(TIMELINE);
        }
    }

    fn card_text(&self, scene: &mut Scene) -> Text {
        match self.mode {
            Mode::Moment(moment) => self.subject().card(moment, scene),
            _ => {
                let moves = self.buffer.log().map_or(0, |log| log.entries().count());
                let counts = [self.playback.played.into(), moves as u32].map(Arg::Number);
                scene.fill(words::MOVE_OF, &counts)
            }
        }
    }

    fn card_buttons(&self, is_ample: bool) -> Vec<(Target, Phrase), 3> {
        let subject = self.subject();
        let lesson = self.lesson().map(|_| (LESSON, words::ITS_LESSON));
        let play_on = subject.is_playable().then_some((
            PLAY_ON,
            if is_ample {
                words::PLAY_ON
            } else {
                words::PLAY
            },
        ));
        let back = Some((UNWHY, words::PREVIOUS));
        let buttons = match subject.depth() {
            Depth::NoProof => [play_on, None, None],
            Depth::Unasked => [Some((Target::Why, words::WHY)), play_on, None],
            Depth::Reading { has_more: true } => [Some((Target::Why, words::NEXT)), back, lesson],
            Depth::Reading { has_more: false } => [Some((Target::Why, words::OK)), back, lesson],
        };
        buttons.into_iter().flatten().collect()
    }
}
