// Where the rows type. Each keystroke is taken back by the next, so that the model stays what it is.
const PLACES = {
  key: { pattern: /AnimationKey[^.]*\.\d/g, typed: '1' },
  count: { pattern: /AnimationKey\s*\{\s*\d+;\s*\d/g, typed: '1' },
  matrix: { pattern: /FrameTransformMatrix\s*\{[^.]*\.\d/g, typed: '1' },
  space: { pattern: /\}\s*/g, typed: ' ' },
  weight: { pattern: /\bSkinWeights\b[^.]*\.\d/g, typed: '1' },
  object: { pattern: /\bAnimationSet\b[^{]*\{/g, typed: 'Animation { }' },
  vertex: { pattern: /\bMesh\b[^.]*\.\d/g, typed: '1' },
  index: { pattern: /\n\s*3;\d/g, typed: '0' },
  header: { pattern: /^xof .{12}/g, typed: ' ' },
  name: { pattern: /\bFrame \w/g, typed: 'x' },
  reference: { pattern: /\{ ?(?=\w+ ?\})/g, typed: 'x' },
  brace: { pattern: /\bAnimationKey\s*\{\s*\d[^}]*\}\s*/g, typed: '}' },
  frameBrace: { pattern: /\bFrameTransformMatrix\s*\{[^};]*\.[^}]*\}\s*/g, typed: '}' },
  unclosed: { pattern: /\bAnimationSet\b[^{]*\{/g, typed: 'Animation {' },
  template: { pattern: /\btemplate \w+\s*\{[^};]*\s(?=\w+;)/g, typed: 'x' },
  value: { pattern: /\bMesh\b[^.]*\.\d+;/g, typed: '1.0;' },
  listBrace: { pattern: /\.\d+;;/g, typed: '}' },
};

/** The first such place after the middle of the text, or else the first of all. None if the model has none. */
export function placeIn(text, kind) {
  const { pattern, typed } = PLACES[kind];
  for (const from of [text.length >> 1, 0]) {
    pattern.lastIndex = from;
    if (pattern.test(text)) return { offset: pattern.lastIndex, typed };
  }
  return undefined;
}

export function positionAt(text, offset) {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length - 1, character: lines.at(-1).length };
}

/** Gives a function that gives the next edit, as the length that it removes at the place and its new text. */
export function toAndFro(typed) {
  let isTyped = false;
  return () => {
    isTyped = !isTyped;
    return isTyped ? { removed: 0, text: typed } : { removed: typed.length, text: '' };
  };
}
