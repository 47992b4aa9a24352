// A set of cells is a bitboard `T`, in one of two layouts. Nothing outside this file depends on which.
//
// u64, up to 8×8: a byte a row.        v128, up to 11×11: a 64-bit lane for each colour of the chessboard.
//                                      Cell i = 11·row + column is bit i >> 1 of lane i & 1 (a or b).
//      0  1  2  3  4  5  6  7
//      8  9 10 11 12 13 14 15              a0  b0  a1  b1  a2  b2  a3  b3  a4  b4  a5
//     16 17 18 19 20 21 22 23              b5  a6  b6  a7  b7  a8  b8  a9  b9  a10 b10
//     …                                    a11 b11 a12 b12 a13 b13 a14 b14 a15 b15 a16
//     56 57 58 59 60 61 62 63              …
//
// Every step changes colour, so in the wide layout it swaps the lanes and never carries from one into the other.

const NARROW_LEFT: u64 = 0x0101010101010101;
const NARROW_RIGHT: u64 = NARROW_LEFT << 7;
const NARROW_DARK: u64 = 0xaa55aa55aa55aa55;
const EVERY_ELEVENTH: u64 = 0x0080100200400801;

export function side<T>(): i32 {
  return isVector<T>() ? 11 : 8;
}

export function none<T>(): T {
  if (isVector<T>()) return <T>i64x2(0, 0);
  else return <T>0;
}

export function either<T>(a: T, b: T): T {
  if (isVector<T>()) return <T>v128.or(a, b);
  else return <T>(a | b);
}

export function both<T>(a: T, b: T): T {
  if (isVector<T>()) return <T>v128.and(a, b);
  else return <T>(a & b);
}

export function without<T>(a: T, b: T): T {
  if (isVector<T>()) return <T>v128.andnot(a, b);
  else return <T>(a & ~b);
}

export function any<T>(cells: T): bool {
  if (isVector<T>()) return v128.any_true(cells);
  else return cells !== 0;
}

export function meet<T>(a: T, b: T): bool {
  return any(both(a, b));
}

function laneA(cells: v128): u64 {
  return i64x2.extract_lane(cells, 0);
}

function laneB(cells: v128): u64 {
  return i64x2.extract_lane(cells, 1);
}

export function count<T>(cells: T): i32 {
  if (isVector<T>()) return <i32>(popcnt(laneA(cells)) + popcnt(laneB(cells)));
  else return <i32>popcnt(cells);
}

/** The cells of one colour, for counting. */
export function dark<T>(cells: T): u64 {
  if (isVector<T>()) return laneA(cells);
  else return cells & NARROW_DARK;
}

export function light<T>(cells: T): u64 {
  if (isVector<T>()) return laneB(cells);
  else return cells & ~NARROW_DARK;
}

/** The first of some cells of one colour, such as a player's steps. */
export function first<T>(cells: T): T {
  if (isVector<T>()) return <T>v128.and(cells, i64x2.neg(cells));
  else return <T>(cells & (0 - cells));
}

/** Whether there are two or more of some cells of one colour. */
export function isMany<T>(cells: T): bool {
  return any(without(cells, first(cells)));
}

/** The set that holds only the cell `side·row + column`. */
export function cellAt<T>(index: i32): T {
  if (isVector<T>()) return <T>i64x2.shl(i64x2(~index & 1, index & 1), index >> 1);
  else return <T>((<u64>1) << index);
}

export function indexOf<T>(cell: T): i32 {
  if (isVector<T>()) return 2 * <i32>ctz(laneA(cell) | laneB(cell)) + <i32>(laneA(cell) === 0);
  else return <i32>ctz(cell);
}

/** The same bits in a form that the table can hold for either layout. */
export function widen<T>(cells: T): v128 {
  if (isVector<T>()) return cells;
  else return i64x2(cells, 0);
}

/** Each wide cell i becomes i + 1. A further shift by 5 within the lanes makes that i + 11. */
function forward(cells: v128): v128 {
  return i64x2.shuffle(i64x2.shl(cells, 1), cells, 1, 2);
}

function backward(cells: v128): v128 {
  return i64x2.shuffle(cells, i64x2.shr_u(cells, 1), 1, 2);
}

// The four shifts may spill past the last row, so always intersect them with real cells.

export function up<T>(cells: T): T {
  if (isVector<T>()) return <T>i64x2.shr_u(backward(cells), 5);
  else return <T>(cells >> 8);
}

export function down<T>(cells: T): T {
  if (isVector<T>()) return <T>i64x2.shl(forward(cells), 5);
  else return <T>(cells << 8);
}

export function left<T>(cells: T): T {
  if (isVector<T>()) return <T>v128.and(backward(cells), i64x2(~(EVERY_ELEVENTH << 5), ~(EVERY_ELEVENTH << 10)));
  else return <T>((cells >> 1) & ~NARROW_RIGHT);
}

export function right<T>(cells: T): T {
  if (isVector<T>()) return <T>v128.and(forward(cells), i64x2(~EVERY_ELEVENTH, ~(EVERY_ELEVENTH << 5)));
  else return <T>((cells << 1) & ~NARROW_LEFT);
}

export function around<T>(cells: T): T {
  return either(either(up(cells), down(cells)), either(left(cells), right(cells)));
}

/** The cells next to two or more of the given ones. */
export function aroundTwice<T>(cells: T): T {
  const opposite = either(both(up(cells), down(cells)), both(left(cells), right(cells)));
  return either(opposite, both(either(up(cells), down(cells)), either(left(cells), right(cells))));
}

/** The cells next to three or more of the given ones. */
export function aroundThrice<T>(cells: T): T {
  const upright = both(both(up(cells), down(cells)), either(left(cells), right(cells)));
  return either(upright, both(both(left(cells), right(cells)), either(up(cells), down(cells))));
}

/** The pairs of neighbours in a set. */
export function countEdges<T>(cells: T): i32 {
  return count(both(cells, down(cells))) + count(both(cells, right(cells)));
}

// The front of a flood has one colour, so in the wide layout it fits a u64, whose operations are quicker.

export function aroundDark(a: u64): u64 {
  return (a & ~(EVERY_ELEVENTH << 5)) | ((a >> 1) & ~(EVERY_ELEVENTH << 10)) | ((a << 5) | (a >> 6));
}

export function aroundLight(b: u64): u64 {
  return (b & ~(EVERY_ELEVENTH << 5)) | ((b << 1) & ~EVERY_ELEVENTH) | ((b << 6) | (b >> 5));
}

export function ofColours<T>(darks: u64, lights: u64): T {
  if (isVector<T>()) return <T>i64x2(darks, lights);
  else return <T>(darks | lights);
}

/** The part of `open` that is joined to `seeds`, which lie in it and have one colour. */
export function flood<T>(seeds: T, open: T): T {
  if (isVector<T>()) {
    let front = dark(seeds) | (aroundLight(light(seeds)) & dark(open));
    let darks = dark(open) ^ front;
    let lights = light(open) ^ light(seeds);
    while (front !== 0) {
      front = aroundDark(front) & lights;
      lights ^= front;
      front = aroundLight(front) & darks;
      darks ^= front;
    }
    return without(open, ofColours<T>(darks, lights));
  }
  let dry = without(open, seeds);
  for (let front = seeds; any(front); dry = without(dry, front)) front = both(around(front), dry);
  return without(open, dry);
}
