// A workspace that is not on the server's disk.
import path from 'node:path';
import { createVSIX } from '@vscode/vsce';
import { afterAll, beforeAll, test } from 'vitest';
import { Workbench } from './driver';
import { createProject, expectModelToWork, expectWorkspaceCheckToWork } from './project';

const folder = createProject();
let workbench: Workbench;

beforeAll(async () => {
  const packagePath = path.join(folder, 'mirror.vsix');
  await createVSIX({
    cwd: path.resolve('test/fixtures/mirror'),
    packagePath,
    dependencies: false,
    allowMissingRepository: true,
    skipLicense: true,
  });
  workbench = await Workbench.start({ folder, scheme: 'mirror', extensions: [packagePath] });
});

afterAll(() => workbench?.stop());

test('a model has its problems, hovers and textured preview', () => expectModelToWork(workbench));

test('the workspace is checked, binary files too, and the manual opens', () => expectWorkspaceCheckToWork(workbench));

test('a binary file that is opened lists its problems', async () => {
  const { page } = workbench;
  await workbench.runCommand('View: Close All Editors');
  await workbench.reload();
  await page.getByRole('treeitem', { name: 'parts', exact: true }).first().click();
  await page.locator('.explorer-folders-view').getByRole('treeitem', { name: 'cut.x' }).dblclick();
  await workbench.problems();
  await page.locator('.markers-panel .marker-message', { hasText: /Mesh.*byte/ }).waitFor();
});
