// `xfile check` as a program of its own. It has a third of the code of the whole command to load.
import { checkCommand } from '../check';
import { runAsProcess } from '../process';
import type { HeadStart } from '../read-ahead';
import { tuneFor } from './tuning';

/** The launcher hands it in. */
declare const HEAD_START: HeadStart | undefined;

const check = checkCommand(() => {
  tuneFor('rules', HEAD_START?.size);
});
runAsProcess(new Map([['check', check]]), HEAD_START);
tuneFor('reading', HEAD_START?.size);
