// This is all the code in dist/xfile.js. The program is text in it, so that V8 can be handed the bytecode from the build
// rather than compile it, which is a third of the time that a small model takes. It runs just as well without.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';
import { type HeadStart, readAhead } from './read-ahead';

/** `main.ts` and all that it imports, as a function. The build fills in this and its hash. */
declare const PROGRAM: string;
declare const PROGRAM_HASH: string;

type Program = (load: NodeJS.Require, file: string, folder: string, headStart?: HeadStart) => void;

const headStart = readAhead(process.argv.slice(2));

/** V8 does not notice bytecode of another program or processor, so the name of the file has to rule that out. */
const build = [PROGRAM_HASH, process.version, process.platform, process.arch].join('-');

// These two are for scripts/lib/rehearse.cjs, which saves the bytecode. A full `filename` would be saved with it.
export const bytecodeFile = path.join(__dirname, 'bytecode', build);
export const script = new Script(PROGRAM, { filename: 'xfile', cachedData: readIfThere(bytecodeFile) });

(script.runInThisContext() as Program)(require, __filename, __dirname, headStart);

function readIfThere(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}
