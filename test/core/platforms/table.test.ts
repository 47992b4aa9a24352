import { expect, test } from "vitest";
import { Kernel } from "../../../core/platforms/search/wasm.ts";
import { fullBoard } from "../../support/cases.ts";

test("two neighbouring questions both keep their costs, through work that crowds the table", () => {
  const kernel = new Kernel();
  const position = { board: fullBoard(10), mover: [4, 3], rival: [2, 7] };
  const questions = [84, 86].map((length) => ({ position, length, budget: 0 }));
  const forecasts = questions.map((question) => kernel.ask(question));
  const paused = questions.map((question) => kernel.ask({ ...question, budget: 20_000 }));

  for (let column = 0; column < 10; column++) {
    // The table then grows no further.
    kernel.finishSearch();
    kernel.ask({ position: { ...position, mover: [8, column] }, length: 70, budget: 20_000 });
  }

  for (const [index, question] of questions.entries()) {
    const { proofNumber, disproofNumber } = kernel.ask(question);
    expect(proofNumber / paused[index].proofNumber).toBeCloseTo(1, 1);
    expect(disproofNumber / paused[index].disproofNumber).toBeCloseTo(1, 1);
    expect(proofNumber / forecasts[index].proofNumber).not.toBeCloseTo(1, 1);
  }
});
