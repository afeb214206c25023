// The extension in the browser's extension host, with its server in a worker.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { Workbench } from './driver';
import { createProject, expectModelToWork, expectWorkspaceCheckToWork, problemCodes, serverStarts } from './project';

const folder = createProject();
let workbench: Workbench;

beforeAll(async () => {
  workbench = await Workbench.start({
    folder,
    settings: { 'remote.extensionKind': { 'xfile-tools.xfile-tools': ['web'] } },
  });
});

afterAll(() => workbench?.stop());

test('a model has its problems, hovers and textured preview', () => expectModelToWork(workbench));

test('the workspace is checked, binary files too, and the manual opens', () => expectWorkspaceCheckToWork(workbench));

test('a worker that fails is replaced, and none is left behind', async () => {
  const servers = async () => {
    const workers = workbench.page.workers();
    const names = await Promise.all(workers.map((worker) => worker.evaluate('name').catch(() => '')));
    return workers.filter((_, index) => String(names[index]).endsWith('X File Tools'));
  };
  await expect.poll(servers).toHaveLength(1);
  await (await servers())[0].evaluate('void setTimeout(() => { throw new Error("A crash"); })');
  await expect.poll(() => serverStarts(workbench)).toEqual(['in a worker', 'in a worker']);
  await expect.poll(() => problemCodes(workbench)).toContain('texture-case');
  await expect.poll(servers).toHaveLength(1);
});

test('the sample opens', async () => {
  await workbench.runCommand('View: Close All Editors');
  await workbench.runCommand('X File: Open Sample');
  await (await workbench.webviewFrame('.tools')).getByText('Walk').first().waitFor();
});
