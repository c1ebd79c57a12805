// The boards that the tests play.

export const SOLUTION =
  '534678912672195348198342567859761423426853791713924856961537284287419635345286179';
/** Blank in the first three cells of the top row. */
export const NEARLY = `...${SOLUTION.slice(3)}`;
export const PUZZLE =
  '53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79';

/** Mined at 1,1 and 1,3 and 5,5, and dug at 2,2, which opens nothing more. */
export const FIELD = '#mines=5x5-r2c2-k0001';
/** As wide as the classic expert field, with a mine in every fifth column, and dug at 1,2. */
export const WIDE_FIELD = `#mines=30x16-r1c2-${'g'.repeat(96)}`;

/** The target at this index of a grid that is read row by row. @param {number} index */
export const cell = (index, columns = 9) =>
  `cell:${Math.floor(index / columns) + 1},${(index % columns) + 1}`;

/** The indexes of a grid's blanks. @param {string} grid */
export const blanks = (grid) => [...grid].flatMap((digit, index) => (digit === '.' ? [index] : []));
