// Fits new weights to the kernel's own searches, and overwrites its weights.ts.
//   npx tsx tools/trainer/main.ts [FILE]
// The examples are kept in FILE, so that a second run only fits.

import { existsSync } from "node:fs";
import { readFile, writeFile } from "node:fs/promises";
import { drawExamples, type Example } from "./examples.ts";
import { fitNetwork } from "./fit.ts";
import { weightsSource } from "./source.ts";

const EXAMPLES = 700_000;

const [file] = process.argv.slice(2);
const examples: Example[] = file && existsSync(file) ? JSON.parse(await readFile(file, "utf8")) : [];
const drawn = drawExamples();
if (examples.length > 0 && examples[0].features.length !== drawn.next().value.features.length) {
  throw new Error(`${file} holds examples of other features.`);
}
while (examples.length < EXAMPLES) {
  if (examples.push(drawn.next().value) % 50_000 === 0) console.log(`Answered ${examples.length} of ${EXAMPLES}`);
}
if (file) await writeFile(file, JSON.stringify(examples));

await writeFile(
  new URL("../../core/platforms/kernel/weights.ts", import.meta.url),
  weightsSource(fitNetwork(examples), examples),
);
