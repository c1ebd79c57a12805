//! The usual patterns of Minesweeper: a worked position of each, and others to try.

#[cfg(feature = "full")]
use crate::describe::CellLook;
use crate::input::Click;
use crate::paint::minefield::{Face, Light, TileLook};
use crate::paint::{Lattice, Spot, Strip};
use crate::screens::PageId;
use crate::screens::games::Games;
use crate::screens::layout::Scene;
use crate::screens::lesson::{self, Course, Stage, Unit};
use crate::screens::next::Next;
use crate::screens::page::Page;
use crate::screens::play::Pointed;
use crate::screens::shell::Shell;
use crate::screens::target::{Action, Target};
use crate::text::{Phrase, words};
use crate::{Feedback, GameKind};

/// The most columns, and the most rows.
const SIDE: usize = 7;

/// A field's rows, parted by `/`. A digit is open, and so is a letter from `a`, a number of the
/// pattern from 1. The rest is covered: `+` is safe, `*` a mine, `F` a flagged mine, `#` unknown.
type Drawing = &'static str;

struct Pattern {
    name: Phrase,
    about: Phrase,
    /// The worked one, and then those to try.
    positions: [Drawing; 3],
}

const fn pattern(name: Phrase, about: Phrase, positions: [Drawing; 3]) -> Pattern {
    Pattern {
        name,
        about,
        positions,
    }
}

const PATTERNS: [Pattern; 6] = [
    pattern(
        words::A_FULL_NUMBER,
        words::ABOUT_FULL_NUMBER,
        [
            "00000/0a110/01*10/01110",
            "0000/1bb1/1**1/1221",
            "00000/1bcb1/1***1",
        ],
    ),
    pattern(
        words::A_MET_NUMBER,
        words::ABOUT_MET_NUMBER,
        ["1F+#/1a+#", "FF+#/2b+#", "+F+#/+a+#/+++#"],
    ),
    pattern(
        words::A_ONE_ONE,
        words::ABOUT_ONE_ONE,
        ["##+#/aa2#/001#", "##+#/aa+#/##+#", "##+##/aa+##"],
    ),
    pattern(
        words::A_ONE_TWO,
        words::ABOUT_ONE_TWO,
        [
            "#+##*#/#2ab3#/#1001#",
            "#*##+#/#3ba2#/#1001#",
            "#+##*##/#2ab23#/#10001#",
        ],
    ),
    pattern(
        words::A_ONE_TWO_ONE,
        words::ABOUT_ONE_TWO_ONE,
        [
            "+*+*+/1aba1/00000",
            "*++*+*/111aba/000000",
            "+*+*+*/1aba21/000000",
        ],
    ),
    pattern(
        words::A_ONE_TWO_TWO_ONE,
        words::ABOUT_ONE_TWO_TWO_ONE,
        [
            "+**+/abba/0000",
            "*++**+/11abba/000000",
            "+**++*+/abba111/0000000",
        ],
    ),
];

pub(crate) const COURSE: Course = Course {
    game: GameKind::Mines,
    title: words::MINES,
    page: PageId::MinesLesson,
    name_of: |lesson| {
        PATTERNS
            .get(usize::from(lesson))
            .map(|pattern| pattern.name)
    },
    units: &[
        Unit(words::ONE_NUMBER, &[0, 1]),
        Unit(words::TWO_NUMBERS, &[2, 3, 4, 5]),
        Unit(words::HARD, &[6, 7]),
    ],
};

#[derive(Default)]
pub(crate) struct LessonPage {
    pub lesson: Option<Lesson>,
}

impl Page for LessonPage {
    fn open(&mut self, _: &mut Shell, _: &mut Games, lesson: u32) {
        self.lesson = Some(Lesson::new(lesson as u8));
    }

    fn lay_out(&self, shell: &Shell, _: &Games, scene: &mut Scene) {
        if let Some(lesson) = &self.lesson {
            lesson.lay_out(shell, scene);
        }
    }

    fn act(&mut self, shell: &mut Shell, _: &mut Games, action: Action) -> Next {
        let lesson = self.lesson.as_mut();
        lesson.map_or(Next::Pass, |lesson| lesson.act(shell, action))
    }

    fn refresh(&mut self, shell: &Shell, _: &mut Games, _: &Pointed, spot: Spot) -> bool {
        let lesson = self.lesson.as_mut();
        lesson.is_some_and(|lesson| lesson.refresh(shell, spot))
    }

    #[cfg(feature = "full")]
    fn cell(&mut self, shell: &Shell, _: &Games, spot: Spot) -> Option<CellLook> {
        let lesson = self.lesson.as_ref()?;
        let (columns, rows) = lesson.size();
        (spot.row < rows && spot.column < columns)
            .then(|| CellLook::Tile(lesson.look(shell, spot), None))
    }

    fn paint(&self, shell: &Shell, _: &Games, lattice: &Lattice, strip: &mut Strip) {
        let Some(lesson) = &self.lesson else { return };
        lattice.each(&strip.clip(), &mut |spot, area| {
            strip.clip_to(&area);
            lesson
                .drawn(spot)
                .paint(area, shell.settings().style, strip);
        });
    }
}

pub(crate) struct Lesson {
    pattern: &'static Pattern,
    stage: Stage,
    /// How many positions have been tried. Its bits choose the position, and how that is mirrored.
    tries: u8,
    cursor: Spot,
    drawn: [[TileLook; SIDE]; SIDE],
}

impl Lesson {
    fn new(lesson: u8) -> Self {
        Self {
            pattern: &PATTERNS[usize::from(lesson) % PATTERNS.len()],
            stage: Stage::Example,
            tries: 0,
            cursor: Spot::default(),
            drawn: [[TileLook(0); _]; _],
        }
    }

    fn position(&self) -> Drawing {
        let index = self.tries.checked_sub(1).map_or(0, |tries| 1 + tries % 2);
        self.pattern.positions[usize::from(index)]
    }

    /// The columns and rows on show.
    fn size(&self) -> (u8, u8) {
        let columns = self.position().find('/').unwrap_or(0);
        let (columns, rows) = (
            columns as u8,
            ((self.position().len() + 1) / (columns + 1)) as u8,
        );
        if self.tries & 1 == 0 {
            (columns, rows)
        } else {
            (rows, columns)
        }
    }

    fn sign(&self, spot: Spot) -> u8 {
        let (columns, rows) = self.size();
        let mirrored = |bit: u8, at: u8, count: u8| match self.tries & bit {
            0 => at,
            _ => (count - 1).saturating_sub(at),
        };
        let spot = Spot {
            row: mirrored(2, spot.row, rows),
            column: mirrored(4, spot.column, columns),
        };
        let (spot, columns) = if self.tries & 1 == 0 {
            (spot, columns)
        } else {
            (spot.turned(), rows)
        };
        let index = usize::from(spot.row * (columns + 1) + spot.column);
        self.position()
            .as_bytes()
            .get(index)
            .copied()
            .unwrap_or(b'#')
    }

    /// The sign of the cells that the player is asked for.
    fn wanted(&self) -> u8 {
        if self.position().contains('+') {
            b'+'
        } else {
            b'*'
        }
    }

    fn lay_out(&self, shell: &Shell, scene: &mut Scene) {
        let text = match self.stage {
            Stage::Example | Stage::Shown => scene.say(self.pattern.about),
            Stage::Asked if self.wanted() == b'+' => scene.say(words::FIND_SAFE),
            Stage::Asked => scene.say(words::FIND_MINE),
            Stage::Missed => Stage::try_again(scene, shell, words::NOT_THAT_CELL),
            Stage::Solved => scene.say(words::WELL_FOUND),
        };
        let (on, open) = ([self.stage.button()], self.stage.is_open());
        let room = lesson::lay_out(scene, self.pattern.name, text, &on, open);
        let (columns, rows) = self.size();
        let (columns, rows) = (i32::from(columns), i32::from(rows));
        let cell = (room.w / columns)
            .min(room.h / rows)
            .min(2 * scene.metrics.row)
            .max(1);
        let lattice = Lattice {
            area: room.centered(cell * columns, cell * rows),
            cell_w: cell,
            cell_h: cell,
            ..Lattice::EMPTY
        };
        scene.board_behind(
            lattice,
            lattice.area,
            shell.settings().style as u16 | 1 << 7,
        );
    }

    fn act(&mut self, shell: &mut Shell, action: Action) -> Next {
        let (columns, rows) = self.size();
        match action {
            Action::Press(Target::Try, _) => {
                (self.tries, self.stage) = (self.tries % 8 + 1, Stage::Asked);
                (self.cursor, shell.view.focus) = (Spot::default(), None);
            }
            Action::Press(Target::Show, _) => self.stage = Stage::Shown,
            _ if !self.stage.is_open() => return Next::Pass,
            Action::B if self.stage == Stage::Missed => self.stage = Stage::Shown,
            Action::Step(direction) => self.cursor = self.cursor.stepped(direction, columns, rows),
            Action::Turn(by) => {
                self.cursor = self
                    .cursor
                    .seek(by, columns, rows, &|_| true)
                    .unwrap_or_default();
            }
            Action::Press(
                Target::Cell(spot),
                Click::Left | Click::Right | Click::Tap | Click::Hold,
            ) => {
                self.cursor = spot;
                return self.act(shell, Action::A);
            }
            Action::A if self.sign(self.cursor) == self.wanted() => {
                self.stage = Stage::Solved;
                shell.tell(Feedback::Move);
            }
            Action::A => {
                self.stage = Stage::Missed;
                shell.tell(Feedback::Refused);
            }
            _ => return Next::Pass,
        }
        Next::Stay
    }

    fn look(&self, shell: &Shell, spot: Spot) -> TileLook {
        let (face, light) = match self.sign(spot) {
            digit @ b'0'..=b'8' => (Face(digit - b'0'), Light::None),
            letter @ b'a'..=b'h' => (Face(letter - b'a' + 1), Light::Lit),
            b'F' => (Face::FLAG, Light::None),
            b'+' => (Face::COVERED, Light::Safe),
            b'*' => (Face::COVERED, Light::Mined),
            _ => (Face::COVERED, Light::None),
        };
        match self.stage.is_open() {
            true => TileLook::new(face, Light::None, shell.by_keys && spot == self.cursor),
            false => TileLook::new(face, light, false),
        }
    }

    fn refresh(&mut self, shell: &Shell, spot: Spot) -> bool {
        let look = self.look(shell, spot);
        let drawn = &mut self.drawn[usize::from(spot.row) % SIDE][usize::from(spot.column) % SIDE];
        core::mem::replace(drawn, look) != look
    }

    fn drawn(&self, spot: Spot) -> TileLook {
        self.drawn[usize::from(spot.row) % SIDE][usize::from(spot.column) % SIDE]
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The position with each covered cell marked by what all the layouts that fit it agree on.
    fn judged(position: Drawing) -> String {
        let mut signs = position.as_bytes().to_vec();
        let pitch = position.find('/').unwrap() + 1;
        let covered: Vec<usize> = (0..signs.len())
            .filter(|&at| b"+*#F".contains(&signs[at]))
            .collect();
        let touches = |a: usize, b: usize| {
            (a / pitch).abs_diff(b / pitch) <= 1 && (a % pitch).abs_diff(b % pitch) <= 1
        };
        let (mut always, mut ever, mut layouts) = (u32::MAX, 0, 0);
        for mines in 0..1u32 << covered.len() {
            let is_mine = |bit: &usize| mines >> bit & 1 != 0;
            let fits = |(at, &sign): (usize, &u8)| {
                let around = || {
                    (0..covered.len())
                        .filter(|bit| is_mine(bit) && touches(covered[*bit], at))
                        .count() as u8
                };
                match sign {
                    b'0'..=b'8' => around() == sign - b'0',
                    b'a'..=b'h' => around() == sign - b'a' + 1,
                    b'F' => is_mine(&covered.binary_search(&at).unwrap()),
                    _ => true,
                }
            };
            if signs.iter().enumerate().all(fits) {
                (always, ever, layouts) = (always & mines, ever | mines, layouts + 1);
            }
        }
        assert!(layouts > 0, "no layout fits {position}");
        for (bit, &at) in covered.iter().enumerate() {
            signs[at] = match (always >> bit & 1, ever >> bit & 1) {
                _ if signs[at] == b'F' => b'F',
                (1, _) => b'*',
                (_, 0) => b'+',
                _ => b'#',
            };
        }
        String::from_utf8(signs).unwrap()
    }

    #[test]
    fn every_position_marks_just_what_can_be_known() {
        let positions: Vec<_> = PATTERNS
            .iter()
            .flat_map(|pattern| pattern.positions)
            .collect();
        let judged: Vec<_> = positions.iter().map(|position| judged(position)).collect();
        assert_eq!(positions, judged);
    }
}
