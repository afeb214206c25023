import { execFileSync, spawnSync } from 'node:child_process';
import fs from 'node:fs';
import { describe, expect, it } from 'vitest';
import { convertBytes } from '../../../../core/format/write/convert';
import { scratch } from '../../../server/scratch';

const hasAssimp = spawnSync('assimp', ['version']).status === 0;

/** All that assimp says of a model, from its count of nodes to its bounds. */
function infoOf(file: string) {
  const report = execFileSync('assimp', ['info', file, '-r'], { encoding: 'utf8' });
  return report.slice(report.indexOf('Nodes:'));
}

describe.skipIf(!hasAssimp)('assimp', () => {
  it.each([
    'samples/robot.x',
    'test/fixtures/cases/inline-template-declarations.x',
    'test/fixtures/cases/named-material-references.x',
    'test/fixtures/cases/vertex-colors-extra-separators.x',
  ])('finds the same model in %s in all four encodings', { timeout: 60_000 }, async (model) => {
    const expected = infoOf(model);
    expect(expected).toMatch(/Faces: +[1-9]/);
    let bytes: Uint8Array = fs.readFileSync(model);
    for (const to of ['bin', 'bzip', 'txt', 'tzip'] as const) {
      ({ bytes } = await convertBytes(bytes, to));
      expect(infoOf(scratch({ 'model.x': bytes })('model.x')), to).toBe(expected);
    }
  });
});
