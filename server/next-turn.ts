import { RAL } from 'vscode-languageserver';

/** Reading so many takes a few milliseconds, after which other messages get their turn. */
export const CHARACTERS_IN_A_TURN = 2 ** 19;

/** Lets the messages that have arrived be handled. Unlike a timer it takes no time, and it works in a browser too. */
export function nextTurn(): Promise<undefined> {
  return new Promise((resolve) => RAL().timer.setImmediate(resolve));
}
