// Depth-first proof-number search. One step that leaves the rival a "no" proves a node, and a "yes" after every
// step refutes it. The search always works on the step that looks cheapest, until another looks clearly cheaper.

import { any, around, both, either, first, isMany, meet, without } from "./cells";
import { Entry } from "./entry";
import { forecast } from "./forecast";
import { BEST_SCORE, counterGoal, scoreBefore } from "./goal";
import { isOverBudget, nodes } from "./meter";
import { remember } from "./news";
import { Node } from "./node";
import { findPlan } from "./plan";
import { lookUp, tagOf, touchBucket } from "./table";
import { divide, Territories } from "./territory";
import { boundApart } from "./walk";

// Switching between steps repeats work, so a step may outgrow the runner-up by this factor and this much.
const SWITCH_FACTOR: f32 = 1.5;
const SWITCH_MARGIN: f32 = 10;
/** Costs are summed, and must stay finite. */
const MOST_COST: f32 = 1e30;

/** Fills in a node with its answer, if that takes no search of the game, or else with what it may cost. */
export function initNode<T>(node: Node<T>, me: T, you: T, open: T, goal: i32): void {
  const steps = both(around(me), open);
  const replies = both(around(you), without(open, steps));
  node.goal = goal;
  node.forcedRounds = 0;
  // A step onto the rival wins if they are stuck and otherwise loses at once, so it never beats another step.
  if (!any(steps) && !meet(around(me), you)) node.settle(0);
  else if (!meet(around(you), open) || goal > BEST_SCORE) node.settle(BEST_SCORE);
  else if (!any(steps) || goal <= 1) node.settle(1);
  else if (isMany(steps) || isMany(replies) || !any(replies)) evaluate(node, me, you, open);
  else {
    // Neither player has a choice, so this is the same node as a round later.
    initNode(node, steps, replies, without(open, either(steps, replies)), counterGoal(counterGoal(goal)));
    node.forcedRounds++;
  }
}

function evaluate<T>(node: Node<T>, me: T, you: T, open: T): void {
  const land = divide(me, you, open);
  if (land.apart) {
    node.settle(boundApart(me, land.mine, you, land.yours, node.goal, 0));
    return;
  }

  node.me = me;
  node.you = you;
  node.open = either(land.mine, land.yours);
  node.tag = tagOf(me, you);
  const known = lookUp(node.open, node.tag);
  if (<i32>known.lower >= node.goal) node.settle(known.lower);
  else if (<i32>known.upper < node.goal) node.settle(known.upper);
  else estimate(node, land, known);
}

function estimate<T>(node: Node<T>, land: Territories<T>, known: Entry): void {
  const goal = node.goal;
  node.planTries = 0;
  if (known.isPaused(goal)) {
    node.proofNumber = known.proofNumber(goal);
    node.disproofNumber = known.disproofNumber(goal);
    return;
  }
  // This counts no node, so the table cannot grow under `known`.
  forecast(node, land);
  // The work on a neighbouring goal says much about this one, so the forecast meets its costs halfway. Both
  // neighbours share a place in the entry.
  if (known.isPaused(goal - 1) || known.isPaused(goal + 1)) {
    node.proofNumber = sqrt(node.proofNumber) * sqrt(known.proofNumber(goal + 1));
    node.disproofNumber = sqrt(node.disproofNumber) * sqrt(known.disproofNumber(goal + 1));
  }
}

/**
 * Works on an open node until it is answered, one of its costs passes its limit, or the budget is spent.
 * The stack is free from `free` up.
 */
export function search<T>(node: Node<T>, free: Node<T>, proofLimit: f32, disproofLimit: f32): void {
  const start = nodes;
  const planned = node.planTries > 0 ? findPlan(node.me, node.you, node.open, node.goal, node.planTries) : 0;
  if (planned >= node.goal) node.settle(planned);
  else searchChildren(node, free, proofLimit, disproofLimit);

  node.planTries = 0;
  remember(node, <f32>(nodes - start));
}

function searchChildren<T>(node: Node<T>, children: Node<T>, proofLimit: f32, disproofLimit: f32): void {
  const end = expand(node, children);
  for (let worked = false; ; worked = true) {
    let best = children;
    let least: f32 = Infinity;
    let runnerUp: f32 = Infinity;
    let total: f32 = 0;
    for (let child = children; child !== end; child = child.next) {
      const cost = child.disproofNumber;
      total += child.proofNumber;
      runnerUp = lesser(runnerUp, select(least, cost, cost < least));
      best = select(child, best, cost < least);
      least = lesser(least, cost);
    }
    if (least === 0 || total === 0) {
      node.settle(least === 0 ? scoreBefore(best.firstBound) : bestBound(children, end));
      return;
    }
    node.proofNumber = least;
    node.disproofNumber = lesser(total, MOST_COST);
    // Some work is done whatever the budget, so that repeated small budgets still finish.
    if (least > proofLimit || total > disproofLimit || (worked && isOverBudget())) return;

    const share = disproofLimit - (total - best.proofNumber);
    search(best, end, share + SWITCH_MARGIN, lesser(proofLimit, SWITCH_FACTOR * runnerUp) + SWITCH_MARGIN);
  }
}

/** The most that the mover can score, when every step has failed. */
function bestBound<T>(child: Node<T>, end: Node<T>): i32 {
  let bound = 0;
  for (; child !== end; child = child.next) bound = max(bound, scoreBefore(child.firstBound));
  return bound;
}

/** Makes a child for each step, up to the first that is refuted outright. Returns their end. */
function expand<T>(node: Node<T>, child: Node<T>): Node<T> {
  const goal = counterGoal(node.goal);
  prefetch(node);
  for (let steps = both(around(node.me), node.open); any(steps); child = child.next) {
    const to = first(steps);
    steps = without(steps, to);
    initNode(child, node.you, to, without(node.open, to), goal);
    if (child.disproofNumber === 0) return child.next;
  }
  return child;
}

/** WebAssembly has no prefetch, but loads that nothing waits for overlap their cache misses just as well. */
function prefetch<T>(node: Node<T>): void {
  let touched: u32 = 0;
  for (let steps = both(around(node.me), node.open); any(steps); steps = without(steps, first(steps))) {
    touched |= touchBucket(without(node.open, first(steps)), tagOf(node.you, first(steps)));
  }
  // Without a use, the loads would be optimised away.
  store<u32>(memory.data(4, 4), touched);
}

/** Quicker than `min`, which must care about NaN. */
function lesser(a: f32, b: f32): f32 {
  return select(a, b, a < b);
}
