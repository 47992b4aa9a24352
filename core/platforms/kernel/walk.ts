// Players who cannot disturb each other: how long a walk fits in a region?

import { any, around, aroundThrice, aroundTwice, both, dark, either, first, flood, light, without } from "./cells";
import { allowedSteps, BEST_SCORE, enoughSteps, meets, scoreOfWalks } from "./goal";
import { countNode, nodes } from "./meter";
import { entryFor, lookUp, tagOf } from "./table";

/** No walk is longer than this, because it alternates colours, and a dead end can only be its last cell. */
export function ceiling<T>(from: T, region: T): i32 {
  const passable = both(region, aroundTwice(either(region, from)));
  const deadEnds = without(region, passable);
  const darks = <i32>popcnt(dark(passable));
  const lights = <i32>popcnt(light(passable));
  const darkEnd = <i32>(dark(deadEnds) !== 0);
  const lightEnd = <i32>(light(deadEnds) !== 0);

  // Odd steps land on the other colour, and even steps on the walker's own.
  const onDark = dark(from) !== 0;
  const own = select(darks, lights, onDark);
  const other = select(lights, darks, onDark);
  const even = 2 * min(own + select(darkEnd, lightEnd, onDark), other);
  const odd = 2 * min(own + 1, other + select(lightEnd, darkEnd, onDark)) - 1;
  return max(even, odd);
}

/** Whether some walk of `steps` steps starts at `from` and stays in `region`. */
function canWalk<T>(from: T, region: T, steps: i32): bool {
  if (ceiling(from, region) < steps) return false;
  return greedyWalk(from, region) >= steps || searchWalk(from, region, steps);
}

/** The same by backtracking, once the greedy walk has fallen short. */
function searchWalk<T>(from: T, region: T, steps: i32): bool {
  if (steps <= 0) return true;
  const tag = tagOf(from, from);
  const known = lookUp(region, tag);
  if (<i32>known.lower >= steps || <i32>known.upper < steps) return <i32>known.lower >= steps;

  const start = nodes;
  let found = false;
  for (let options = both(around(from), region), isGreedy = true; any(options) && !found; isGreedy = false) {
    countNode();
    const to = tightest(options, region);
    const rest = without(region, to);
    options = without(options, to);
    const reach = flood(both(around(to), rest), rest);
    // The first option is the greedy walk's own, so that walk need not be tried again.
    if (isGreedy) found = ceiling(to, reach) >= steps - 1 && searchWalk(to, reach, steps - 1);
    else found = canWalk(to, reach, steps - 1);
  }
  entryFor(region, tag, <f32>(nodes - start)).prove(found ? steps : steps - 1, found);
  return found;
}

/**
 * Decides the goal once the players can no longer meet, when the mover needs the strictly longer walk to win. Returns a
 * lower bound that meets the goal, or an upper bound that misses it.
 *
 * A plan may have made `made` steps to reach `me`. The rival, who is still counted from their start, is then granted
 * at least as many, because until now they could have ended a walk by stepping onto the mover.
 */
export function boundApart<T>(me: T, mine: T, you: T, yours: T, goal: i32, made: i32): i32 {
  const myMost = made + ceiling(me, mine);
  const yourMost = max(made, ceiling(you, yours));
  // A greedy walk against the other side's ceiling settles most cases, often with room to spare.
  if (meets(goal, myMost, yourMost)) {
    const lower = scoreOfWalks(made + greedyWalk(me, mine), yourMost);
    if (lower >= goal) return lower;
  } else if (made === 0) {
    const upper = scoreOfWalks(myMost, greedyWalk(you, yours));
    if (upper < goal) return upper;
  }

  if (myMost >= enoughSteps(goal) && canWalk(me, mine, enoughSteps(goal) - made)) return goal;

  // Look for a number of steps that the rival cannot exceed and the mover can.
  const limit = min(allowedSteps(goal), min(myMost, enoughSteps(goal) - 1) - 1);
  if (limit < made || canWalk(you, yours, limit + 1)) return goal - 1;
  let steps = min(limit, yourMost);
  for (; !canWalk(me, mine, steps + 1 - made); steps--) {
    if (steps === made || canWalk(you, yours, steps)) return goal - 1;
  }
  return BEST_SCORE - steps;
}

function greedyWalk<T>(from: T, open: T): i32 {
  let steps = 0;
  for (let options = both(around(from), open); any(options); steps++) {
    const to = tightest(options, open);
    open = without(open, to);
    options = both(around(to), open);
  }
  return steps;
}

/** The option with the fewest ways on, but not none. Hugging the walls like this leaves the rest in one piece. */
function tightest<T>(options: T, open: T): T {
  const alive = preferring(options, around(open));
  const narrow = preferring(alive, without(alive, aroundThrice(open)));
  return first(preferring(narrow, without(narrow, aroundTwice(open))));
}

function preferring<T>(options: T, preferred: T): T {
  return select(both(options, preferred), options, any(both(options, preferred)));
}
