// A small neural network in 16-bit integers: the features, layers of 32 and 16 rectified units, and four outputs.
//
// One dot product takes two inputs to four units, so each block of up to 16 units is stored by pair of inputs, then by unit:
//
//     input 0 → unit 0, input 1 → unit 0, input 0 → unit 1, input 1 → unit 1 … input 2 → unit 0 …

import { FEATURE_COUNT, FEATURES } from "./features";
import { FIRST_LAYER, OUTPUT_LAYER, OUTPUT_SCALE, SECOND_LAYER, UNIT_SHIFT } from "./weights";

// The outputs, all logarithms to base 2.

/** The odds that the goal can be met. */
export let odds: f32 = 0;
/** The nodes that it takes to show so, if it can. */
export let proofSize: f32 = 0;
/** The nodes that it takes to show so, if it cannot. */
export let disproofSize: f32 = 0;
/** The odds of finding a plan. */
export let planOdds: f32 = 0;

const UNITS = memory.data(2 * 32, 16);

/** Sets the outputs from the features last described. */
export function runNetwork(): void {
  runBlock(FEATURES, FEATURE_COUNT, FIRST_LAYER, UNITS);
  runBlock(FEATURES, FEATURE_COUNT, FIRST_LAYER + 32 * FEATURE_COUNT, UNITS + 32);
  runBlock(UNITS, 32, SECOND_LAYER, UNITS);

  let sums = i32x4(0, 0, 0, 0);
  for (let pair = 0; pair < 8; pair++)
    sums = addPair(sums, v128.load32_splat(UNITS + 4 * pair), OUTPUT_LAYER + 16 * pair);
  const outputs = f32x4.mul(f32x4.convert_i32x4_s(sums), f32x4.splat(1 / OUTPUT_SCALE));
  odds = f32x4.extract_lane(outputs, 0);
  proofSize = f32x4.extract_lane(outputs, 1);
  disproofSize = f32x4.extract_lane(outputs, 2);
  planOdds = f32x4.extract_lane(outputs, 3);
}

/** Works out 16 units. They may overwrite their inputs. */
function runBlock(inputs: usize, inputCount: i32, weights: usize, units: usize): void {
  let a = i32x4(0, 0, 0, 0);
  let b = a;
  let c = a;
  let d = a;
  for (const end = inputs + 2 * inputCount; inputs < end; inputs += 4, weights += 64) {
    const pair = v128.load32_splat(inputs);
    a = addPair(a, pair, weights);
    b = addPair(b, pair, weights + 16);
    c = addPair(c, pair, weights + 32);
    d = addPair(d, pair, weights + 48);
  }
  v128.store(units, rectify(a, b));
  v128.store(units + 16, rectify(c, d));
}

function addPair(sums: v128, pair: v128, weights: usize): v128 {
  return i32x4.add(sums, i32x4.dot_i16x8_s(pair, v128.load(weights)));
}

function rectify(a: v128, b: v128): v128 {
  const units = i16x8.narrow_i32x4_s(i32x4.shr_s(a, UNIT_SHIFT), i32x4.shr_s(b, UNIT_SHIFT));
  return i16x8.max_s(units, i16x8.splat(0));
}
