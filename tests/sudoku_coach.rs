//! The coach's steps, held against the solution and against a slow, obvious checker.
#![cfg(feature = "sudoku")]

use std::collections::HashSet;

use pixel_puzzles::Language;
use pixel_puzzles::sudoku::*;

const NEEDS_NETS: &str =
    ".7....9..4...6...75.3.7......7..845......4.7..4.53.6..15....28......1..6..825....";

/// A dealt puzzle, less every given that its one solution can do without.
fn minimal(seed: u64) -> Puzzle {
    let mut grid = *deal(Level::Medium, seed).givens();
    for cell in Cell::all() {
        let given = grid.get(cell);
        grid.set(cell, None);
        if !matches!(solve(&grid), Verdict::Unique(_)) {
            grid.set(cell, given);
        }
    }
    Puzzle::new(&grid).unwrap()
}

/// The live options of each cell, and of each digit in a house, that lie wholly in the premises.
fn needs(position: &Position, proof: &Proof) -> Vec<Vec<Candidate>> {
    let live = |cell| {
        position
            .candidates(cell)
            .iter()
            .map(move |digit| Candidate::new(cell, digit))
    };
    let mut needs = Vec::from_iter(Cell::all().map(|cell| Vec::from_iter(live(cell))));
    for house in (0..9).flat_map(|n| [House::Row(n), House::Column(n), House::Box(n)]) {
        let all = Vec::from_iter(
            Cell::all()
                .filter(|&cell| house.contains(cell))
                .flat_map(live),
        );
        needs.extend(Digit::all().map(|digit| {
            all.iter()
                .copied()
                .filter(|one| one.digit == digit)
                .collect()
        }));
    }
    let premises = proof.premises();
    needs.retain(|need| !need.is_empty() && need.iter().all(|&one| premises.contains(one)));
    needs
}

/// Whether every need can be met beside the candidates that are `chosen`.
fn can_be_met(needs: &[Vec<Candidate>], chosen: &mut Vec<Candidate>) -> bool {
    let open = needs
        .iter()
        .filter(|need| !need.iter().any(|one| chosen.contains(one)));
    let left = |need: &Vec<Candidate>| {
        Vec::from_iter(
            need.iter()
                .copied()
                .filter(|&one| !chosen.iter().any(|other| other.rivals(one))),
        )
    };
    open.map(left).min_by_key(Vec::len).is_none_or(|options| {
        options.into_iter().any(|option| {
            chosen.push(option);
            let met = can_be_met(needs, chosen);
            chosen.pop();
            met
        })
    })
}

fn rests_on_uniqueness(method: Method) -> bool {
    method.name().starts_with("unique-") || method.name().starts_with("bug")
}

/// Holds each step of `puzzle` against the solution and the checker, and gives their methods.
fn check_path(puzzle: &Puzzle) -> Vec<Method> {
    let mut methods = Vec::new();
    let Verdict::Unique(solution) = solve(puzzle.givens()) else {
        panic!()
    };
    let mut position = Position::new(puzzle);
    for proof in puzzle.path() {
        let is_true = |one: Candidate| solution.get(one.cell) == Some(one.digit);
        assert!(proof.places().is_none_or(is_true) && !proof.removes().iter().any(is_true));
        if let Some(placed) = proof.places() {
            assert!(
                needs(&position, &proof).contains(&vec![placed]),
                "{proof:?}"
            );
        } else if !rests_on_uniqueness(proof.method()) {
            let needs = needs(&position, &proof);
            assert!(can_be_met(&needs, &mut vec![]) && !proof.removes().is_empty());
            for gone in proof.removes().iter() {
                assert!(
                    !can_be_met(&needs, &mut vec![gone]),
                    "{gone:?} in {proof:?}"
                );
            }
        }
        for page in 0..=proof.pages() {
            for language in [Language::English, Language::Spanish] {
                let text = proof.text(page, language).to_string();
                assert!(text.ends_with(['.', '!']), "cut short: {text}");
                let halves = text
                    .split('.')
                    .next()
                    .and_then(|first| first.split_once(", or else "));
                assert!(
                    halves.is_none_or(|(one, other)| !one.eq_ignore_ascii_case(other)),
                    "{text}"
                );
            }
        }
        methods.push(proof.method());
        position.apply(&proof);
    }
    assert!(position.is_solved());
    methods
}

#[test]
fn every_step_is_true_and_follows_from_what_it_colours() {
    let mut seen = HashSet::new();
    for puzzle in (0..400)
        .map(minimal)
        .filter(|puzzle| puzzle.level().is_none())
    {
        seen.extend(check_path(&puzzle).into_iter().map(Method::name));
    }
    for name in
        "skyscraper two-string-kite unique-rectangle w-wing finned-x-wing x-chain xy-chain aic"
            .split(' ')
    {
        assert!(seen.contains(name), "no {name} was met");
    }
}

#[test]
fn uniqueness_is_not_assumed_of_a_grid_with_several_solutions() {
    let mut gifts = 0;
    for seed in 0..60 {
        let mut grid = *minimal(seed).givens();
        grid.set(
            Cell::all().find(|&cell| grid.get(cell).is_some()).unwrap(),
            None,
        );
        for proof in Puzzle::new(&grid).unwrap().path() {
            assert!(!rests_on_uniqueness(proof.method()));
            if proof.method() == Method::Basic(Technique::Reveal) {
                assert!(
                    proof
                        .text(0, Language::English)
                        .to_string()
                        .contains("several solutions")
                );
                gifts += 1;
            }
        }
    }
    assert!(gifts >= 60, "only a gift can choose among solutions");
}

#[test]
fn an_extreme_puzzle_needs_a_plain_chain_and_nothing_harder() {
    (0..20)
        .map(deal_extreme)
        .for_each(|puzzle| assert_extreme(&puzzle));
}

fn assert_extreme(puzzle: &Puzzle) {
    assert!(matches!(
        assess(puzzle.givens()),
        (Verdict::Unique(_), None)
    ));
    let chains = [Method::XChain, Method::XyChain, Method::Aic];
    assert!(chains.contains(&last_in_order(puzzle)), "{puzzle:?}");
}

/// The method on the path that the coach tries last.
fn last_in_order(puzzle: &Puzzle) -> Method {
    let place = |method: &Method| Method::all().position(|one| one == *method).unwrap();
    puzzle
        .path()
        .map(|proof| proof.method())
        .max_by_key(place)
        .unwrap()
}

#[test]
fn the_levels_of_one_seed_have_different_solutions() {
    for seed in 0..5 {
        let puzzles = Level::ALL
            .map(|level| deal(level, seed))
            .into_iter()
            .chain([deal_extreme(seed)]);
        let solutions = puzzles.map(|puzzle| format!("{:?}", solve(puzzle.givens())));
        assert_eq!(HashSet::<String>::from_iter(solutions).len(), 5);
    }
}

#[test]
fn a_rating_is_that_of_the_hardest_step_however_it_is_sliced() {
    let ranges = [10..=23, 10..=23, 26..=54, 32..=54, 54..=77];
    for seed in 0..4 {
        let puzzles = Level::ALL
            .map(|level| deal(level, seed))
            .into_iter()
            .chain([deal_extreme(seed)]);
        for (puzzle, range) in puzzles.zip(&ranges) {
            let (rating, mut rater) = (puzzle.rating().unwrap(), Rater::new(&puzzle));
            assert!(range.contains(&rating.tenths()), "{rating} for {puzzle:?}");
            assert_eq!(
                std::iter::repeat_with(|| rater.step()).flatten().next(),
                Some(rating)
            );
        }
    }
    assert_eq!(Puzzle::new(&Grid::EMPTY).unwrap().rating(), None);
}

#[test]
fn a_net_takes_every_candidate_that_its_singles_refute() {
    let nets = NEEDS_NETS
        .parse()
        .ok()
        .and_then(|grid| Puzzle::new(&grid).ok())
        .unwrap();
    assert!(check_path(&nets).contains(&Method::ForcingNet));
    let is_generous =
        |proof: Proof| proof.method() == Method::ForcingNet && proof.removes().len() > 1;
    assert!(nets.path().any(is_generous));
}

#[cfg(feature = "full")]
#[test]
fn every_level_can_be_symmetric() {
    let wishes = Level::ALL
        .map(Wish::Level)
        .into_iter()
        .chain([Wish::Extreme]);
    for (wish, seed) in wishes.flat_map(|wish| [(wish, 1), (wish, 2)]) {
        let puzzle = Setter::new(wish, seed).symmetric().finish();
        let blanks = Vec::from_iter(Cell::all().map(|cell| puzzle.givens().get(cell).is_none()));
        assert!(blanks.iter().eq(blanks.iter().rev()));
        assert_eq!(Puzzle::new(puzzle.givens()).as_ref(), Ok(&puzzle));
        match wish {
            Wish::Level(level) => assert_eq!(puzzle.level(), Some(level)),
            _ => assert_extreme(&puzzle),
        }
    }
}

#[cfg(feature = "full")]
#[test]
fn a_puzzle_is_dealt_for_every_technique_and_proved_with_it() {
    for method in Method::all() {
        let puzzle = Setter::new(Wish::Technique(method), 1).finish();
        assert!(puzzle.is_unique() && check_path(&puzzle).contains(&method));
        assert_eq!(last_in_order(&puzzle), method);
    }
}
