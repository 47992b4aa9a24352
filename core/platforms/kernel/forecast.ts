// Guesses how a new node will come out and what it will cost. A guess steers the search, and never decides it.

import { describe } from "./features";
import { meets } from "./goal";
import { disproofSize, odds, planOdds, proofSize, runNetwork } from "./network";
import { Node } from "./node";
import { Territories } from "./territory";
import { ceiling } from "./walk";

/** Below 1, sizes are underestimated, so costs rise as a node is searched and its siblings get their turn. */
const OPTIMISM: f32 = 0.65;
/** How much an unlikely answer adds to its estimated cost. */
const CAUTION: f32 = 0.25;

/** A plan is looked for when its odds, times the size of the proof that it would save, exceed 2 to this power. */
const PLAN_THRESHOLD: f32 = 5.2;
/** Replaying the last plan is cheap, so it is tried at lower odds. */
const REPLAY_THRESHOLD: f32 = 3.2;
const FEWEST_PLAN_TRIES: f32 = 40;
const MOST_PLAN_TRIES: f32 = 2000;

export function forecast<T>(node: Node<T>, land: Territories<T>): void {
  describe(node.me, node.you, land, node.goal);
  runNetwork();
  node.proofNumber = exp2(OPTIMISM * proofSize + CAUTION * surprise(odds));
  node.disproofNumber = exp2(OPTIMISM * disproofSize + CAUTION * surprise(-odds));

  const gain = planOdds + proofSize;
  if (gain > REPLAY_THRESHOLD && hasRoomForPlan(node, land)) {
    node.planTries = gain > PLAN_THRESHOLD ? <i32>min(FEWEST_PLAN_TRIES + node.proofNumber, MOST_PLAN_TRIES) : 1;
  }
}

export function hasRoomForPlan<T>(node: Node<T>, land: Territories<T>): bool {
  return meets(node.goal, ceiling(node.me, land.mine), ceiling(node.you, land.yours));
}

/** About -log2 of the probability that goes with these log-odds. */
function surprise(logOdds: f32): f32 {
  return (sqrt(logOdds * logOdds + 4) - logOdds) / 2;
}

/** About 2^x, by writing x into a float's exponent. Never 0 or Infinity, which would read as proofs. */
function exp2(x: f32): f32 {
  return reinterpret<f32>(min(max(<i32>(x * <f32>(1 << 23)), 0), 60 << 23) + reinterpret<i32>(<f32>1));
}
