// This is all the code in dist/xfile.js. The programs are text in it, so that V8 can be handed the bytecode from the build
// rather than compile them, which is a third of the time that a small model takes. They run just as well without.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';
import { type HeadStart, readAhead } from './read-ahead';

/**
 * The build appends these for `main.ts` and `check/main.ts`. The body of each is its program as comments, which V8
 * passes over twice as fast as a string.
 */
declare function wholeProgram(): void;
declare function checkProgram(): void;
declare const HASH_OF_PROGRAMS: string;

type Program = (load: NodeJS.Require, file: string, folder: string, headStart?: HeadStart) => void;

const argv = process.argv.slice(2);
const headStart = readAhead(argv);
const holder = argv[0] === 'check' ? checkProgram : wholeProgram;

/** V8 does not notice bytecode of another program or processor, so the name of the file has to rule that out. */
const build = [holder.name, HASH_OF_PROGRAMS, process.version, process.platform, process.arch].join('-');

// These two are for scripts/lib/rehearse.cjs, which saves the bytecode. A full `filename` would be saved with it.
export const bytecodeFile = path.join(__dirname, 'bytecode', build);
export const script = new Script(programIn(holder), { filename: 'xfile', cachedData: readIfThere(bytecodeFile) });

(script.runInThisContext() as Program)(require, __filename, __dirname, headStart);

function programIn(comments: () => void): string {
  const text = comments.toString();
  return text.slice(text.indexOf('\n'), text.lastIndexOf('\n')).replaceAll('\n//', '\n');
}

function readIfThere(file: string): Buffer | undefined {
  try {
    return readFileSync(file);
  } catch {
    return undefined;
  }
}
