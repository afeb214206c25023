export function median(values) {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** A trial that gives the milliseconds that `work` takes. */
export const timed = (work) => async () => {
  const start = performance.now();
  await work();
  return performance.now() - start;
};

/** A trial that gives the median of many quick ones. */
export const repeated = (count, trial) => async () => {
  const results = [];
  while (results.length < count) results.push(await trial());
  return median(results);
};

/**
 * The median of each trial, by name. They take turns, so that all meet the same load, and a first round warms up.
 * A trial that is undefined, such as a peer that is not installed, gives NaN.
 */
export async function race(rounds, trials) {
  const entries = Object.entries(trials).map(([name, trial]) => ({ name, trial, results: [] }));
  for (let round = 0; round <= rounds; round++) {
    for (const { trial, results } of entries) results.push((await trial?.()) ?? NaN);
  }
  return Object.fromEntries(entries.map(({ name, results }) => [name, median(results.slice(1))]));
}

/** Prints one figure, and how it compares: `most` is the target for its ratio to `base`. */
export function report(what, value, unit, { base, of, most } = {}) {
  if (Number.isNaN(value)) return;
  const ratio = value / base;
  const figure = `${value.toFixed(value < 100 ? 1 : 0).padStart(7)} ${unit.padEnd(3)}`;
  const comparison = Number.isNaN(ratio) ? '' : `${ratio.toFixed(3).padStart(7)} × ${of}`;
  const verdict = comparison && most ? `, target ${most}: ${ratio <= most ? 'holds' : 'MISSED'}` : '';
  console.log(`  ${what.padEnd(44)}${figure}${comparison}${verdict}`.trimEnd());
}
