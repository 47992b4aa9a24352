import { BEST_SCORE } from "./goal";

/** The fields fill this exactly. */
export const ENTRY_BYTES = 32;

/** What is known of one position: its proven bounds, and the costs of the questions about it that were paused. */
@unmanaged
export class Entry {
  open: v128;
  /** 0 marks an empty entry. */
  tag: u16;
  lower: u8;
  upper: u8;
  /** About the square root of the work that the entry saves. */
  worth: u8;
  // The search swings between two neighbouring goals, so an even one and an odd one each have a place.
  private evenGoal: u8;
  private oddGoal: u8;
  /** The top halves of two floats, the disproof number above the proof number. */
  private evenCosts: u32;
  private oddCosts: u32;

  reset(open: v128, tag: u32): void {
    this.open = open;
    this.tag = <u16>tag;
    this.upper = <u8>BEST_SCORE;
    this.lower = this.worth = this.evenGoal = this.oddGoal = 0;
  }

  prove(bound: i32, isLower: bool): void {
    if (isLower) this.lower = max(this.lower, <u8>bound);
    else this.upper = min(this.upper, <u8>bound);
  }

  pause(goal: i32, proofNumber: f32, disproofNumber: f32): void {
    const costs = (reinterpret<u32>(disproofNumber) & 0xffff0000) | (reinterpret<u32>(proofNumber) >> 16);
    if (goal & 1) {
      this.oddGoal = <u8>goal;
      this.oddCosts = costs;
    } else {
      this.evenGoal = <u8>goal;
      this.evenCosts = costs;
    }
  }

  /** The goal must not be 0, which marks an empty place. */
  isPaused(goal: i32): bool {
    return goal === select<i32>(this.oddGoal, this.evenGoal, goal & 1);
  }

  proofNumber(goal: i32): f32 {
    return reinterpret<f32>(select(this.oddCosts, this.evenCosts, goal & 1) << 16);
  }

  disproofNumber(goal: i32): f32 {
    return reinterpret<f32>(select(this.oddCosts, this.evenCosts, goal & 1) & 0xffff0000);
  }
}
