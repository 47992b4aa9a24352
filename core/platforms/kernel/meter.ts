/** The host's chance to report progress, or to end the search by throwing. Only a finished proof is ever recorded. */
declare function checkIn(): void;

const CHECK_IN_EVERY = 512;

/** The positions examined so far. Each costs about one flood of the board. */
export let nodes: i64 = 0;
let budgetEnd: i64 = 0;

export function countNode(): void {
  if ((++nodes & (CHECK_IN_EVERY - 1)) === 0) checkIn();
}

export function setBudget(budget: i64): void {
  budgetEnd = nodes + budget;
}

export function isOverBudget(): bool {
  return nodes >= budgetEnd;
}
