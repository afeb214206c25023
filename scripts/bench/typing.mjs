// The rows that follow a keystroke.
import { setTimeout } from 'node:timers/promises';
import { withEditor } from './editor.mjs';
import { giantMesh } from './models.mjs';
import { assimpImport } from './processes.mjs';
import { race, repeated, report, timed } from './timing.mjs';

/** Even, so that a round leaves the text as it was. */
const KEYSTROKES = 20;
const SCREEN_LINES = 60;
const DIGIT = 'a digit in a vertex';
const WHILE_TYPING = ', with the keystroke before it';

const typing = (type, count = KEYSTROKES) => type && repeated(count, timed(type));

const PLACES = {
  key: 'in a key',
  count: 'in the count of keys, so that it is wrong',
  vertex: 'in a vertex',
  weight: "in a skin's weight",
  matrix: "in a frame's matrix",
  space: 'between two objects',
  header: 'behind the header',
  name: "in a frame's name",
  reference: 'in a reference',
  object: 'a new Animation, and back',
  brace: 'a brace too many in an Animation, and back',
  frameBrace: 'a brace too many in a Frame, and back',
  unclosed: 'a brace too few, and back',
};

const FIRST_PLACES = { key: PLACES.key, name: PLACES.name, brace: 'a brace too many', unclosed: 'a brace too few' };

export async function keystroke({ xfile, large, small, rounds }) {
  const { A, template, ...times } = await withEditor(xfile, large, ({ typist }) =>
    withEditor(xfile, small, (lesser) => {
      const trials = Object.keys(PLACES).flatMap((kind) => [
        [kind, typing(typist(kind))],
        [`lesser ${kind}`, large === small ? undefined : typing(lesser.typist(kind))],
      ]);
      return race(rounds, {
        A: assimpImport(large.file),
        ...Object.fromEntries(trials),
        template: typing(typist('template'), 2),
      });
    }),
  );
  for (const [kind, place] of Object.entries(PLACES)) {
    report(place, times[kind], 'ms', { base: A, of: 'A', most: large.ifLarge(0.05) });
    const lesser = times[`lesser ${kind}`];
    if (lesser)
      report(`  against ${small.size}`, times[kind], 'ms', { base: lesser, of: `${lesser.toFixed(1)} ms`, most: 3 });
  }
  report('in a template, so that all is read again', template, 'ms', { base: A, of: 'A' });
}

/** The server rehearses some edits in its first pause, so a keystroke is timed both after that and at once. */
export async function first({ xfile, large, rounds }) {
  const inNewServer = (kind, pause) => () =>
    withEditor(xfile, large, async ({ typist }) => {
      const type = typing(typist(kind), 1);
      await setTimeout(pause);
      return type?.();
    });
  const trials = Object.entries(FIRST_PLACES).flatMap(([kind, place]) => [
    [`${place}, after a second`, inNewServer(kind, 1000)],
    [`${place}, at once`, inNewServer(kind, 0)],
  ]);
  const { A, ...edits } = await race(rounds, { A: assimpImport(large.file), ...Object.fromEntries(trials) });
  for (const [place, time] of Object.entries(edits)) report(place, time, 'ms', { base: A, of: 'A' });
}

export async function giant({ xfile, save, rounds }) {
  const model = save('giant-mesh', giantMesh(25));
  const { A, ...edits } = await withEditor(xfile, model, ({ typist, ask }) => {
    const [digit, index, value, brace] = ['vertex', 'index', 'value', 'listBrace'].map(typist);
    const hover = timed(() => ask('hover', { position: digit.position }));
    return race(rounds, {
      A: assimpImport(model.file),
      [DIGIT]: typing(digit),
      'a hover after it': repeated(4, () => digit().then(hover)),
      'a digit in a face': typing(index, 4),
      [`${KEYSTROKES} keystrokes at once`]: timed(() => digit(KEYSTROKES)),
      'a value too many': timed(value),
      'that value taken back': timed(value),
      'a brace after the vertices': timed(brace),
      'that brace taken back': timed(brace),
    });
  });
  for (const [edit, time] of Object.entries(edits))
    report(edit, time, 'ms', { base: A, of: 'A', most: edit === DIGIT ? 0.05 : undefined });
}

/** Each is the first request of its kind about a new version, made either after its diagnostics or before them. */
export async function requests({ xfile, large, rounds }) {
  const { A, ...times } = await withEditor(xfile, large, ({ typist, ask }) => {
    const type = typist('key') ?? typist('vertex');
    if (!type) return {};
    const { position } = type;
    const range = {
      start: { line: position.line, character: 0 },
      end: { line: position.line + SCREEN_LINES, character: 0 },
    };
    // Inside a number there is nothing to complete.
    const reference = typist('reference')?.position ?? position;
    const trials = Object.entries({
      hover: timed(() => ask('hover', { position })),
      completion: timed(() => ask('completion', { position: reference })),
      'inlay hints': timed(() => ask('inlayHint', { range })),
    }).flatMap(([name, asking]) => [
      [name, repeated(KEYSTROKES, () => type().then(asking))],
      [name + WHILE_TYPING, repeated(KEYSTROKES, async () => (await Promise.all([type(), asking()]))[1])],
    ]);
    return race(rounds, { A: assimpImport(large.file), ...Object.fromEntries(trials) });
  });
  for (const [request, time] of Object.entries(times))
    report(request, time, 'ms', {
      base: A,
      of: 'A',
      most: request.endsWith(WHILE_TYPING) ? undefined : large.ifLarge(0.03),
    });
}
