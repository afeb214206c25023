// Reads what people type. An input method may have made the digits full-width.
import type { XDocument } from '../../format/document';
import { t } from '../../l10n';
import { freeName, requireFreeName } from '../add-set';
import { Refusal } from '../refusal';
import { wholeTick } from '../ticks';
import type { Dialogue } from './tool';

const NUMBER = /^[+-]?(?:\d+\.?\d*|\.\d+)$/;

export function plain(text: string): string {
  return text.normalize('NFKC').replaceAll('−', '-').trim();
}

/** Exactly `count` numbers, or else the user is told `hint`. */
export function numbersIn(text: string, count: number, hint: string, separator = /[\s,;、°]+/): number[] {
  const words = plain(text)
    .split(separator)
    .filter((word) => word !== '');
  const numbers = words.map((word) => (NUMBER.test(word) ? Number(word) : NaN));
  if (numbers.length !== count || !numbers.every(Number.isFinite)) throw new Refusal(hint);
  return numbers;
}

export function wholeNumberIn(text: string, least: number): number {
  const hint = t('Enter a whole number, {0} or more.', least);
  const [value] = numbersIn(text, 1, hint);
  if (!Number.isInteger(value) || value < least) throw new Refusal(hint);
  return wholeTick(value);
}

export function askForName(document: XDocument, dialogue: Dialogue, stem: string): string {
  const question = { id: 'name', prompt: t('Name of the new set'), default: freeName(document, stem) };
  return dialogue.ask(question, (text) => requireFreeName(document, text.trim()));
}
