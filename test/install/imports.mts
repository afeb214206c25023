import assert from 'node:assert/strict';
import fs from 'node:fs';
import { check, exportGlb, type Model, pose, read, write, XFileError } from 'xfile-tools';

const model: Model = read(fs.readFileSync('robot.x'));
assert.deepEqual(check(model).refusedBy, []);
const compressed = await write(model, 'bzip');
assert.deepEqual(Object.keys(pose(read(compressed.bytes)).frames), Object.keys(pose(model).frames));
assert.ok(Buffer.from(compressed.bytes).includes('bzip'));

const { bytes } = await exportGlb(model, { loadTexture: (name) => fs.readFileSync(name) });
assert.ok(Buffer.from(bytes).includes('image/png'));

// @ts-expect-error The declarations know the loaders.
assert.throws(() => check(model, { targets: ['blender'] }), XFileError);
