// What the network is told about a position. A change here needs new weights.

import {
  around,
  aroundThrice,
  aroundTwice,
  both,
  count,
  countEdges,
  dark,
  down,
  either,
  left,
  light,
  right,
  up,
  without,
} from "./cells";
import { allowedSteps, enoughSteps, needsWin } from "./goal";
import { largestLobe, Territories } from "./territory";
import { ceiling } from "./walk";

/** These come in pairs: the mover's, then the rival's. The lobe is the largest of the player's territory. */
enum Player {
  Room = 0,
  Territory = 2,
  Lobe = 4,
  LobeEdges = 6,
  LobeSquares = 8,
  LobeInSquares = 10,
  LobeColourLead = 12,
  DeadEnds = 14,
  Border = 16,
  BorderEdges = 18,
  BorderByWall = 20,
  BorderNearby = 22,
  LobeOnBorder = 24,
  LobeByBorder = 26,
  LobeNearBorder = 28,
  Exits = 30,
  TightSteps = 32,
  WideSteps = 34,
  Diagonals = 36,
  TwoStepsAway = 38,
}

enum Shared {
  EnoughSteps = 40,
  AllowedSteps,
  MySlack,
  YourSlack,
  NeedsWin,
  ColoursDiffer,
  Rounds,
  Constant,
}

export const FEATURE_COUNT = 48;
export const FEATURES = memory.data(2 * FEATURE_COUNT, 16);

/** A goal or a slack this far beyond a player's room looks the same as any further one. */
const FAR = 12;

/** Small counts are scaled up, to make good use of 16-bit weights. */
export function describe<T>(me: T, you: T, land: Territories<T>, goal: i32): void {
  const myRoom = describePlayer(0, me, land.mine, either(land.yours, you));
  const yourRoom = describePlayer(1, you, land.yours, either(land.mine, me));
  const enough = min(enoughSteps(goal), myRoom + FAR);
  const allowed = min(allowedSteps(goal), yourRoom + FAR);
  set(Shared.EnoughSteps, needsWin(goal) ? 0 : enough);
  set(Shared.AllowedSteps, needsWin(goal) ? allowed : 0);
  set(Shared.MySlack, needsWin(goal) ? 0 : 2 * min(myRoom - enough, FAR));
  set(Shared.YourSlack, needsWin(goal) ? 2 * max(allowed - yourRoom, -FAR) : 0);
  set(Shared.NeedsWin, 8 * <i32>needsWin(goal));
  set(Shared.ColoursDiffer, 8 * <i32>((dark(me) === 0) !== (dark(you) === 0)));
  set(Shared.Rounds, land.rounds);
  set(Shared.Constant, 16);
}

/** Returns the player's room, which is the ceiling of their lobe. */
function describePlayer<T>(player: i32, at: T, territory: T, foreign: T): i32 {
  const lobe = largestLobe(at, territory);
  const room = ceiling(at, lobe);
  const pairs = both(lobe, left(lobe));
  // A square is a block of 2×2, known by its top left cell. Corridors have none.
  const squares = both(pairs, up(pairs));
  const tops = either(squares, right(squares));
  const darkLead = <i32>(popcnt(dark(lobe)) - popcnt(light(lobe)));
  set(Player.Room + player, room);
  set(Player.Territory + player, count(territory));
  set(Player.Lobe + player, count(lobe));
  set(Player.LobeEdges + player, countEdges(lobe));
  set(Player.LobeSquares + player, count(squares));
  set(Player.LobeInSquares + player, count(either(tops, down(tops))));
  set(Player.LobeColourLead + player, 2 * select(darkLead, -darkLead, dark(at) !== 0));
  set(Player.DeadEnds + player, 2 * count(without(lobe, aroundTwice(either(lobe, at)))));

  const all = either(territory, foreign);
  const steps = both(around(at), all);
  const twoAway = both(around(steps), all);
  set(Player.Exits + player, 4 * count(both(steps, lobe)));
  set(Player.TightSteps + player, 4 * count(without(steps, aroundTwice(all))));
  set(Player.WideSteps + player, 4 * count(both(steps, aroundThrice(all))));
  set(Player.Diagonals + player, 4 * count(both(lobe, aroundTwice(around(at)))));
  set(Player.TwoStepsAway + player, 2 * count(twoAway));

  const border = both(territory, around(foreign));
  const rim = spread(border, territory);
  const floor = either(all, at);
  const inland = both(both(up(floor), down(floor)), both(left(floor), right(floor)));
  set(Player.Border + player, 2 * count(border));
  set(Player.BorderEdges + player, 2 * countEdges(border));
  set(Player.BorderByWall + player, 2 * count(without(border, inland)));
  set(Player.BorderNearby + player, 2 * count(either(both(border, steps), spread(twoAway, border))));
  set(Player.LobeOnBorder + player, 2 * count(both(lobe, border)));
  set(Player.LobeByBorder + player, count(both(lobe, rim)));
  set(Player.LobeNearBorder + player, count(spread(spread(rim, territory), lobe)));
  return room;
}

/** The cells of `region` that are among `cells` or next to them. */
function spread<T>(cells: T, region: T): T {
  return both(region, either(cells, around(cells)));
}

function set(feature: i32, value: i32): void {
  store<i16>(FEATURES + 2 * feature, value);
}
