//! Sudoku, as the shared pages and the app drive it.

use super::descriptor::{KIND, SUDOKU};
use super::editor::Editor;
use super::{Coming, Sitting, SudokuScreen, answer_key, cell_at, dealing, editor, lessons, lobby};
use crate::bytes::Writer;
use crate::edition::{ANY_SIZE, COACH, FILES, ForCoach};
use crate::paint::square::{self, Piece, Square};
use crate::paint::{self, Emphasis, Look, Rect, Spot, Strip, Text};
use crate::profile::{Loaded, Sections};
use crate::screens::descriptor::Descriptor;
use crate::screens::layout::{Scene, Tools};
use crate::screens::next::{GamePage, Next};
use crate::screens::play::{Placed, Play, Pointed};
use crate::screens::round::{Round, Standing};
use crate::screens::shell::Shell;
use crate::screens::target::Action;
use crate::sudoku::{Cell, Dealer, ExtremeDealer, Level};
use crate::text::{Arg, Phrase};

impl Play for SudokuScreen {
    fn descriptor(&self) -> &'static Descriptor {
        &SUDOKU
    }

    fn round(&self) -> Option<&Round> {
        self.sitting.as_ref().map(|sitting| &sitting.round)
    }

    fn level(&self) -> u8 {
        self.sitting.as_ref().map_or(0, Sitting::tier)
    }

    fn level_label(&self, _: &Shell, level: u8, scene: &mut Scene) -> Option<Text> {
        Some(scene.say(SUDOKU.tier(level).filter(|tier| tier.built)?.name))
    }

    fn start(&mut self, shell: &mut Shell, level: u8) -> Next {
        let seed = shell.next_seed(KIND);
        self.coming = match Level::ALL.get(usize::from(level)) {
            None if COACH => Coming::Extreme(ForCoach::of(|| ExtremeDealer::new(seed))),
            level => {
                let level = level.copied().unwrap_or(Level::Expert);
                Coming::Dealing(Dealer::new(level, seed), Standing::Ranked)
            }
        };
        shell.next_board = None;
        Next::OpenOwn(dealing::PAGE)
    }

    fn lay_out(&self, page: GamePage, shell: &Shell, scene: &mut Scene) {
        match (page, &self.sitting) {
            (dealing::PAGE, _) => dealing::lay_out(scene),
            (answer_key::PAGE, _) if FILES => answer_key::lay_out(self, shell, scene),
            (lobby::PAGE, _) if FILES => lobby::lay_out(shell, scene),
            (editor::PAGE, _) if let Some(editor) = self.editor() => editor.lay_out(scene),
            (lessons::PAGE, _) if let Some(lesson) = self.lesson() => lesson.lay_out(shell, scene),
            (editor::PAGE | lessons::PAGE, _) if COACH => {}
            (_, Some(sitting)) => sitting.lay_out(shell, scene),
            (_, None) => {}
        }
    }

    fn act(&mut self, page: GamePage, shell: &mut Shell, action: Action) -> Next {
        match (page, &mut self.coming) {
            (dealing::PAGE, _) => dealing::act(shell, action),
            (answer_key::PAGE, _) if FILES => answer_key::act(self, shell, action),
            (lobby::PAGE, _) if FILES => lobby::act(shell, action),
            (editor::PAGE, Coming::Editing(editor)) => editor
                .get_mut()
                .map_or(Next::Pass, |editor| editor.act(shell, action)),
            (lessons::PAGE, Coming::Lesson(lesson)) => lesson
                .get_mut()
                .map_or(Next::Pass, |lesson| lesson.act(shell, action)),
            (editor::PAGE | lessons::PAGE, _) if COACH => Next::Pass,
            _ => self.act_on_board(shell, action),
        }
    }

    fn open_form(&mut self) {
        // A puzzle that was left half typed is still there.
        if COACH && self.editor().is_none() {
            self.coming = Coming::Editing(ForCoach::of(Editor::new));
        }
    }

    fn lesson_name(&self, lesson: u8) -> Option<Phrase> {
        COACH.then(|| lessons::name(lesson))?
    }

    fn teach(&mut self, lesson: u8) -> Next {
        self.coming = Coming::Lesson(ForCoach::of(|| lessons::Lesson::new(lesson)));
        Next::OpenOwn(lessons::PAGE)
    }

    fn miniature(&self, _: &Shell, scene: &mut Scene, area: Rect) {
        const SAMPLE: &str =
            "600304008975008000384000502027130809400000103801040726796820001000000690000090200";
        if !COACH {
            return;
        }
        let mut text = Text::Fixed(SAMPLE.as_bytes());
        if let Some(Sitting { game, .. }) = self.sitting.as_ref().filter(|one| !one.round.over) {
            let mut codes = [b'0'; 81];
            for (code, cell) in codes.iter_mut().zip(Cell::all()) {
                let first = if game.is_given(cell) { b'1' } else { b'a' };
                *code = game
                    .cells()
                    .get(cell)
                    .map_or(b'0', |digit| first + digit.get() - 1);
            }
            text = scene.compose(b"%1", &[Arg::Latin1(&codes)]);
        }
        scene.push(
            area,
            Look::Sudoku(Piece::Miniature),
            scene.metrics.font,
            text,
            None,
        );
    }

    fn progress(&self) -> u8 {
        self.sitting
            .as_ref()
            .filter(|_| COACH)
            .map_or(0, |Sitting { game, .. }| {
                let givens = game.givens().filled();
                (100 * (game.cells().filled() - givens) / (81 - givens).max(1)) as u8
            })
    }

    fn emblem(&self, _: &Shell, scene: &mut Scene, area: Rect) {
        for (index, digit) in (0..).zip([5, 3, 7]).filter(|_| ANY_SIZE) {
            let emphasis = if digit == 3 {
                Emphasis::On
            } else {
                Emphasis::Plain
            };
            scene.put(
                area.part(3, 1, index, 0),
                Look::Sudoku(Piece::Pick(digit, emphasis)),
                None,
            );
        }
    }

    fn tools(&self, shell: &Shell, tools: &mut Tools) {
        if let Some(sitting) = &self.sitting {
            sitting.tools(shell, tools);
        }
    }

    fn elapse(&mut self, shell: &mut Shell, ms: u32) {
        match &mut self.sitting {
            Some(sitting) if sitting.clock_runs(shell) => sitting.round.elapse(shell, ms),
            Some(sitting) => sitting.round.cheer_on(ms),
            None => {}
        }
    }

    fn work(&mut self, shell: &mut Shell) -> Next {
        let page = shell.view.own.filter(|_| shell.view.game == KIND);
        match (page, &mut self.coming, &mut self.sitting) {
            (Some(dealing::PAGE), ..) => return self.deal(shell),
            (Some(GamePage::BOARD), coming, Some(sitting)) => sitting.serve(shell, coming),
            (Some(editor::PAGE), Coming::Editing(editor), _) => {
                if let Some(puzzle) = editor.get_mut().and_then(Editor::work) {
                    shell.next_board = None;
                    return self.begin(shell, &puzzle, Standing::File);
                }
            }
            (Some(lessons::PAGE), Coming::Lesson(lesson), _) => {
                lesson.get_mut().into_iter().for_each(lessons::Lesson::work);
            }
            // Opening a file has dropped this page's state from `coming`, so there is nothing to show.
            (Some(editor::PAGE | lessons::PAGE), ..) if COACH => return Next::Back,
            _ => {}
        }
        Next::Stay
    }

    fn due(&self, shell: &Shell) -> Option<u32> {
        let busy = match shell.view.own.filter(|_| shell.view.game == KIND)? {
            dealing::PAGE => true,
            editor::PAGE if COACH => self.editor().is_none_or(Editor::is_busy),
            lessons::PAGE if COACH => self.lesson().is_none_or(lessons::Lesson::is_busy),
            _ => {
                let sitting = self.sitting.as_ref().filter(|_| shell.is_playing(KIND))?;
                match (sitting.awaited, sitting.round) {
                    (Some(_), _) => true,
                    (_, round) if round.over || !sitting.shows_clock(shell) => {
                        return round.cheer_due();
                    }
                    (_, round) => return round.until_next_second(shell),
                }
            }
        };
        busy.then_some(0)
    }

    #[cfg(feature = "inspect")]
    fn cursor(&self, _: &Shell) -> Spot {
        self.sitting
            .as_ref()
            .map(|sitting| sitting.cursor)
            .unwrap_or_default()
    }

    fn refresh(&mut self, shell: &Shell, _: &Pointed, spot: Spot) -> bool {
        let Some(cell) = cell_at(spot) else {
            return false;
        };
        let look = match (shell.view.own, &self.sitting) {
            (Some(editor::PAGE), _) if let Some(editor) = self.editor() => editor.look(cell),
            (Some(lessons::PAGE), _) if let Some(lesson) = self.lesson() => {
                lesson.look(shell, cell)
            }
            (_, Some(sitting)) => sitting.look(shell, cell),
            _ => return false,
        };
        self.drawn
            .get_mut(cell.index())
            .is_some_and(|drawn| core::mem::replace(drawn, look) != look)
    }

    fn paint(&self, _: &Shell, lattice: &paint::Lattice, strip: &mut Strip) {
        let look = |spot: Spot| {
            *self
                .drawn
                .get(usize::from(spot.row * 9 + spot.column))
                .unwrap_or(&Square::BLANK)
        };
        square::paint_board(lattice, &look, strip);
    }

    fn write(&self, writer: &mut Writer) {
        self.write_sections(writer);
    }

    fn read(&mut self, _: &mut Shell, sections: &Sections, keep: bool) -> Option<Loaded> {
        self.read_sections(sections, keep)
    }

    fn set_aside(&mut self, aside: bool) {
        match aside {
            _ if !FILES => {}
            true => self.put_aside(),
            false => self.bring_back(),
        }
    }
}

impl Placed for SudokuScreen {
    fn place(&self) -> [u8; 5] {
        self.sitting.as_ref().map_or([0; _], |sitting| {
            let armed = sitting.armed.map_or(0, |digit| digit + 1);
            [
                sitting.cursor.row,
                sitting.cursor.column,
                sitting.notes_mode.into(),
                armed,
                0,
            ]
        })
    }

    fn set_place(&mut self, [row, column, notes, armed, _]: [u8; 5]) {
        if let Some(sitting) = self.sitting.as_mut().filter(|_| row < 9 && column < 9) {
            (sitting.cursor, sitting.notes_mode) = (Spot { row, column }, notes == 1);
            sitting.armed = armed.checked_sub(1).filter(|&digit| digit <= 9);
        }
    }
}
