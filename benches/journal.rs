//! What a long journal costs, and how long a Sudoku takes to review. Each figure for a journal
//! stands beside the same with none.

use divan::Bencher;
use embedded_graphics::geometry::Size;
use pixel_puzzles::journal::{self, Ending, GameId, Journal, LocalTime, LogBuffer, Outcome};
use pixel_puzzles::mines::{self, Cell, Move, Spec};
use pixel_puzzles::{App, Event, GameKind, Host, Slot, inspect, snapshot_capacity, sudoku};

const SLOTS: usize = 480;
const GAMES: [u32; 3] = [0, 10_000, 100_000];

fn main() {
    divan::main();
}

/// An app, and what its host does for the journal.
struct Session {
    app: Box<App<'static>>,
    journal: Vec<u8>,
    now: u32,
}

impl Session {
    fn start(journal: Vec<u8>, save: Option<&[u8]>) -> Self {
        let host = Host::new(Size::new(1280, 800)).with_keyboard().with_mouse();
        let app = Box::new(App::new(vec![Slot::EMPTY; SLOTS].leak(), host, 1));
        let mut session = Self {
            app,
            journal,
            now: 0,
        };
        assert!(!journal::trim(&session.journal, &mut |_| {}));
        save.inspect(|bytes| session.app.restore(bytes).unwrap());
        session.app.lend_journal(&session.journal);
        session.settle();
        session
    }

    fn settle(&mut self) {
        loop {
            let is_busy = self.app.tick(self.now) == Some(0);
            self.app
                .take_records(&mut |bytes| self.journal.extend_from_slice(bytes));
            if self.app.wants_journal() {
                self.app.lend_journal(&self.journal);
            } else if !is_busy {
                return;
            }
        }
    }

    fn send(&mut self, event: Event) {
        self.now += 1000;
        self.app.handle(event, self.now);
        self.settle();
    }

    fn click(&mut self, name: &str) {
        let mut at = None;
        inspect::targets(&self.app, &mut |target, area| {
            at = at.or((target.to_string() == name).then(|| area.center()));
        });
        let (at, button) = (at.expect(name), pixel_puzzles::MouseButton::Left);
        self.send(Event::MouseDown(at, button, Default::default()));
        self.send(Event::MouseUp(at, button));
    }

    fn save(&mut self) -> Vec<u8> {
        let mut buffer = [0; snapshot_capacity(SLOTS)];
        let bytes = self.app.snapshot(&mut buffer).unwrap().to_vec();
        self.settle();
        bytes
    }

    fn begin_both_games(&mut self) {
        let is_mine = |cell: Cell| cell.row == 1;
        self.app
            .play_field(8, 8, &is_mine, Some(Cell::new(0, 0)))
            .unwrap();
        self.app
            .play_grid(sudoku::deal(sudoku::Level::Easy, 1).givens(), None)
            .unwrap();
        self.send(Event::Text('1'));
    }
}

/// So many games of 250 clicks on 30×16, trimmed as a host would, with logs up to the limit.
fn journal_of(games: u32) -> Vec<u8> {
    let (mut slots, mut buffer) = ([Slot::EMPTY; SLOTS], LogBuffer::new());
    let mut game = mines::Game::new(&mut slots);
    game.lay(30, 16, &|cell| cell.column < 6).unwrap();
    game.begin_log(&mut buffer);
    for click in 0..250 {
        let dig = mines::Event::Move(Move::Dig(Cell::new(3, 9)));
        dig.log(400 * click, &mut buffer).unwrap();
    }
    let logged = (journal::LOG_LIMIT / (buffer.log().unwrap().bytes().len() + 30)) as u32;
    let (spec, mut bytes) = (Spec::WINDOWS_EXPERT, Vec::new());
    for number in 0..games {
        let mut outcome = Outcome::new(GameKind::Mines, 5, Ending::Won);
        outcome.id = GameId::new(
            LocalTime::from_seconds(1_700_000_000 + 900 * i64::from(number)),
            0,
        );
        (outcome.ms, outcome.points) = (60_000 + number * 7919 % 60_000, 170);
        (outcome.size, outcome.findings) = (
            (spec.columns(), spec.rows(), spec.mines()),
            Some(Default::default()),
        );
        let log = buffer.log().filter(|_| games - number <= logged);
        outcome.write_records(log, &mut |piece| bytes.extend_from_slice(piece));
    }
    bytes
}

/// From the bytes in memory to the main menu, with a game of each kind to take up again.
#[divan::bench(args = GAMES, sample_count = 10)]
fn start(bencher: Bencher, games: u32) {
    let mut earlier = Session::start(journal_of(games), None);
    earlier.begin_both_games();
    let save = earlier.save();
    let journal = || earlier.journal.clone();
    bencher
        .with_inputs(journal)
        .bench_local_values(|journal| Session::start(journal, Some(&save)));
}

/// From the main menu, through the history.
#[divan::bench(args = GAMES, sample_count = 10)]
fn open_the_statistics(bencher: Bencher, games: u32) {
    let journal = journal_of(games.max(1));
    bencher
        .with_inputs(|| Session::start(journal.clone(), None))
        .bench_local_refs(|session| {
            session.click("history");
            session.click("statistics");
        });
}

/// A digit, and the save that follows it.
#[divan::bench(args = GAMES)]
fn play_a_move(bencher: Bencher, games: u32) {
    let mut session = Session::start(journal_of(games), None);
    session.begin_both_games();
    let mut digits = ['2', '3'].into_iter().cycle();
    bencher.bench_local(|| {
        session.send(Event::Text(digits.next().unwrap()));
        session.save()
    });
}

/// An extreme puzzle that was solved by hints alone, each of which the review proves again.
#[divan::bench(args = [1, 2, 3, 4], sample_count = 10)]
fn review_an_extreme_sudoku(bencher: Bencher, seed: u64) {
    let mut player = Session::start(Vec::new(), None);
    player
        .app
        .play_grid(sudoku::deal_extreme(seed).givens(), None)
        .unwrap();
    while Journal::new(&player.journal).outcomes().next().is_none() {
        player.send(Event::Text('h'));
    }
    let journal = Journal::new(&player.journal);
    let log = journal.log(journal.outcomes().next().unwrap().id).unwrap();
    bencher
        .with_inputs(|| Session::start(Vec::new(), None))
        .bench_local_refs(|session| {
            session.app.review(log);
            session.settle();
            assert!(inspect::review(&session.app).is_some());
        });
}
