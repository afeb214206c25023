// Runs the properties in test/fuzz for longer than the tests do, and on more files.
import { randomInt } from 'node:crypto';
import { once } from 'node:events';
import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { Worker } from 'node:worker_threads';
import { installDependencies } from './lib/dependencies.mjs';
import { root } from './lib/project.mjs';

const USAGE = 'Usage: npm run fuzz -- [--seconds N] [--seed N] [FOLDER...]';
const HANG_SECONDS = 60;
const HEAP_MB = 1024;
const MOST_FAILURES = 10;
const output = path.join(root, '.cache', 'fuzz');

const { values, positionals } = parseCall();
const [seconds, seed] = [Number(values.seconds), Number(values.seed)];
// npm runs scripts in the project's root, and says in INIT_CWD where it was called.
const extraFolders = positionals.map((folder) => path.resolve(process.env.INIT_CWD ?? '.', folder));
const folders = [path.join(root, 'test', 'fixtures'), path.join(root, 'samples'), ...extraFolders];
if (!(seconds >= 0) || !Number.isInteger(seed)) refuse('--seconds takes a number, and --seed a whole number.');
for (const folder of folders) {
  if (!fs.statSync(folder, { throwIfNoEntry: false })?.isDirectory()) refuse(`${folder} is not a folder.`);
}

installDependencies();
const { build } = await import('esbuild');
const outfile = path.join(output, 'worker.cjs');
await build({ absWorkingDir: root, entryPoints: ['test/fuzz/worker.ts'], outfile, bundle: true, platform: 'node' });

console.log(`Fuzzing for ${seconds} s with seed ${seed}`);
const worker = new Worker(outfile, {
  workerData: { folders, seed, seconds },
  resourceLimits: { maxOldGenerationSizeMb: HEAP_MB },
});
let round = { seed, name: 'reading the folders' };
let runs = 0;
let failures = 0;

const watchdog = setTimeout(() => {
  report(`No answer in ${HANG_SECONDS} s.`);
  void worker.terminate();
}, HANG_SECONDS * 1000);

worker.on('message', (message) => {
  watchdog.refresh();
  round = message;
  runs += message.runs ?? 0;
  if (message.failure)
    report(`${message.failure.error.slice(0, 1500)}\nThe input is in ${save(message.failure.input)}`);
  if (failures >= MOST_FAILURES) void worker.terminate();
});
await once(worker, 'exit').catch((error) => report(error.stack));
clearTimeout(watchdog);
console.log(`${runs} inputs, ${failures} failed`);
process.exitCode = failures > 0 ? 1 : 0;

function parseCall() {
  const options = {
    seconds: { type: 'string', default: '120' },
    seed: { type: 'string', default: String(randomInt(1e9)) },
  };
  try {
    return parseArgs({ allowPositionals: true, options });
  } catch {
    return refuse(USAGE);
  }
}

function report(details) {
  failures++;
  console.log(`\nFailed: ${round.name}\n${details}\nRepeat with the same folders and --seed ${round.seed} --seconds 0`);
}

function save(input) {
  const isFile = typeof input === 'string' || input instanceof Uint8Array;
  const file = path.join(output, `${round.seed}-${failures}.${isFile ? 'x' : 'json'}`);
  fs.writeFileSync(file, isFile ? input : JSON.stringify(input));
  return file;
}

function refuse(message) {
  console.error(message);
  process.exit(2);
}
