import { RAL } from 'vscode-languageserver';

/** Lets the messages that have arrived be handled. Unlike a timer it takes no time, and it works in a browser too. */
export function nextTurn(): Promise<undefined> {
  return new Promise((resolve) => RAL().timer.setImmediate(resolve));
}
