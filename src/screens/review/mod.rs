//! The review of a game: a verdict, the moments that mattered, and a replay.
//!
//! It works on a copy of the log and on boards of its own, so it disturbs no game in progress.

mod frame;
mod playback;
mod prose;
mod source;
mod subject;
mod view;

pub(crate) use prose::{Say, caveats, narrate};
pub(crate) use subject::{Depth, Mark, Subject};

use super::layout::Scene;
use super::mines::review::FieldReview;
use super::page::Page;
use super::sudoku::review::SudokuReview;
use super::target::{Action, Scroll};
use super::{Games, Next, Pointed, Shell, Target};
use crate::describe::CellLook;
use crate::journal::{LocalTime, Log, LogBuffer};
use crate::paint::replay::Share;
use crate::paint::{Lattice, Rect, Spot, Strip};
use crate::text::words;
use crate::{GameKind, Request};
use frame::Frame;
use playback::Playback;
pub(crate) use source::Stage;

/// Left and right step through the moves while it has the cursor.
const TIMELINE: Target = Target::Field(0);
const PLAY: Target = Target::Own("play");
const SPEED: Target = Target::Own("speed");
const PLAY_ON: Target = Target::Own("play-on");
const LESSON: Target = Target::Own("lesson");
/// The page before, in a proof.
const UNWHY: Target = Target::Own("why-back");
const EXPORT: Target = Target::Own("export-replay");
const MORE: Target = Target::Own("more");
/// How many moments the list has at a time.
const LISTED: usize = 60;

fn moment_target(moment: usize) -> Target {
    Target::Nth("moment", moment as u32 + 1)
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Mode {
    #[default]
    Verdict,
    Replay,
    Moment(usize),
}

#[derive(Default)]
pub(crate) struct ReviewPage {
    pub stage: Stage,
    mode: Mode,
    playback: Playback,
    /// The first moment of the list.
    listed: usize,
    game: Option<GameKind>,
    /// When a game of the history ended.
    pub ended: Option<LocalTime>,
    filing_slices: u16,
    pub buffer: LogBuffer,
    pub sudoku: SudokuReview,
    pub mines: FieldReview,
}

impl Page for ReviewPage {
    const FIELDS: &'static [&'static str] = &["timeline"];

    fn open(&mut self, shell: &mut Shell, _: &mut Games, item: u32) {
        self.fetch(shell, item);
    }

    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        match (self.stage, self.buffer.log()) {
            (Stage::Ready, Some(log)) => self.lay_out_review(log, shell, scene),
            (Stage::Sought(_) | Stage::Analysing, _) => view::lay_out_remark(scene, words::WORKING),
            _ => view::lay_out_remark(scene, words::LOG_DROPPED),
        }
    }

    fn act(&mut self, shell: &mut Shell, games: &mut Games, action: Action) -> Next {
        if self.stage != Stage::Ready {
            return Next::Pass;
        }
        let target = match action {
            Action::Press(target, _) => target,
            Action::Text('w' | 'W') => Target::Why,
            Action::Text('p' | 'P') => PLAY,
            Action::Text('s' | 'S') => SPEED,
            Action::Text('[' | ',') if let (Some(one), _) = self.neighbours() => moment_target(one),
            Action::Text(']' | '.') if let (_, Some(one)) = self.neighbours() => moment_target(one),
            Action::Confirmed(PLAY_ON) => return self.play_on(shell, games),
            Action::Scroll(Scroll::To(false, share)) => {
                return self.scrub(shell, |line| line.x + line.w * i32::from(share) / 255);
            }
            Action::Scroll(scroll) => {
                let room = Frame::new(shell, self.subject()).board;
                self.subject_mut().scroll(shell, room, scroll);
                return Next::Stay;
            }
            Action::Down(Target::Bar(false), _) if let Some((at, _)) = shell.pointer.press() => {
                return self.scrub(shell, |_| at.x);
            }
            Action::Hidden => {
                self.playback.running = false;
                return Next::Stay;
            }
            _ => return Next::Pass,
        };
        self.press(shell, target)
    }

    fn elapse(&mut self, ms: u32) {
        if self.playback.running {
            self.replay(|playback, log| playback.elapse(log, ms));
        }
    }

    fn work(&mut self, shell: &mut Shell, _: &mut Games) -> Next {
        match self.stage {
            Stage::Analysing => self.analyse(),
            Stage::Ready => self.subject_mut().prove(),
            _ => {}
        }
        // A game of the history may be of either kind.
        shell.view.game = self.game.unwrap_or(shell.view.game);
        Next::Stay
    }

    fn due(&self) -> Option<u32> {
        match self.stage {
            Stage::Analysing => Some(0),
            Stage::Ready if self.subject().is_proving() => Some(0),
            Stage::Ready => self.playback.due(self.buffer.log()?),
            _ => None,
        }
    }

    fn refresh(&mut self, shell: &Shell, _: &mut Games, _: &Pointed, spot: Spot) -> bool {
        self.subject_mut().refresh(shell, spot)
    }

    fn cell(&mut self, shell: &Shell, _: &Games, spot: Spot) -> Option<CellLook> {
        (self.stage == Stage::Ready).then(|| self.subject_mut().cell(shell, spot))?
    }

    fn paint(&self, shell: &Shell, _: &Games, lattice: &Lattice, strip: &mut Strip) {
        self.subject().paint(shell, lattice, strip);
    }
}

impl ReviewPage {
    fn subject(&self) -> &dyn Subject {
        match self.game {
            Some(GameKind::Mines) => &self.mines,
            _ => &self.sudoku,
        }
    }

    fn subject_mut(&mut self) -> &mut dyn Subject {
        self.parts().0
    }

    fn parts(&mut self) -> (&mut dyn Subject, &mut Playback, &LogBuffer) {
        let subject: &mut dyn Subject = match self.game {
            Some(GameKind::Mines) => &mut self.mines,
            _ => &mut self.sudoku,
        };
        (subject, &mut self.playback, &self.buffer)
    }

    fn press(&mut self, shell: &mut Shell, target: Target) -> Next {
        let (mode, played) = (self.mode, self.playback.played);
        let step = |by: i16| played.saturating_add_signed(by);
        match target {
            Target::Back if mode == Mode::Verdict => return Next::Pass,
            Target::Back => self.show_verdict(),
            Target::Nth(_, number) => self.show_moment(number as usize - 1),
            PLAY | TIMELINE => self.replay(Playback::toggle),
            SPEED => self.playback.change_speed(),
            Target::Previous => self.replay(|playback, log| playback.go_to_move(log, step(-1))),
            Target::Next => self.replay(|playback, log| playback.go_to_move(log, step(1))),
            // A direction that is held leaps.
            Target::Adjust(_, by) => {
                let to = step(i16::from(by).pow(3));
                self.replay(|playback, log| playback.go_to_move(log, to));
            }
            Target::Why | UNWHY => self.subject_mut().turn(target == Target::Why),
            Target::Cell(spot) => self.subject_mut().press(shell, spot),
            LESSON => return self.lesson().unwrap_or(Next::Stay),
            PLAY_ON => {
                self.playback.running = false;
                return Next::AskToReplace(PLAY_ON);
            }
            EXPORT => return Next::Request(Request::ExportReplay),
            MORE => {
                let next = self.listed + LISTED;
                self.listed = self.subject().mark(next).map_or(0, |_| next);
                (shell.view.top, shell.view.focus) = (0, None);
            }
            _ => return Next::Pass,
        }
        if (mode == Mode::Verdict) != (self.mode == Mode::Verdict) {
            shell.view.top = 0;
        }
        // The cursor goes on to a moment's "Why?", and back to its row.
        match (target, mode) {
            (Target::Nth(..), _) => {
                shell.view.focus = None;
                self.keep_row_in_view(shell);
            }
            (Target::Back, Mode::Moment(moment)) => shell.view.focus = Some(moment_target(moment)),
            _ => {}
        }
        Next::Stay
    }

    /// Scrolls the list beside a moment's card to that moment's row.
    fn keep_row_in_view(&self, shell: &mut Shell) {
        let (list, metrics) = (Frame::new(shell, self.subject()).list, &shell.metrics);
        let rows = usize::try_from(list.h / (metrics.row + metrics.gap)).unwrap_or(0);
        // The list's name is its first row.
        let top = match self.mode {
            Mode::Moment(moment) if rows > 1 => {
                let row = 1 + moment - self.listed;
                usize::from(shell.view.top).clamp((row + 1).saturating_sub(rows), row)
            }
            _ => 0,
        };
        shell.view.top = top as u8;
    }

    /// Moves the replay, and the board with it.
    fn replay(&mut self, change: impl FnOnce(&mut Playback, Log)) {
        let (subject, playback, buffer) = self.parts();
        if let Some(log) = buffer.log() {
            change(playback, log);
            subject.seek(log, playback.played);
        }
        self.mode = Mode::Replay;
    }

    /// With the board as the game left it.
    fn show_verdict(&mut self) {
        self.replay(|playback, log| playback.go_to_move(log, u16::MAX));
        self.mode = Mode::Verdict;
    }

    fn show_moment(&mut self, moment: usize) {
        if let Some(mark) = self.subject().mark(moment) {
            self.replay(|playback, log| playback.go_to_move(log, mark.played));
            self.subject_mut().explain(moment);
            let ms = self.buffer.log().map_or(0, |log| mark.ms.min(log.end_ms()));
            (self.mode, self.playback.ms) = (Mode::Moment(moment), ms);
            self.listed = moment - moment % LISTED;
        }
    }

    /// The moments before and after what is on show. From the verdict they are the last and the first.
    fn neighbours(&self) -> (Option<usize>, Option<usize>) {
        let marks = || (0..).map_while(|moment| self.subject().mark(moment));
        let (before, after) = match self.mode {
            Mode::Moment(moment) => (moment, moment + 1),
            Mode::Verdict => (marks().count(), 0),
            Mode::Replay => {
                let past = marks()
                    .take_while(|mark| mark.played < self.playback.played)
                    .count();
                (past, past)
            }
        };
        (
            before.checked_sub(1),
            self.subject().mark(after).map(|_| after),
        )
    }

    fn lesson(&self) -> Option<Next> {
        match self.mode {
            Mode::Moment(moment) => self.subject().lesson(moment),
            _ => None,
        }
    }

    /// Takes the replay to the pointer, whose `x` follows from the timeline's area.
    fn scrub(&mut self, shell: &mut Shell, x: impl FnOnce(Rect) -> i32) -> Next {
        let timeline = Frame::new(shell, self.subject()).timeline;
        let share = Share::at(x(timeline), timeline);
        self.replay(|playback, log| playback.go_to_share(log, share));
        (shell.view.top, shell.view.focus) = (0, None);
        Next::Stay
    }

    fn play_on(&mut self, shell: &mut Shell, games: &mut Games) -> Next {
        let (subject, playback, buffer) = self.parts();
        let log = buffer.log();
        log.map_or(Next::Stay, |log| {
            subject.play_on(log, playback.ms, shell, games)
        })
    }
}
