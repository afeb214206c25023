import { activation } from './activation.mjs';
import { memory } from './memory.mjs';
import { panel } from './panel.mjs';
import { pose } from './pose.mjs';
import { host, opening } from './workbench.mjs';

export const PREVIEW_ROWS = {
  pose: [pose, 'Keystroke to the new pose in Chromium, without drawing'],
  panel: [panel, 'The built panel, in Chromium'],
  activation: [activation, 'Activation in a window without a model'],
  memory: [memory, 'Memory of the server and the panel, after collecting garbage'],
};

/** These only run when they are asked for by name. */
export const VSCODE_ROWS = {
  opening: [opening, 'From the preview command to the first picture, in a real VS Code'],
  host: [host, 'Memory of the extension host of a real VS Code, after collecting garbage'],
};
