// The rows that follow a keystroke.
import { withEditor } from './editor.mjs';
import { giantMesh } from './models.mjs';
import { assimpImport } from './processes.mjs';
import { race, repeated, report, timed } from './timing.mjs';

/** Even, so that a round leaves the text as it was. */
const KEYSTROKES = 20;
const SCREEN_LINES = 60;
const WHILE_TYPING = ', with the keystroke before it';

const typing = (type, count = KEYSTROKES) => type && repeated(count, timed(type));

export async function keystroke({ xfile, large, small, rounds }) {
  const { A, lesser, template, ...places } = await withEditor(xfile, large, ({ typist }) =>
    withEditor(xfile, small, (other) =>
      race(rounds, {
        A: assimpImport(large.file),
        lesser: typing(other.typist('key')),
        'in a key': typing(typist('key')),
        'in a vertex': typing(typist('vertex')),
        "in a frame's name": typing(typist('name')),
        'a brace too many, and back': typing(typist('brace')),
        template: typing(typist('template'), 2),
      }),
    ),
  );
  for (const [place, time] of Object.entries(places))
    report(place, time, 'ms', { base: A, of: 'A', most: large.ifLarge(0.05) });
  report('in a template, so that all is read again', template, 'ms', { base: A, of: 'A' });
  if (large === small) return;
  report(`in a key, against ${small.size}`, places['in a key'], 'ms', {
    base: lesser,
    of: `${lesser.toFixed(1)} ms`,
    most: 3,
  });
}

export async function giant({ xfile, save, rounds }) {
  const model = save('giant-mesh', giantMesh(25));
  const { A, ...edits } = await withEditor(xfile, model, ({ typist }) => {
    const [digit, value] = [typist('vertex'), typist('value')];
    return race(rounds, {
      A: assimpImport(model.file),
      'a digit': typing(digit, 4),
      [`${KEYSTROKES} keystrokes at once`]: timed(() => digit(KEYSTROKES)),
      'a value too many': timed(value),
      'that value taken back': timed(value),
    });
  });
  for (const [edit, time] of Object.entries(edits)) report(edit, time, 'ms', { base: A, of: 'A' });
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
