import { expect, it } from 'vitest';
import { CODES, RULES } from '../../core/checks/codes';
import { LOADERS } from '../../core/checks/loaders';
import { DEFAULT_OPTIONS, RULE_LEVELS } from '../../core/checks/options';
import { contributes } from '../../package.json';
import texts from '../../package.nls.json';
import { parseSettings } from '../../server/settings';

const { 'xfile.rules': rules, 'xfile.targets': targets } = contributes.configuration.properties;

it('completes every code in the settings (if not, run `npm run list-rules`)', () => {
  expect(rules.propertyNames).toEqual({
    enum: CODES,
    enumDescriptions: CODES.map((code) => `%rule.${code}%`),
  });
  for (const code of CODES)
    expect(texts[`rule.${code}`]).toBe(`${RULES[code].summary} Default: ${RULES[code].severity}.`);
});

it('declares the values that the server takes', () => {
  expect(rules.additionalProperties.enum).toEqual(RULE_LEVELS);
  expect([targets.items.enum, targets.default]).toEqual([LOADERS, LOADERS]);
});

it.each([undefined, null, 'text', {}, { targets: 'd3dx', rules: 7 }])('has the defaults for %j', (section) => {
  expect(parseSettings(section).options).toEqual(DEFAULT_OPTIONS);
});

it('keeps what is right beside what is wrong', () => {
  const section = {
    targets: ['irrlicht', 'unity', 3, 'd3dx'],
    rules: { 'key-count': 'off', 'key-size': 'loud', nonsense: 'error' },
  };
  expect(parseSettings(section).options).toEqual({ targets: ['d3dx', 'irrlicht'], severities: { 'key-count': 'off' } });
});
