import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { readJson } from '../../scripts/lib/project.mjs';
import { bundlePath, LANGUAGES } from '../../scripts/lib/texts.mjs';
import { HEADER } from '../models';
import { Workbench } from './driver';
import { PreviewDriver } from './preview-driver';
import { copyOfSamples } from './samples';

test.each(LANGUAGES)('commands, problems, hovers and the panel speak %s', async (language) => {
  const texts: Record<string, string> = readJson(bundlePath(language));
  const folder = copyOfSamples();
  fs.writeFileSync(path.join(folder, 'broken.x'), `${HEADER}Frame A { }\n}\n`);
  const workbench = await Workbench.start({ folder, language });
  onTestFinished(() => workbench.stop());

  await workbench.openFile('broken.x');
  const message = expect.stringContaining(texts['This } closes nothing. Remove it.']);
  await expect.poll(() => workbench.problems()).toMatchObject([{ message }]);

  await workbench.openFile('rotation-keys.x');
  await workbench.goTo(11, 2);
  expect(await workbench.hoverText()).toMatch(/\p{Script=Han}/u);
  await workbench.page.keyboard.press('Escape');

  await workbench.runCommand(`X File: ${texts['Open Preview to the Side']}`);
  const preview = await PreviewDriver.find(workbench);
  await preview.button(texts.Pause).click();
  await preview.tab(texts.Sets).waitFor();
});
