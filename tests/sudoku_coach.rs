//! The coach's steps, held against the solution and against a slow, obvious checker.
#![cfg(feature = "sudoku")]

use std::collections::HashSet;

use pixel_puzzles::Language;
use pixel_puzzles::sudoku::*;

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

#[test]
fn every_step_is_true_and_follows_from_what_it_colours() {
    let mut seen = HashSet::new();
    for puzzle in (0..400)
        .map(minimal)
        .filter(|puzzle| puzzle.level().is_none())
    {
        let Verdict::Unique(solution) = solve(puzzle.givens()) else {
            panic!()
        };
        let mut position = Position::new(&puzzle);
        for proof in puzzle.path() {
            let is_true = |one: Candidate| solution.get(one.cell) == Some(one.digit);
            assert!(proof.places().is_none_or(is_true) && !proof.removes().iter().any(is_true));
            if let Some(placed) = proof.places() {
                assert!(
                    needs(&position, &proof).contains(&vec![placed]),
                    "{proof:?}"
                );
            } else if proof.method() != Method::UniqueRectangle {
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
                }
            }
            seen.insert(proof.method().name());
            position.apply(&proof);
        }
        assert!(position.is_solved());
    }
    for name in "skyscraper two-string-kite unique-rectangle w-wing finned-x-wing x-chain xy-chain aic forcing-net".split(' ') {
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
            assert_ne!(proof.method(), Method::UniqueRectangle);
            gifts += usize::from(proof.method() == Method::Basic(Technique::Reveal));
        }
    }
    assert!(gifts >= 60, "only a gift can choose among solutions");
}

#[test]
fn an_extreme_puzzle_is_beyond_expert_and_needs_no_net() {
    for puzzle in (0..20).map(deal_extreme) {
        assert!(matches!(
            assess(puzzle.givens()),
            (Verdict::Unique(_), None)
        ));
        let harder = [Method::ForcingNet, Method::Basic(Technique::Reveal)];
        assert!(puzzle.path().all(|proof| !harder.contains(&proof.method())));
    }
}
