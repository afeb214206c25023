import { type Command, Exit } from './command';

export const convert: Command = {
  summary: 'Convert a model to another encoding, or to glTF',
  help: '',
  run: () => Promise.resolve(Exit.CannotRun),
};
