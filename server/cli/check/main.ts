// `xfile check` as a program of its own. It has a third of the code of the whole command to load.
import { check } from '../check';
import { runAsProcess } from '../process';
import type { HeadStart } from '../read-ahead';
import { tuneForCheck } from './tuning';

/** The launcher hands it in. */
declare const HEAD_START: HeadStart | undefined;

runAsProcess(new Map([['check', check]]), HEAD_START);
tuneForCheck(HEAD_START?.size);
