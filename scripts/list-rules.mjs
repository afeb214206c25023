// Writes the codes of the rules into the setting xfile.rules, where VS Code takes its completions from.
import path from 'node:path';
import { readJson, root, writeJson } from './lib/project.mjs';
import { importSource } from './lib/source.mjs';
import { manifestTextsPath } from './lib/texts.mjs';

const { CODES, RULES } = await importSource('core/checks/codes.ts');

const file = path.join(root, 'package.json');
const manifest = readJson(file);
manifest.contributes.configuration.properties['xfile.rules'].propertyNames = {
  enum: CODES,
  enumDescriptions: CODES.map((code) => `%rule.${code}%`),
};
writeJson(file, manifest);

const otherTexts = Object.entries(readJson(manifestTextsPath())).filter(([key]) => !key.startsWith('rule.'));
const ruleTexts = CODES.map((code) => [`rule.${code}`, `${RULES[code].summary} Default: ${RULES[code].severity}.`]);
writeJson(manifestTextsPath(), Object.fromEntries([...otherTexts, ...ruleTexts]));
