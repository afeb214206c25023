import assert from 'node:assert/strict';
import { check, read } from 'xfile-tools';

const codes: string[] = check(read('xof 0303txt 0032\n}')).diagnostics.map(({ code }) => code);
assert.deepEqual(codes, ['brace-extra']);
