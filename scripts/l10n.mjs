// Brings the translations in line with the source: new texts are added empty, and those that are gone are dropped.
import { readJson, writeJson } from './lib/project.mjs';
import { bundlePath, englishTexts, LANGUAGES, manifestTextsIn, manifestTextsPath } from './lib/texts.mjs';

const texts = englishTexts();
for (const language of LANGUAGES) {
  const known = new Map(Object.entries(readJson(bundlePath(language))));
  const translations = Object.fromEntries([...texts.keys()].map((text) => [text, known.get(text) ?? '']));
  writeJson(bundlePath(language), translations);
  writeJson(manifestTextsPath(language), manifestTextsIn(translations));
  const missing = [...texts].filter(([text]) => !translations[text]);
  for (const [text, file] of missing) console.log(`${language}: ${file}: ${JSON.stringify(text)}`);
  if (missing.length > 0) process.exitCode = 1;
}
