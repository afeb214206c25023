import { describe, expect, it } from 'vitest';
import { insertionBefore } from '../../../core/checks/objects';
import { readText } from '../../../core/format/document';

describe('an insertion before an object', () => {
  it.each([
    ['takes its indentation', 'xof 0303txt 0032\n  Frame { }', { start: 19, end: 19, text: 'New { }\n  ' }],
    ['can start a file that has no header', 'Frame { }', { start: 0, end: 0, text: 'New { } ' }],
  ])('%s', (_, text, edit) => {
    const document = readText(text);
    expect(insertionBefore(document, document.tree.objects[0], 'New { }')).toEqual(edit);
  });
});
