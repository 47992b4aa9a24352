// Turns a fitted network into the source of the kernel's weights.ts.

import type { Example } from "./examples.ts";
import { activations, type Layer } from "./fit.ts";

const NAMES = ["FIRST_LAYER", "SECOND_LAYER", "OUTPUT_LAYER"];
const UNITS_A_BLOCK = 16;
const UNIT_SHIFT = 8;
const OUTPUT_SCALE = 2 ** 16;
/** A unit is scaled as far as keeps its weights, and its values in the examples, well inside 16 bits. */
const MOST_WEIGHT = 32_000;
const MOST_VALUE = 4_000;

export function weightsSource(network: Layer[], examples: Example[]): string {
  const peaks = network.map((layer) => layer.map(() => 1));
  for (const { features } of examples) {
    for (const [l, units] of activations(network, Float64Array.from(features)).entries()) {
      peaks[l] = peaks[l].map((peak, unit) => Math.max(peak, units[unit]));
    }
  }

  let scales = examples[0].features.map(() => 1);
  const arrays = network.map((layer, l) => {
    const rows = layer.map((row) => row.map((weight, input) => weight / scales[input]));
    const factors = rows.map((row, unit) =>
      l === network.length - 1
        ? OUTPUT_SCALE
        : Math.min(MOST_WEIGHT / Math.max(...row.map(Math.abs)), (MOST_VALUE << UNIT_SHIFT) / peaks[l][unit]),
    );
    scales = factors.map((factor) => factor / 2 ** UNIT_SHIFT);
    const weights = laidOut(rows.map((row, unit) => row.map((weight) => Math.round(weight * factors[unit]))));
    if (weights.some((weight) => Math.abs(weight) > MOST_WEIGHT))
      throw new RangeError("A weight does not fit 16 bits.");
    return `export const ${NAMES[l]} = memory.data<i16>([${weights.join(", ")}], 16);`;
  });

  return `// Written by tools/trainer/main.ts. network.ts gives the layout.

export const UNIT_SHIFT = ${UNIT_SHIFT};
export const OUTPUT_SCALE: f32 = ${OUTPUT_SCALE};

${arrays.join("\n\n")}
`;
}

function laidOut(layer: Layer): number[] {
  const weights: number[] = [];
  for (let unit = 0; unit < layer.length; unit += UNITS_A_BLOCK) {
    for (let input = 0; input < layer[0].length; input += 2) {
      for (const row of layer.slice(unit, unit + UNITS_A_BLOCK)) weights.push(row[input], row[input + 1]);
    }
  }
  return weights;
}
