//! What each edition may cost on a Cortex-M0.

use microbit::{COACH, STANDARD};

const KIB: u64 = 1024;

/// In bytes or instructions.
pub struct Budgets {
    pub flash: u64,
    pub ram: u64,
    pub longest_call: u64,
    pub a_move: u64,
    /// Also that of the move that ends a game, and of showing a hint.
    pub repaint: u64,
}

const LEAN_ONE_GAME: Budgets = Budgets {
    flash: 58 * KIB,
    ram: 8 * KIB,
    longest_call: 1_500_000,
    a_move: 500_000,
    repaint: 750_000,
};

const LEAN: Budgets = Budgets {
    flash: 82 * KIB,
    ram: 10 * KIB + KIB / 2,
    ..LEAN_ONE_GAME
};

const WITHOUT_COACH: Budgets = Budgets {
    flash: 118 * KIB,
    ram: 13 * KIB,
    longest_call: 3_000_000,
    a_move: 1_250_000,
    repaint: 3_000_000,
};

const WITH_COACH: Budgets = Budgets {
    flash: 224 * KIB,
    ram: 36 * KIB,
    longest_call: 3_000_000,
    a_move: 1_500_000,
    repaint: 3_500_000,
};

/// Those of the edition that is built.
pub const BUDGETS: Budgets = if COACH {
    WITH_COACH
} else if STANDARD {
    WITHOUT_COACH
} else if cfg!(all(feature = "sudoku-lean", feature = "mines-lean")) {
    LEAN
} else {
    LEAN_ONE_GAME
};

/// The median expert deals, in every edition.
pub const SUDOKU_DEAL: u64 = 20_000_000;
pub const MINES_DEAL: u64 = 5_000_000;

/// The median Sudoku hint that needs a chain or a net.
pub const CHAIN_HINT: u64 = 30_000_000;
