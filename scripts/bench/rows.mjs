import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { readBytes } from '../../core/format/bytes';
import { blend } from './blend.mjs';
import { CHARACTER_MB, characters } from './models.mjs';
import { PREVIEW_ROWS, VSCODE_ROWS } from './preview/rows.mjs';
import { assimp } from './processes.mjs';
import { check, growth, read } from './reading.mjs';
import { first, giant, keystroke, requests } from './typing.mjs';

const USUAL_ROWS = {
  read: [read, 'Read and run every check, warm'],
  check: [check, 'The command, as a whole process'],
  keystroke: [keystroke, 'Keystroke to fresh diagnostics, over LSP'],
  giant: [giant, 'The same inside one mesh of 25 MB'],
  first: [first, 'The first keystroke in a new server'],
  requests: [requests, 'Requests, over LSP'],
  blend: [blend, 'Sample and blend four sets'],
  ...PREVIEW_ROWS,
  growth: [growth, 'Growth with the size of the file'],
};
const ROWS = { ...USUAL_ROWS, ...VSCODE_ROWS };

const LEAST_LARGE_BYTES = 20e6;

function modelAt(file) {
  const bytes = fs.readFileSync(file);
  return {
    file,
    bytes,
    /** Gives a target that only holds from 25 MB on, where the cost of a message or a process no longer counts. */
    ifLarge: (target) => (bytes.length > LEAST_LARGE_BYTES ? target : undefined),
    size: `${(bytes.length / 1e6).toFixed(1)} MB`,
    get text() {
      const document = readBytes(bytes);
      if (document.isBinary) throw new Error(`${file} is not a text file, which this row needs.`);
      return document.textOf();
    },
  };
}

/** The `files` stand in for the large and the small model that are otherwise made. One alone stands in for both. */
export async function runRows(names = Object.keys(USUAL_ROWS), { files, ...options }) {
  const unknown = names.find((name) => !Object.hasOwn(ROWS, name));
  if (unknown !== undefined) throw new Error(`There is no row "${unknown}". Use ${Object.keys(ROWS).join(', ')}.`);
  const save = (name, text) => {
    const saved = path.join(options.folder, `${name}.x`);
    fs.writeFileSync(saved, text);
    return modelAt(saved);
  };
  const [large, small = large] =
    files.length > 0
      ? files.map(modelAt)
      : [save('large', characters(10 * CHARACTER_MB)), save('small', characters(CHARACTER_MB))];
  console.log(
    `${os.cpus().length} × ${os.cpus()[0]?.model}, Node ${process.version}, medians of ${options.rounds} rounds`,
  );
  console.log(`${large.file}, ${large.size}`);
  console.log(assimp ? `A is the import time of ${assimp}` : 'assimp is not on PATH, so its ratios are left out.');
  for (const name of names) {
    const [row, title] = ROWS[name];
    console.log(`\n${title} (${name})`);
    await row({ ...options, large, small, save });
  }
}
