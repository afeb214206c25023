import { type Command, Exit } from './command';

export const format: Command = {
  summary: 'Lay out the text of models',
  help: '',
  run: () => Promise.resolve(Exit.CannotRun),
};
