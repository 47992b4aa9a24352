// Kernels that work on one search share no memory. Instead each posts the nodes that cost it most, and the host
// carries these to the others, which remember them as if the work had been their own.

import { widen } from "./cells";
import { Node } from "./node";
import { entryFor } from "./table";

@unmanaged
class Item {
  open: v128;
  tag: u16;
  goal: u8;
  bound: u8;
  work: f32;
  proofNumber: f32;
  disproofNumber: f32;
}

/** Anything cheaper is quicker to find again than to carry. */
const LEAST_WORK: f32 = 256;
const ITEM_BYTES = 32;
const MOST_ITEMS = 1 << 13;

/** The newest items overwrite the oldest, so nobody has to collect them. */
export const OUTBOX = memory.data(ITEM_BYTES * MOST_ITEMS, 16);
export const INBOX = memory.data(ITEM_BYTES * MOST_ITEMS, 16);
let posted: u64 = 0;

/** Keeps a node's answer, or its costs if it has none yet. */
export function remember<T>(node: Node<T>, work: f32): void {
  const entry = entryFor(node.open, node.tag, work);
  if (node.isOpen) entry.pause(node.goal, node.proofNumber, node.disproofNumber);
  else entry.prove(node.bound, node.proofNumber === 0);
  if (work >= LEAST_WORK) post(node, work);
}

function post<T>(node: Node<T>, work: f32): void {
  const item = changetype<Item>(OUTBOX + ITEM_BYTES * (<usize>posted & (MOST_ITEMS - 1)));
  posted++;
  item.open = widen(node.open);
  item.tag = <u16>node.tag;
  item.goal = <u8>node.goal;
  item.bound = <u8>node.bound;
  item.work = work;
  item.proofNumber = node.proofNumber;
  item.disproofNumber = node.disproofNumber;
}

/** Empties the outbox, and returns how many of its bytes the host should copy. */
export function takeNews(): i32 {
  const bytes = ITEM_BYTES * <i32>min(posted, MOST_ITEMS);
  posted = 0;
  return bytes;
}

/** Remembers what the host has copied from another kernel's outbox to the inbox. */
export function readNews(bytes: i32): void {
  for (let address = INBOX; address < INBOX + bytes; address += ITEM_BYTES) {
    const item = changetype<Item>(address);
    const isOpen = item.proofNumber !== 0 && item.disproofNumber !== 0;
    const entry = entryFor(item.open, item.tag, item.work);
    if (isOpen) entry.pause(item.goal, item.proofNumber, item.disproofNumber);
    else entry.prove(item.bound, item.proofNumber === 0);
  }
}
