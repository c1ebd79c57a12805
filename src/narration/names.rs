//! What each method is called.

use crate::sudoku::{Method, Technique};
use crate::text::{Phrase, words};

pub(crate) fn name_of(method: Method) -> Phrase {
    match method {
        Method::Basic(technique) => match technique {
            Technique::HiddenSingle => words::A_HIDDEN_SINGLE,
            Technique::NakedSingle => words::A_NAKED_SINGLE,
            Technique::Pointing => words::A_POINTING,
            Technique::Claiming => words::A_CLAIMING,
            Technique::NakedSubset(2) => words::A_NAKED_PAIR,
            Technique::NakedSubset(3) => words::A_NAKED_TRIPLE,
            Technique::NakedSubset(_) => words::A_NAKED_QUAD,
            Technique::HiddenSubset(2) => words::A_HIDDEN_PAIR,
            Technique::HiddenSubset(3) => words::A_HIDDEN_TRIPLE,
            Technique::HiddenSubset(_) => words::A_HIDDEN_QUAD,
            Technique::Fish(2) => words::AN_X_WING,
            Technique::Fish(3) => words::A_SWORDFISH,
            Technique::Fish(_) => words::A_JELLYFISH,
            Technique::XyWing => words::AN_XY_WING,
            Technique::XyzWing => words::AN_XYZ_WING,
            Technique::Mistake => words::A_MISTAKE,
            Technique::Reveal => words::A_REVEAL,
        },
        Method::Skyscraper => words::A_SKYSCRAPER,
        Method::TwoStringKite => words::A_KITE,
        Method::UniqueRectangle => words::A_UNIQUE_RECTANGLE,
        Method::WWing => words::A_W_WING,
        Method::FinnedXWing => words::A_FINNED_X_WING,
        Method::EmptyRectangle => words::AN_EMPTY_RECTANGLE,
        Method::XChain => words::AN_X_CHAIN,
        Method::XyChain => words::AN_XY_CHAIN,
        Method::Aic => words::AN_AIC,
        Method::ForcingNet => words::A_FORCING_NET,
        Method::HiddenRectangle => words::A_HIDDEN_RECTANGLE,
        Method::BugPlusOne => words::A_BUG_PLUS_ONE,
        Method::FinnedSwordfish => words::A_FINNED_SWORDFISH,
        Method::GroupedAic => words::A_GROUPED_AIC,
        Method::AlsXz => words::AN_ALS_XZ,
        Method::AlsXyWing => words::AN_ALS_XY_WING,
        Method::AlsChain => words::AN_ALS_CHAIN,
    }
}
