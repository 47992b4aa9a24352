// The parts of the search that exist only to save work, and the edit that switches each one off.
import { readFileSync } from "node:fs";
import { fromRoot } from "../build/paths.ts";

export interface Edit {
  /** Under core/platforms/. */
  file: string;
  from: string | RegExp;
  to: string;
}

export const PARTS: Record<string, Edit> = {
  "The forecast of costs": { file: "kernel/forecast.ts", from: /exp2\(OPTIMISM.*\)/g, to: "1" },
  Plans: { file: "kernel/forecast.ts", from: "gain > REPLAY_THRESHOLD", to: "false" },
  "Replaying the last plan": { file: "kernel/plan.ts", from: "lengthOf(killer) > 0", to: "false" },
  "Dropping a plan whose lobe is too small": {
    file: "kernel/plan.ts",
    from: "largestLobe(to, land.mine)",
    to: "land.mine",
  },
  "Setting a step aside for another": { file: "kernel/search.ts", from: /(?<=SWITCH_MARGIN: f32 = )\d+/g, to: "1e30" },
  "Costs from a neighbouring rung": { file: "kernel/search.ts", from: /known.isPaused\(goal [-+] 1\)/g, to: "false" },
  "Bounds beyond what was asked": {
    file: "kernel/node.ts",
    from: "this.bound = bound",
    to: "this.bound = this.goal - <i32>(bound < this.goal)",
  },
  "Forced rounds": { file: "kernel/search.ts", from: "isMany(steps)", to: "true" },
  "Walks in the table": { file: "kernel/walk.ts", from: /entryFor\(region.*/g, to: "" },
  "Doubting early odds": { file: "search/prove.ts", from: /(?<=DOUBT = )[\d.]+/g, to: "1" },
};

export function editedSource({ file, from, to }: Edit): string {
  const source = readFileSync(fromRoot(`core/platforms/${file}`), "utf8");
  const edited = source.replaceAll(from, to);
  if (edited === source) throw new Error(`${file} no longer contains ${from}.`);
  return edited;
}
