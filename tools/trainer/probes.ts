// The trainer's kernel, in AssemblyScript: the shipped one, and a view inside it that works in the wide layout only.

import { cellAt, indexOf, meet } from "../../core/platforms/kernel/cells";
import { hasRoomForPlan } from "../../core/platforms/kernel/forecast";
import { lengthOfScore } from "../../core/platforms/kernel/goal";
import { nodeAt } from "../../core/platforms/kernel/node";
import { findPlan } from "../../core/platforms/kernel/plan";
import { divide } from "../../core/platforms/kernel/territory";

export { FEATURE_COUNT, FEATURES } from "../../core/platforms/kernel/features";
export * from "../../core/platforms/kernel/index";
export { clearTable } from "../../core/platforms/kernel/table";

// After a search, the stack still holds the last node that was evaluated in each slot.

/** 0 if the node was answered. */
export function costIn(slot: i32): f32 {
  return min(nodeAt<v128>(slot).proofNumber, nodeAt<v128>(slot).disproofNumber);
}

export function moverIn(slot: i32): i32 {
  return indexOf(nodeAt<v128>(slot).me);
}

export function rivalIn(slot: i32): i32 {
  return indexOf(nodeAt<v128>(slot).you);
}

export function isOpenIn(slot: i32, cell: i32): bool {
  return meet(nodeAt<v128>(slot).open, cellAt<v128>(cell));
}

export function lengthIn(slot: i32): i32 {
  return lengthOfScore(nodeAt<v128>(slot).goal);
}

/** Whether the root has a plan: 1 or 0, or -1 if the search would not look for one. */
export function tryPlan(tries: i32): i32 {
  const node = nodeAt<v128>(0);
  if (!hasRoomForPlan(node, divide(node.me, node.you, node.open))) return -1;
  return <i32>(findPlan(node.me, node.you, node.open, node.goal, tries) >= node.goal);
}
