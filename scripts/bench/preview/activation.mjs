import path from 'node:path';
import { run } from '../../lib/programs.mjs';
import { median, report } from '../timing.mjs';

/** Each round is a new process. VS Code's own side of each registration is left out. */
export function activation({ root, rounds }) {
  const args = ['--expose-gc', path.join(root, 'scripts/bench/preview/activate.cjs')];
  const runs = Array.from({ length: rounds }, () =>
    JSON.parse(run(process.execPath, args, { stdio: 'pipe', encoding: 'utf8' })),
  );
  report('load and activate, processor time', median(runs.map(({ milliseconds }) => milliseconds)), 'ms');
  report('heap kept', median(runs.map(({ megabytes }) => megabytes)), 'MB');
}
