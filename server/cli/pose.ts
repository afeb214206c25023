import { parseMix } from '../../core/animation/mix';
import { type Posed, posed } from '../../core/answers/pose';
import { encodingNamed } from '../../core/format/encoding';
import { sceneOf } from '../../core/scene/build';
import { printable, quoted } from '../../core/wording';
import { widthOf } from './columns';
import { type Command, Exit, parseOptions } from './command';
import { askEachFile, FILE_OPTIONS, FILE_OPTIONS_HELP } from './each-file';
import { readMixFiles } from './mix-files';
import { readMix } from './mix-input';
import { nameCell, table } from './table';

const DECIMALS = 4;

export const pose: Command = {
  summary: 'Work out where the frames of a model are, at rest or in an animation',
  help: `Works out the matrices of each frame and the bounds of the model, at rest or in an animation.
As text it shows where each frame is in the world; JSON has the whole matrices.

Usage: xfile pose [options] FILE...

  --mix MIX.json         What to play, such as {"states": [{"set": "Walk", "time": 0.5}]}.
                         Without it, the model is at rest. Files that it names are
                         relative to the model.
${FILE_OPTIONS_HELP}`,

  async run(args, terminal) {
    const call = parseOptions(args, { ...FILE_OPTIONS, mix: { type: 'string' } });
    const mix = call.values.mix === undefined ? parseMix({}) : await readMix(call.values.mix);
    let mixExit: number = Exit.Sound;
    function complain(file: string, message: string, exit: number): void {
      terminal.complain(printable(`xfile: ${file}: ${message}`));
      mixExit = Math.max(mixExit, exit);
    }

    const exit = await askEachFile(call, terminal, {
      async answer(document, file) {
        const files = await readMixFiles(mix, file, encodingNamed(call.values.encoding));
        const answer = posed(sceneOf(document), mix, files.open);
        for (const name of files.withErrors) {
          complain(
            file,
            `The mix uses ${quoted(name)}, which has errors. "xfile check" lists them.`,
            Exit.FileHasErrors,
          );
        }
        for (const problem of answer.problems) complain(file, problem, Exit.CannotRun);
        return answer;
      },
      describe: (answer, file) => [terminal.styled('bold', printable(file)), ...describe(answer)],
    });
    return Math.max(exit, mixExit);
  },
};

/** The rows are made twice, to measure and to print, as the cells of a million do not fit into memory at once. */
function describe(answer: Posed): string[] {
  const widest = ['', '', '', ''];
  for (const row of rowsOf(answer)) {
    for (const [column, cell] of row.entries()) if (widthOf(cell) > widthOf(widest[column])) widest[column] = cell;
  }
  return Array.from(rowsOf(answer), (row) => table([row, widest], 1)[0]);
}

function* rowsOf({ frames, bounds }: Posed): Generator<string[]> {
  const row = (label: string, point: readonly number[]): string[] => [label, ...point.map(fixed)];
  yield ['Frame', 'x', 'y', 'z'];
  for (const name of Object.keys(frames)) yield row(nameCell(name), frames[name].position);
  if (bounds) yield* [[], row('Bounds from', bounds.min), row('Bounds to', bounds.max)];
}

/** Rounded first, so that float noise gives no "-0.0000". */
function fixed(value: number): string {
  return Number(value.toFixed(DECIMALS)).toFixed(DECIMALS);
}
