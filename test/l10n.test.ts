import { afterEach, describe, expect, it } from 'vitest';
import { checkDocument } from '../core/checks/check';
import { readText } from '../core/format/document';
import { useTranslations } from '../core/l10n';
import manifest from '../package.json';
import { readJson } from '../scripts/lib/project.mjs';
import { bundlePath, englishTexts, LANGUAGES, manifestTextsIn, manifestTextsPath } from '../scripts/lib/texts.mjs';
import { HEADER } from './models';

const english: string[] = [...englishTexts().keys()];
const marksOf = (text: string): string[] => text.match(/\{\d\}|\$\([\w-]+\)|\(command:[\w.]+\)/g) ?? [];

it('has a text for each key of the manifest, and no others', () => {
  const used = new Set(JSON.stringify(manifest).match(/(?<="%)[\w.-]+(?=%")/g));
  expect([...used].sort()).toEqual(Object.keys(readJson(manifestTextsPath())).sort());
});

it('leaves no title or description of the manifest in English alone', () => {
  const texts = JSON.stringify(manifest.contributes).match(
    /"(\w*[tT]itle|\w*[dD]escription|label|altText)":"[^%][^"]*"/g,
  );
  expect(texts).toEqual(['"title":"X File"', '"label":"${path}"']);
});

describe.each(LANGUAGES)('in %s (`npm run l10n` lists what to do)', (language) => {
  const translations: Record<string, string> = readJson(bundlePath(language));
  afterEach(() => useTranslations(undefined));

  it('no text is missing', () => {
    expect(english.filter((text) => !translations[text])).toEqual([]);
  });

  it('no text is stale', () => {
    expect(Object.keys(translations).filter((text) => !english.includes(text))).toEqual([]);
    expect(readJson(manifestTextsPath(language))).toEqual(manifestTextsIn(translations));
  });

  it('placeholders, icons and links are kept', () => {
    const unlike = Object.entries(translations).filter(([text, translation]) => {
      const [wanted, found] = [marksOf(text), marksOf(translation)];
      // {0} may be a count that only chooses the English form.
      return (
        wanted.some((mark) => !found.includes(mark)) || found.some((mark) => mark !== '{0}' && !wanted.includes(mark))
      );
    });
    expect(unlike).toEqual([]);
  });

  it('a finding has no English left, although it is put together from parts', () => {
    useTranslations(translations);
    const [{ message }] = checkDocument(readText(`${HEADER}AnimationKey { 2; 2; 0;3;0.0,0.0,0.0;;; }`));
    expect(message.match(/[a-z]\w+/gi)).toEqual(['nKeys', 'Direct3D', 'assimp']);
  });
});
