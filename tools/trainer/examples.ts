// Takes questions from real searches of random boards, and has the kernel answer them.

import { type Cell, sameCell } from "../../core/grid.ts";
import { type Position, play, stepsFrom } from "../../core/platforms/rules.ts";
import { obviousProof, prove } from "../../core/platforms/search/prove.ts";
import { counterLength, type Estimate, isProven, oddsOf, type Question } from "../../core/platforms/search/question.ts";
import { Kernel, type KernelExports } from "../../core/platforms/search/wasm.ts";
import { compileKernel } from "../build/kernel.ts";

export interface Example {
  features: number[];
  /** 1 if the goal can be met and 0 if not; in between if the budget ran out. */
  met: number;
  /** log2 of the nodes that the answer took. */
  size: number;
  /** 1 if there is a plan, 0 if not, and -1 if the search would not look for one. */
  planned: number;
}

interface Probes extends KernelExports {
  FEATURES: WebAssembly.Global;
  FEATURE_COUNT: WebAssembly.Global;
  clearTable(): void;
  costIn(slot: number): number;
  moverIn(slot: number): number;
  rivalIn(slot: number): number;
  isOpenIn(slot: number, cell: number): number;
  lengthIn(slot: number): number;
  tryPlan(tries: number): number;
}

type Asked = Pick<Question, "position" | "length">;
/** With the lesser of its two costs. */
type Costed = Asked & { cost: number };

const SIDE = 11;
const LINES = [...Array(SIDE).keys()];

// Each board is searched in slices, and a few slots of the stack are read after each.
const NODES_A_BOARD = 400_000;
const SLICE_NODES = 1000;
const SLOTS_A_SLICE = 8;
const SLOTS = 90;

const PLAN_TRIES = 150;

const kernel = new Kernel(new WebAssembly.Module(await compileKernel("tools/trainer/probes.ts")));
const probes = kernel.load() as Probes;

const below = (limit: number): number => Math.floor(Math.random() * limit);

/** Endless. The examples are the replies to a question, since those are what the search must choose among. */
export function* drawExamples(): Generator<Example> {
  for (;;) {
    for (const question of questionsMetIn(randomPosition())) {
      forget();
      const replies = repliesTo(question);
      const cost = Math.max(question.cost, ...replies.map((reply) => reply.cost));
      for (const reply of replies) yield answer(reply, Math.min(3000 + 30 * cost ** 1.2, 3e6));
    }
  }
}

/** Empties the table, so that no answer is merely looked up. Recent plans stay, as they would in a search. */
function forget(): void {
  probes.clearTable();
  kernel.finishSearch();
}

function randomPosition(): Position {
  const size = [8, 9, 9, 9, 10, 10, 10, 10, 11, 11][below(10)];
  const holes = Math.random() * (size === SIDE ? 0.16 : 0.1 * below(2));
  const board = LINES.map((row) => LINES.map((column) => +(row < size && column < size && Math.random() >= holes)));
  const [mover, rival] = [0, 0].map((): Cell => [below(size), below(size)]);
  for (const [row, column] of [mover, rival]) board[row][column] = 1;
  return sameCell(mover, rival) ? randomPosition() : { board, mover, rival };
}

/** Searches a position as the service would, for a while, and reads the stack between slices. */
function questionsMetIn(position: Position): Costed[] {
  const met = new Map<string, Costed>();

  function answerInSlices(question: Question): Estimate {
    for (let nodes = 0; ; ) {
      const estimate = kernel.ask({ ...question, budget: Math.min(question.budget, SLICE_NODES) });
      nodes += estimate.nodes;
      for (let i = 0; estimate.nodes >= SLICE_NODES && i < SLOTS_A_SLICE; i++) {
        const slot = below(SLOTS);
        const cost = probes.costIn(slot);
        // Large questions take long, so only some are answered.
        if (cost === 0 || Math.random() > (40 / cost) ** 1.25) continue;
        const asked = questionIn(slot);
        met.set(JSON.stringify(asked), { ...asked, cost });
      }
      if (isProven(estimate) || nodes >= question.budget) return { ...estimate, nodes };
    }
  }

  const search = prove(position, obviousProof(position), Infinity);
  const end = kernel.nodes + NODES_A_BOARD;
  for (let step = search.next(); !step.done && kernel.nodes < end; ) {
    step = search.next(answerInSlices(step.value as Question));
  }
  return [...met.values()];
}

function questionIn(slot: number): Asked {
  const players = [probes.moverIn(slot), probes.rivalIn(slot)];
  const platformAt = (cell: number): number => +players.includes(cell) || probes.isOpenIn(slot, cell);
  const board = LINES.map((row) => LINES.map((column) => platformAt(row * SIDE + column)));
  const [mover, rival] = players.map((cell): Cell => [Math.floor(cell / SIDE), cell % SIDE]);
  return { position: { board, mover, rival }, length: probes.lengthIn(slot) };
}

/** The rival's questions that need a search, with their forecasts; none if some step settles the matter at once. */
function repliesTo({ position, length }: Asked): Costed[] {
  const counter = counterLength(length);
  const replies = [];
  for (const to of stepsFrom(position.board, position.mover)) {
    const next = play(position, to);
    if (sameCell(to, position.rival) || counter < 1) continue;
    const costs = kernel.ask({ position: next, length: counter, budget: 0 });
    if (costs.disproofNumber === 0) return [];
    if (isProven(costs)) continue;
    replies.push({ position: next, length: counter, cost: Math.min(costs.proofNumber, costs.disproofNumber) });
  }
  return replies;
}

function answer({ position, length }: Asked, budget: number): Example {
  forget();
  kernel.ask({ position, length, budget: 0 });
  const features = [...new Int16Array(probes.memory.buffer, probes.FEATURES.value, probes.FEATURE_COUNT.value)];
  const estimate = kernel.ask({ position, length, budget });
  // Afterwards, or the search would only have to replay the plan. One that the search itself found counts too.
  const planned = probes.tryPlan(PLAN_TRIES);
  // An answer that outlasts the budget is taken to need three times as much.
  const nodes = estimate.nodes * (isProven(estimate) ? 1 : 3);
  return { features, planned, met: 1 - 1 / (1 + oddsOf(estimate)), size: Math.log2(nodes + 3) };
}
