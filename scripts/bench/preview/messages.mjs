import { placeIn, positionAt, toAndFro } from '../keystrokes.mjs';

/** Even, so that a round leaves the text as it was. */
export const KEYSTROKES = 20;

/** Gives a function that gives what the preview is sent for the next keystroke. None if the model has no such place. */
export function messagesOfTyping(text, kind) {
  const place = placeIn(text, kind);
  if (!place) return undefined;
  const { offset: start } = place;
  const { line, character } = positionAt(text, start);
  const next = toAndFro(place.typed);
  return () => {
    const { removed, text: typed } = next();
    return [
      { type: 'edits', edits: [{ start, end: start + removed, text: typed }] },
      { type: 'cursor', position: { line, character: character + typed.length } },
    ];
  };
}
