import { infoOf } from '../../core/answers/info';
import type { Info, SetInfo } from '../../core/answers/types';
import type { XDocument } from '../../core/format/document';
import { sceneOf } from '../../core/scene/build';
import { countsInFrames, FRAME_NUMBER_RATE } from '../../core/scene/likely-rate';
import { counted, printable, rounded } from '../../core/wording';
import { type Command, parseOptions } from './command';
import { askEachFile, FILE_OPTIONS, FILE_OPTIONS_HELP } from './each-file';
import { nameCell, table } from './table';

export const info: Command = {
  summary: 'Count what a model holds, and list its animation sets and textures',
  help: `Counts the frames, meshes, vertices and triangles of models, and lists their animation sets
and textures.

Usage: xfile info [options] FILE...

${FILE_OPTIONS_HELP}`,

  run: (args, terminal) =>
    askEachFile(parseOptions(args, FILE_OPTIONS), terminal, {
      answer: infoOf,
      describe: (answer, file, document) => [
        terminal.styled('bold', printable(file)),
        ...describe(answer),
        ...rateNote(document),
      ],
    }),
};

function describe({ frames, meshes, vertices, triangles, sets, textures }: Info): string[] {
  const setLines = table(sets.map((set) => [nameCell(set.name), describeLength(set)])).map((line) => line.trimStart());
  return table([
    ['Frames', String(frames)],
    ['Meshes', String(meshes)],
    ['Vertices', String(vertices)],
    ['Triangles', String(triangles)],
    ...listed('Sets', setLines),
    ...listed('Textures', textures.map(printable)),
  ]);
}

function describeLength({ ticks, ticksPerSecond }: SetInfo): string {
  return `${rounded(ticks / ticksPerSecond)} s (${counted(ticks, 'tick')} at ${rounded(ticksPerSecond)} a second)`;
}

function rateNote(document: XDocument): string[] {
  const { sets } = sceneOf(document);
  if (sets.every(({ hasRate }) => hasRate)) return [];
  const guess = `  The key times look like frame numbers, so the preview plays ${FRAME_NUMBER_RATE} a second.`;
  return [
    '  Without an AnimTicksPerSecond before it, a set is timed as Direct3D plays it.',
    ...(countsInFrames(sets) ? [guess] : []),
  ];
}

function listed(label: string, items: readonly string[]): string[][] {
  return items.length === 0 ? [[label, 'none']] : items.map((item, index) => [index === 0 ? label : '', item]);
}
