// Which questions settle the length of a game.
import { sameCell } from "../../grid.ts";
import { type Position, stepsFrom } from "../rules.ts";
import { Ladder } from "./ladder.ts";
import { exactly, type Proof } from "./proof.ts";
import { type Estimate, isProven, oddsOf, type Search } from "./question.ts";

/** Each question gets this many nodes, and this share of all spent so far. */
export const LEAST_BUDGET = 20;
const BUDGET_SHARE = 1 / 8;

/** Early odds are unreliable, so the guess moves to a shorter game only when they are at least this strong. */
const DOUBT = 2.5;

/** Scouting narrows the bounds with easy questions. It runs each time the work doubles, and just before a deadline. */
const SCOUTING_SHARE = 1 / 200;
const FIRST_SCOUTING = 1024;
const LAST_TIME_SHARE = 1 / 5;
const MOST_LAST_MS = 1500;

/** What is true of a position without any search. */
export function obviousProof({ board, mover, rival }: Position): Proof {
  // On a shared platform the mover wins by stepping off, if they can.
  if (sameCell(mover, rival)) return exactly(Math.min(stepsFrom(board, mover).length, 1));
  // Every move removes a platform, and the last one lands on a platform.
  let platforms = 0;
  for (const cells of board) for (const cell of cells) platforms += cell;
  return { moverWins: null, min: 0, max: platforms - 1 };
}

/**
 * Finds the length of the game, and reports each proof on the way.
 *
 * The answer needs only two proofs: a yes on its own rung and a no on the next. So the guess moves the way each
 * unfinished question leans, and soon swings between those two, with budgets that grow until both are proven.
 */
export function* prove(
  position: Position,
  known: Proof,
  deadline: number,
  onProof?: (proof: Proof) => void,
): Search<number> {
  const ladder = new Ladder(known);
  const lateAt = deadline - Math.min((deadline - performance.now()) * LAST_TIME_SHARE, MOST_LAST_MS);
  let spent = 0;

  function* tryRung(rung: number, budget: number): Search<Estimate> {
    const estimate = yield { position, length: ladder.lengthAt(rung), budget };
    spent += estimate.nodes;
    if (isProven(estimate)) {
      ladder.record(estimate.provenLength, estimate.proofNumber === 0);
      onProof?.(ladder.toProof());
    }
    return estimate;
  }

  /** Closes in on the guess from each end, shrinking the distance for as long as the questions are easy. */
  function* scout(guess: number, budget: number): Search {
    for (const direction of [-1, 1]) {
      for (let distance = 64; distance >= 1 && !ladder.isSettled; distance = Math.floor(distance * 0.7)) {
        const rung = guess + direction * distance;
        if (distance > 1 && rung !== ladder.nearestOpen(rung)) continue;
        if (!isProven(yield* tryRung(ladder.nearestOpen(rung), budget))) break;
      }
    }
  }

  for (let guess = Math.ceil(ladder.high / 2), scoutAt = FIRST_SCOUTING; !ladder.isSettled; ) {
    const isLate = spent > FIRST_SCOUTING && performance.now() > lateAt;
    if (isLate || spent > scoutAt) {
      scoutAt = 2 * spent;
      yield* scout(guess, LEAST_BUDGET + spent * SCOUTING_SHARE);
      if (ladder.isSettled) break;
    }
    const rung = ladder.nearestOpen(guess);
    const threshold = ladder.lengthAt(rung) % 2 === 1 ? DOUBT : 1 / DOUBT;
    const estimate = yield* tryRung(rung, LEAST_BUDGET + (isLate ? 0 : spent * BUDGET_SHARE));
    guess = ladder.nearestOpen(rung + (oddsOf(estimate) > threshold ? 1 : -1));
  }
  return ladder.lengthAt(ladder.low);
}
