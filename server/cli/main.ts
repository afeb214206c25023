import { COMMANDS } from './commands';
import { runAsProcess } from './process';

runAsProcess(COMMANDS);
