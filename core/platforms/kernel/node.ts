import { scoreBefore } from "./goal";

/** A node of the search: a position, and the question whether its mover can meet a goal. */
@unmanaged
export class Node<T> {
  /** The estimated work left to answer yes, and to answer no. A proven answer costs 0, and the other Infinity. */
  proofNumber: f32;
  disproofNumber: f32;
  goal: i32;
  /** Once answered: after a yes the score is at least this, and after a no at most. It often says more than was asked. */
  bound: i32;
  /** The rounds without a choice that were played to get here. */
  forcedRounds: i32;

  // The rest is set only while the answer is open.
  /** The players, as the table knows them. */
  tag: u32;
  /** The nodes to spend looking for a plan before trying each step. With 1, only the last plan is replayed. */
  planTries: i32;
  me: T;
  you: T;
  /** The platforms that nobody stands on and somebody can reach. */
  open: T;

  get isOpen(): bool {
    return this.proofNumber !== 0 && this.disproofNumber !== 0;
  }

  /** `bound` is a lower bound if it meets the goal, and an upper bound if not. */
  settle(bound: i32): void {
    this.bound = bound;
    this.proofNumber = bound >= this.goal ? 0 : Infinity;
    this.disproofNumber = bound >= this.goal ? Infinity : 0;
  }

  /** The bound for the position as it was before the forced rounds. */
  get firstBound(): i32 {
    let bound = this.bound;
    for (let round = 0; round < this.forcedRounds; round++) bound = scoreBefore(scoreBefore(bound));
    return bound;
  }

  /** The next one up the stack. */
  get next(): Node<T> {
    return changetype<Node<T>>(changetype<usize>(this) + NODE_BYTES);
  }
}

const NODE_BYTES = (<i32>offsetof<Node<v128>>() + 15) & ~15;

/** Room for four steps at each move of the longest game. */
const STACK = memory.data(NODE_BYTES * 4 * 121, 16);

/** The root is at the bottom, slot 0. */
export function nodeAt<T>(slot: i32): Node<T> {
  return changetype<Node<T>>(STACK + NODE_BYTES * slot);
}
