//! Each position says just what a slow, obvious judge does.

use super::drawing::{Drawing, Sign};
use super::patterns::PATTERNS;
use crate::paint::Spot;

fn touches(a: Spot, b: Spot) -> bool {
    a.row.abs_diff(b.row) <= 1 && a.column.abs_diff(b.column) <= 1
}

fn numbers(drawing: &Drawing) -> Vec<(Spot, u8)> {
    let number = |spot| match drawing.sign(spot) {
        Sign::Open(number) | Sign::Clue(number) => Some((spot, number)),
        _ => None,
    };
    drawing.spots().filter_map(number).collect()
}

/// The cells on which all layouts agree that meet these `numbers` and the mines `left`, and whether
/// each is a mine. `None` where that would take too long.
fn judged(
    drawing: &Drawing,
    numbers: &[(Spot, u8)],
    left: Option<u8>,
) -> Option<Vec<(Spot, bool)>> {
    let flags = Vec::from_iter(drawing.spots().filter(|&at| drawing.sign(at) == Sign::Flag));
    let matters = |&at: &Spot| {
        !matches!(drawing.sign(at), Sign::Open(_) | Sign::Clue(_) | Sign::Flag)
            && (left.is_some() || numbers.iter().any(|number| touches(number.0, at)))
    };
    let covered = Vec::from_iter(drawing.spots().filter(matters));
    (covered.len() <= 17).then_some(())?;
    let needs = Vec::from_iter(numbers.iter().map(|&(spot, number)| {
        let near = (0..covered.len()).filter(|&bit| touches(covered[bit], spot));
        let flagged = flags.iter().filter(|&&flag| touches(flag, spot)).count();
        let lacks = u32::from(number) - flagged as u32;
        (near.fold(0u32, |mask, bit| mask | 1 << bit), lacks)
    }));
    let fits = |layout: &u32| {
        left.is_none_or(|left| layout.count_ones() == left.into())
            && (needs.iter()).all(|&(mask, lacks)| (layout & mask).count_ones() == lacks)
    };
    let layouts = Vec::from_iter((0..1u32 << covered.len()).filter(fits));
    let first = *layouts.first().expect("no layout fits");
    let agree = |bit: &usize| {
        layouts
            .iter()
            .all(|layout| (layout ^ first) >> bit & 1 == 0)
    };
    let certain = (0..covered.len()).filter(agree);
    Some(Vec::from_iter(
        certain.map(|bit| (covered[bit], first >> bit & 1 != 0)),
    ))
}

fn claims(drawing: &Drawing) -> Vec<(Spot, bool)> {
    let claim = |spot| match drawing.sign(spot) {
        Sign::Asked { is_mine } | Sign::Implied { is_mine } => Some((spot, is_mine)),
        _ => None,
    };
    drawing.spots().filter_map(claim).collect()
}

#[test]
fn every_stored_position_marks_just_what_can_be_known() {
    for text in PATTERNS.iter().flat_map(|pattern| pattern.positions) {
        for drawing in (0..8).map(|way| Drawing::read(text).turned(way)) {
            let judged = judged(&drawing, &numbers(&drawing), drawing.mines_left);
            assert_eq!(judged, Some(claims(&drawing)), "{text}");
        }
    }
}

#[cfg(feature = "full")]
#[test]
fn dealt_positions_are_fresh_true_and_allow_no_simpler_step() {
    use super::patterns::Skill;

    for pattern in PATTERNS {
        let deal = |seed| super::setter::deal(pattern.skill, seed).unwrap();
        let (drawings, mut checked) = (Vec::from_iter((0..10).map(deal)), 0);
        for (index, drawing) in drawings.iter().enumerate() {
            assert!(!drawings[..index].contains(drawing));
            let all = numbers(drawing);
            if let Some(judged) = judged(drawing, &all, drawing.mines_left) {
                assert_eq!(judged, claims(drawing), "{drawing:?}");
                checked += 1;
            }
            let pairs = all
                .iter()
                .flat_map(|&a| all.iter().map(move |&b| vec![a, b]));
            let simpler = match pattern.skill {
                Skill::Full | Skill::Met => vec![],
                Skill::Run(..) => Vec::from_iter(all.iter().map(|&number| vec![number])),
                Skill::ThreeNumbers => pairs.collect(),
                Skill::Counting => vec![all.clone()],
            };
            for numbers in simpler {
                assert!(judged(drawing, &numbers, None).is_none_or(|cells| cells.is_empty()));
            }
        }
        assert!(checked >= 5);
    }
}
