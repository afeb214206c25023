// Reads and checks a file whenever it is asked to, and answers with the time. It is a process of its own, as assimp is,
// so that its garbage collector does not go through all that the other rows have loaded.
import fs from 'node:fs';
import { checkDocument } from '../../core/checks/check';
import { readBytes } from '../../core/format/bytes';
import { decodeAscii } from '../../server/model-file';
import { repeated, timed } from './timing.mjs';

/** The engine takes about this long to finish optimising, whatever the size of the file. */
const WARMING_MS = 2000;
const READS = 5;

const bytes = fs.readFileSync(process.argv[2]);
const readAndCheck = () => checkDocument(readBytes(bytes, { decodeAscii }));
for (const until = performance.now() + WARMING_MS; performance.now() < until;) readAndCheck();

const trial = repeated(READS, timed(readAndCheck));
process.on('message', async () => process.send(await trial()));
