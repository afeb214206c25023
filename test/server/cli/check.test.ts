import fs from 'node:fs';
import { createRequire } from 'node:module';
import Ajv from 'ajv';
import addFormats from 'ajv-formats';
import { describe, expect, it } from 'vitest';
import { unmarked } from '../../core/checks/marked';
import { brokenBinary, scratch } from '../scratch';
import { xfile } from './xfile';

const SOUND = unmarked('Frame Arm {}\n');
const EXTRA_BRACE = `${SOUND}}\n`;
/** Direct3D reads the 1 as raw bits. */
const INTEGER = unmarked('Coords2d { 1; 0.0; }\n');
/** Direct3D refuses this version. */
const TOO_NEW = SOUND.replace('0303', '0304');

const checked = async (text: string, ...flags: string[]) => {
  const { exit, json } = await xfile('check', '--format=json', ...flags, scratch({ 'a.x': text })('a.x'));
  return { exit, ...json()[0] };
};

describe('targets and rules', () => {
  it('says which of the targets refuse a file', async () => {
    expect((await checked(TOO_NEW)).refusedBy).toContain('d3dx');
    expect((await checked('no model')).refusedBy).toEqual(['d3dx', 'assimp', 'irrlicht']);
    expect((await checked('no model', '--target=irrlicht,D3DX')).refusedBy).toEqual(['d3dx', 'irrlicht']);
    expect((await checked('no model', '--target=assimp', '--target=d3dx')).refusedBy).toEqual(['d3dx', 'assimp']);
  });

  it('fails for a refusal when told to, if it is that of a target', async () => {
    const spaced = unmarked('Frame Left Arm {}\n');
    expect(await checked(spaced)).toMatchObject({ exit: 0, refusedBy: ['d3dx', 'assimp'] });
    expect((await checked(spaced, '--fail-if-refused')).exit).toBe(1);
    expect((await checked(spaced, '--fail-if-refused', '--target=irrlicht')).exit).toBe(0);
    expect((await checked(INTEGER, '--fail-if-refused')).exit).toBe(0);
  });

  it('leaves out what troubles no target', async () => {
    const typeThree = fs.readFileSync('test/fixtures/cases/tutorial-matrix-type-3.x', 'utf8');
    expect(JSON.stringify(await checked(typeThree, '--target=d3dx'))).toContain('key-type-3');
    expect(JSON.stringify(await checked(typeThree, '--target=assimp'))).not.toContain('key-type-3');
  });

  it('lets a severity decide the exit code', async () => {
    expect(await checked(INTEGER)).toMatchObject({ exit: 0, diagnostics: [{ severity: 'warning' }] });
    expect(await checked(INTEGER, '--rule=integer-as-float=error')).toMatchObject({ exit: 1 });
    expect(await checked(EXTRA_BRACE, '--rule=brace-extra=off')).toMatchObject({ exit: 0, diagnostics: [] });
  });

  it('still tells of a refusal whose rule is off', async () => {
    expect((await checked(TOO_NEW, '--rule=header-version=off')).refusedBy).toContain('d3dx');
  });
});

describe('text', () => {
  it('prints like a compiler, with the line and who refuses the file', async () => {
    const file = scratch({ 'a.x': TOO_NEW })('a.x');
    const lines = (await xfile('check', '--target=d3dx', file)).out.replaceAll(file, 'a.x').split('\n');
    expect(lines.slice(0, 6)).toEqual([
      expect.stringMatching(/^a\.x:1:5: warning: The version is 0304.* \[header-version\]$/),
      '     1 | xof 0304txt 0032',
      '       |     ^^^^',
      'a.x: refused by Direct3D',
      '',
      'Checked 1 file: 0 errors, 1 warning.',
    ]);
  });

  it('shows progress, and sums up', async () => {
    const at = scratch({ 'a.x': TOO_NEW, 'b.x': SOUND, 'memory.x': 'MEMORY {}' });
    const { out, progress } = await xfile('check', '--target=d3dx', at(), at('gone.x'));
    expect(progress.slice(-4)).toEqual([`[1/3] ${at('a.x')}`, `[2/3] ${at('b.x')}`, `[3/3] ${at('gone.x')}`, '']);
    expect(out).toContain('Checked 2 files: 0 errors, 1 warning.\nDirect3D refuses 1 file.');
    expect(out).toMatch(/Could not read 1 file\.$/);
  });
});

describe('SARIF', () => {
  const schema = createRequire(import.meta.url)('@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json');
  // The schema is in draft 4, but uses nothing that has changed since, other than these two keywords.
  const ajv = addFormats(new Ajv({ strict: false, unicodeRegExp: false }));
  const validate = ajv.compile({ ...schema, $schema: undefined, id: undefined });

  it('is one valid log for all files', async () => {
    const at = scratch({ '腕 #1.x': unmarked('Vector { 1; 2; 0.0; }'), 'b.x': brokenBinary() });
    const inProject = 'test/fixtures/cases/extra-closing-brace.x';
    const { exit, json } = await xfile('check', '--format=sarif', at(), inProject, inProject, at('gone.x'));
    const [log, ...others] = json();
    validate(log);
    expect([validate.errors, others, exit]).toEqual([null, [], 2]);

    const [{ results, tool, invocations }] = log.runs;
    const resultOf = (code: string) => results.find(({ ruleId }: { ruleId: string }) => ruleId === code);
    const region = { startLine: 2, startColumn: 10, endLine: 2, endColumn: 11 };
    const artifactLocation = { uri: expect.stringMatching(/^file:.*\/%E8%85%95%20%231\.x$/) };
    expect(resultOf('integer-as-float')).toMatchObject({
      level: 'warning',
      locations: [{ physicalLocation: { artifactLocation, region } }],
      relatedLocations: [{ physicalLocation: { region: { startColumn: 13 } } }],
    });
    expect(resultOf('tick-rate-invalid').locations[0].logicalLocations).toEqual([
      { fullyQualifiedName: 'Frame Arm > AnimTicksPerSecond' },
    ]);
    expect(resultOf('brace-extra').locations[0].physicalLocation.artifactLocation.uri).toBe(inProject);
    expect(resultOf('brace-extra').message.text).toContain('This }} closes');
    expect(tool.driver.rules[resultOf('brace-extra').ruleIndex].id).toBe('brace-extra');
    expect(invocations).toMatchObject([{ executionSuccessful: false, toolExecutionNotifications: [{}] }]);
  });

  it('is a log also when there is nothing to say', async () => {
    const [log] = (await xfile('check', '--format=sarif', scratch({})())).json();
    expect([validate(log), log.runs[0].results]).toEqual([true, []]);
  });
});
