// The rows that read a whole file.
import { fork } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { characters, fullOfErrors, giantMesh, manyFrames } from './models.mjs';
import { assimp, assimpImport, peakMemory, runAssimp, runCheck } from './processes.mjs';
import { race, report, timed } from './timing.mjs';

const SIZES = [2.5, 25, 100];

export async function read({ large, small, rounds, folder }) {
  for (const { file, size } of new Set([large, small])) {
    const reader = fork(path.join(folder, 'reader.mjs'), [file]);
    const ended = once(reader, 'exit').then(() => Promise.reject(new Error(`Reading ${file} failed.`)));
    const trial = () => {
      reader.send('read');
      return once(reader, 'message').then(([time]) => time);
    };
    const { A, ours } = await Promise.race([race(rounds, { ours: trial, A: assimpImport(file) }), ended]).finally(() =>
      reader.kill(),
    );
    report(`A, ${size}`, A, 'ms');
    report(`read and check, ${size}`, ours, 'ms', { base: A, of: 'A', most: 0.55 });
  }
}

export async function check(bench) {
  const { file, bytes, ifLarge } = bench.large;
  const { peer, ours, memory } = await race(bench.rounds, {
    peer: assimp && timed(() => runAssimp(file)),
    ours: timed(() => runCheck(bench, file)),
    memory: () => peakMemory(bench, file),
  });
  report('assimp info -r', peer, 'ms');
  report('xfile check', ours, 'ms', { base: peer, of: 'assimp', most: ifLarge(1.25) });
  report('  peak memory', memory, 'MB', { base: bytes.length / 1e6, of: 'the file', most: ifLarge(6) });
}

/** Growth is linear if a further megabyte costs no more from 25 to 100 MB than from 2.5 to 25, but for noise. */
export async function growth(bench) {
  for (const [name, make] of Object.entries({
    characters,
    'giant mesh': giantMesh,
    frames: manyFrames,
    errors: fullOfErrors,
  })) {
    const points = await timeSizes(bench, make);
    for (const { size, time } of points) report(`xfile check, ${name}, ${size}`, time, 'ms');
    for (const [figure, unit] of [
      ['time', 'ms'],
      ['memory', 'MB'],
    ]) {
      const slope = (from, to) => (to[figure] - from[figure]) / (to.megabytes - from.megabytes);
      const target = { base: slope(points[0], points[1]), of: 'that up to 25 MB', most: 1.25 };
      report(`  ${figure} for each MB past 25`, slope(points[1], points[2]), unit, target);
    }
  }
}

/** The sizes take turns, or a slow spell of the machine would pass for growth. */
async function timeSizes(bench, make) {
  const models = SIZES.map((megabytes) => {
    const { file, bytes, size } = bench.save(`growth-${megabytes}`, make(megabytes));
    return { file, size, megabytes: bytes.length / 1e6 };
  });
  const trials = models.map((model) => timed(() => (model.memory = peakMemory(bench, model.file))));
  const times = await race(bench.rounds, trials);
  return models.map((model, index) => ({ ...model, time: times[index] }));
}
