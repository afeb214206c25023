import { activation } from './activation.mjs';
import { memory } from './memory.mjs';
import { panel } from './panel.mjs';
import { pose } from './pose.mjs';
import { workbench } from './workbench.mjs';

export const PREVIEW_ROWS = {
  pose: [pose, 'Keystroke to the new pose, without drawing'],
  panel: [panel, 'The built panel, in Chromium'],
  activation: [activation, 'Activation in a window without a model'],
  memory: [memory, 'Memory of the server and the panel, after collecting garbage'],
};

/** These only run when they are asked for by name. */
export const VSCODE_ROWS = {
  vscode: [workbench, 'The preview in a real VS Code'],
};
