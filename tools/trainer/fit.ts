// Fits the network to examples by gradient descent (Adam).

import { times } from "../../core/lists.ts";
import type { Example } from "./examples.ts";

type Vector = Float64Array;
/** A row of weights for each unit. */
export type Layer = Vector[];

const WIDTHS = [32, 16, 4];
const LAST = WIDTHS.length - 1;

const BATCHES = 20_000;
const EXAMPLES_A_BATCH = 768;
const LEARNING_RATE = 0.01;
const WEIGHT_DECAY = 0.05;

// How much each kind of error counts, beside that of the odds.
const SIZE_WEIGHT = 0.15;
const PLAN_WEIGHT = 0.5;
/** A question counts as its nodes to this power, since a wrong choice costs more in a large proof. */
const STRESS = 0.15;

export function fitNetwork(examples: Example[]): Layer[] {
  const points = examples.map(({ features }) => Float64Array.from(features));
  const basis = whitening(points);
  const inputs = points.map((point) => apply(basis, point));

  const network = shaped(basis.length, (width) => (2.4 * (Math.random() - 0.5)) / Math.sqrt(width));
  const [gradient, mean, square] = times(3, () => shaped(basis.length, () => 0));
  for (let batch = 0; batch < BATCHES; batch++) {
    for (let i = 0; i < EXAMPLES_A_BATCH; i++) {
      const drawn = Math.floor(Math.random() * examples.length);
      addGradient(gradient, network, inputs[drawn], examples[drawn]);
    }
    const rate = LEARNING_RATE * Math.min(batch / 100, 1 - batch / BATCHES);
    for (const [l, layer] of network.entries()) descend(layer, gradient[l], mean[l], square[l], rate);
  }

  const columns = basis.map((_, feature) => Float64Array.from(basis, (row) => row[feature]));
  return network.with(
    0,
    network[0].map((row) => apply(columns, row)),
  );
}

// Reused, since making a typed array takes longer than a whole layer.
const [UNITS, ERRORS] = times(2, () => WIDTHS.map((width) => new Float64Array(width)));

/** The units of each layer, until the next call. Only the last layer is not rectified. */
export function activations(network: Layer[], inputs: Vector): Vector[] {
  for (let l = 0; l <= LAST; inputs = UNITS[l++]) {
    for (let unit = 0; unit < WIDTHS[l]; unit++) {
      UNITS[l][unit] = Math.max(dot(network[l][unit], inputs), l < LAST ? 0 : -Infinity);
    }
  }
  return UNITS;
}

function addGradient(gradient: Layer[], network: Layer[], inputs: Vector, example: Example): void {
  const units = activations(network, inputs);
  ERRORS[LAST].set(errorsOf(example, units[LAST]));
  for (let l = LAST; l >= 0; l--) {
    for (let unit = 0; unit < WIDTHS[l]; unit++) {
      if (l < LAST && units[l][unit] === 0) continue;
      addScaled(gradient[l][unit], l > 0 ? units[l - 1] : inputs, ERRORS[l][unit]);
      if (l > 0) addScaled(ERRORS[l - 1], network[l][unit], ERRORS[l][unit]);
    }
    ERRORS[l].fill(0);
  }
}

/** The slope of the loss at each output. */
function errorsOf({ met, size, planned }: Example, [odds, proofSize, disproofSize, planOdds]: Vector): number[] {
  const stress = 2 ** (STRESS * Math.min(size, 14));
  return [
    stress * (chance(odds) - met),
    stress * SIZE_WEIGHT * met * (proofSize - size),
    stress * SIZE_WEIGHT * (1 - met) * (disproofSize - size),
    planned < 0 ? 0 : stress * PLAN_WEIGHT * (chance(planOdds) - planned),
  ];
}

/** Takes one step, and clears the gradient. */
function descend(weights: Layer, gradient: Layer, mean: Layer, square: Layer, rate: number): void {
  weights.forEach((row, r) => {
    for (let c = 0; c < row.length; c++) {
      mean[r][c] += 0.1 * (gradient[r][c] - mean[r][c]);
      square[r][c] += 0.01 * (gradient[r][c] ** 2 - square[r][c]);
      row[c] -= rate * (mean[r][c] / (Math.sqrt(square[r][c]) + 1e-6) + WEIGHT_DECAY * row[c]);
      gradient[r][c] = 0;
    }
  });
}

/** Mixes of the features that are uncorrelated (Gram–Schmidt). The raw ones are too alike for descent to separate. */
function whitening(points: Vector[]): Vector[] {
  const identity = times(points[0].length, (r) => points[0].map((_, c) => Number(r === c)));
  const moments = identity.map((row) => row.map((one) => 0.2 * one));
  for (const point of points) {
    for (const [r, value] of point.entries()) addScaled(moments[r], point, value / points.length);
  }

  const basis: Vector[] = [];
  // The constant feature is last. Starting from it centres all the others.
  for (const mix of identity.reverse()) {
    for (const earlier of basis) addScaled(mix, earlier, -dot(mix, apply(moments, earlier)));
    const length = Math.sqrt(dot(mix, apply(moments, mix)));
    basis.push(mix.map((value) => value / length));
  }
  return basis;
}

function shaped(features: number, weight: (inputs: number) => number): Layer[] {
  return WIDTHS.map((units, l) => {
    const inputs = WIDTHS[l - 1] ?? features;
    return times(units, () => new Float64Array(inputs).map(() => weight(inputs)));
  });
}

function chance(logOdds: number): number {
  return 1 / (1 + 2 ** -logOdds);
}

function apply(matrix: Vector[], vector: Vector): Vector {
  return Float64Array.from(matrix, (row) => dot(row, vector));
}

function dot(a: Vector, b: Vector): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += a[i] * b[i];
  return sum;
}

function addScaled(target: Vector, vector: Vector, scale: number): void {
  for (let i = 0; i < target.length; i++) target[i] += scale * vector[i];
}
