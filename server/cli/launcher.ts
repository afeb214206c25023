// This is all the code in dist/xfile.js. The program is text in it, so that V8 can be handed the bytecode from the build
// rather than compile it, which is a third of the time that a small model takes. It runs just as well without.
import { readFileSync } from 'node:fs';
import path from 'node:path';
import { Script } from 'node:vm';

/** `main.ts` and all that it imports, as a function. The build fills in this and its hash. */
declare const PROGRAM: string;
declare const PROGRAM_HASH: string;

type Program = (load: NodeJS.Require, file: string, folder: string) => void;

/** V8 does not notice bytecode of another program or processor, so the name of the file has to rule that out. */
function readBytecode(): Buffer | undefined {
  const name = [PROGRAM_HASH, process.version, process.platform, process.arch].join('-');
  try {
    return readFileSync(path.join(__dirname, 'bytecode', name));
  } catch {
    return undefined;
  }
}

const script = new Script(PROGRAM, { filename: __filename, cachedData: readBytecode() });
(script.runInThisContext() as Program)(require, __filename, __dirname);
