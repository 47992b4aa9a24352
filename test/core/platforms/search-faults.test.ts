import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { exactly } from "../../../core/platforms/search/proof.ts";
import { Kernel, localKernel } from "../../../core/platforms/search/wasm.ts";
import { prove, UNLIMITED } from "../../differential/checks.ts";
import { fullBoard, loadCases } from "../../support/cases.ts";

test("a trap fails that call alone", () => {
  const corners = (side) => ({ board: fullBoard(side), mover: [0, 0], rival: [side - 1, side - 1] });
  expect(prove(corners(5), UNLIMITED)).toEqual(exactly(21));
  const before = localKernel.nodes;

  // The kernel traps on a board that its bitboards cannot hold.
  expect(() => prove(corners(12), UNLIMITED)).toThrow(WebAssembly.RuntimeError);

  expect(prove(corners(6), UNLIMITED)).toEqual(exactly(34));
  expect(localKernel.nodes).toBeGreaterThan(before);
});

test("a search carries on when memory cannot grow", () => {
  // The kernel wants one more page for every 12,288 nodes.
  const pages = new Kernel().load().memory.buffer.byteLength / 2 ** 16 + 1;
  const { board, aloc, bloc, answer } = loadCases("platforms-8x8")[14];
  const script = `
    import { localKernel } from ${JSON.stringify(new URL("../../../core/platforms/search/wasm.ts", import.meta.url))};
    import { prove } from ${JSON.stringify(new URL("../../differential/checks.ts", import.meta.url))};
    const proof = prove(${JSON.stringify({ board, mover: aloc, rival: bloc })}, { deadline: Infinity });
    console.log(JSON.stringify({ proof, nodes: localKernel.nodes }));`;
  const flags = [`--wasm-max-mem-pages=${pages}`, "--import=tsx", "--input-type=module"];

  const { proof, nodes } = JSON.parse(
    execFileSync(process.execPath, [...flags, "--eval", script], { encoding: "utf8" }),
  );

  expect(proof).toEqual(exactly(answer));
  expect(nodes).toBeGreaterThan(4 * 12_288);
});
