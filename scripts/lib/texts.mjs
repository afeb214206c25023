// Finds every English text that is to be translated: in the calls of core/l10n.ts, and in the manifest.
import fs from 'node:fs';
import path from 'node:path';
import ts from 'typescript';
import { readJson, root } from './project.mjs';

export const LANGUAGES = ['ja', 'zh-cn'];

const FOLDERS = ['client', 'core', 'server', 'webview'];
/** Which arguments of a function are texts. The last three word what a loader does. */
const TEXT_ARGUMENTS = new Map([
  ['t', [0]],
  ['tn', [1, 2]],
  ['refuses', [0]],
  ['suffers', [0]],
  ['copes', [0]],
]);

export const bundlePath = (language) => path.join(root, `l10n/bundle.l10n.${language}.json`);
export const manifestTextsPath = (language) => path.join(root, `package.nls${language ? `.${language}` : ''}.json`);

/** From each text to the file that first has it, in the order of the files. */
export function englishTexts() {
  const files = FOLDERS.flatMap((folder) =>
    fs
      .readdirSync(path.join(root, folder), { recursive: true })
      .map((file) => `${folder}/${file.replaceAll('\\', '/')}`),
  );
  const texts = new Map();
  const note = (text, file) => texts.has(text) || texts.set(text, file);
  for (const text of Object.values(readJson(manifestTextsPath()))) note(text, 'package.nls.json');
  for (const file of files.filter((name) => name.endsWith('.ts')).sort()) {
    for (const text of textsIn(file)) note(text, file);
  }
  return texts;
}

/** What `package.nls.LANGUAGE.json` has to hold. It is derived, so a reworded text cannot keep its old translation. */
export function manifestTextsIn(translations) {
  const entries = Object.entries(readJson(manifestTextsPath()));
  return Object.fromEntries(entries.map(([key, english]) => [key, translations[english] || english]));
}

function textsIn(file) {
  const source = ts.createSourceFile(file, fs.readFileSync(path.join(root, file), 'utf8'), ts.ScriptTarget.Latest);
  const texts = [];
  function visit(node) {
    const isCall = ts.isCallExpression(node) && ts.isIdentifier(node.expression);
    for (const index of (isCall && TEXT_ARGUMENTS.get(node.expression.text)) || []) {
      const argument = node.arguments[index];
      if (!ts.isStringLiteralLike(argument)) throw new Error(`${file}: ${node.getText(source)} needs a literal text.`);
      texts.push(argument.text);
    }
    ts.forEachChild(node, visit);
  }
  visit(source);
  return texts;
}
