import { afterEach, expect, it } from 'vitest';
import { useTranslations } from '../../core/l10n';
import { allOf, oneOf, quoted, sentences } from '../../core/wording';

afterEach(() => useTranslations(undefined));

it('keeps a name from becoming a link in a notification', () => {
  expect(quoted('[Fix](command:a)')).toBe('"[Fix]\u2060(command:a)"');
});

it('lists things', () => {
  expect([allOf(['a']), allOf(['a', 'b', 'c']), oneOf(['a', 'b'])]).toEqual(['a', 'a, b and c', 'a or b']);
});

it('puts no space into Chinese, but around Latin names', () => {
  useTranslations({ '{0} or {1}': '{0} 或 {1}' });
  expect([oneOf(['旋转', '缩放']), oneOf(['assimp', 'Irrlicht'])]).toEqual(['旋转或缩放', 'assimp 或 Irrlicht']);
  expect(sentences('一。', undefined, '二。', 'Three.', 'Four.')).toBe('一。二。Three. Four.');
});
