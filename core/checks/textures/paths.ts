// The name of a texture against the file that was found for it.
import type { Span } from '../../format/span';
import { t } from '../../l10n';
import type { TextureUse } from '../../scene/mesh/texture-names';
import { folded, parseName, partsOf } from '../../textures/paths';
import { quoted } from '../../wording';
import { type Diagnostic, diagnostic, type Fix, replacement } from '../diagnostic';
import { fileNameSpanOf } from './strings';

/** What can stand in a string unescaped, in any code page. */
const PLAIN = /^[ !#-)+-[\]-~]*$/;

/** @param found The path of the file from the model's folder, with `/`; none if there is no such file or path. */
export function checkTexturePath(use: TextureUse, found: string | undefined): Diagnostic[] {
  const { anchor, parts } = parseName(use.name);
  const baseName = parts.at(-1);
  if (baseName === undefined) return [];
  if (anchor !== 'model') {
    const message = t(
      "The path of {0} is absolute, so it only works on the computer that it was made on. Name the file from the model's folder.",
      quoted(baseName),
    );
    const path = found ?? baseName;
    // A file of that name in some other folder may be another picture.
    const isSafe = found !== undefined && endsWith(parts, partsOf(found));
    const fixes = rewrite(use, t('Change to {0}', quoted(path)), () => path, isSafe);
    const titleForAll = t('Make all texture paths relative');
    return [
      diagnostic(
        'texture-absolute',
        fileNameSpanOf(use.node),
        message,
        fixes.map((fix) => ({ ...fix, titleForAll })),
      ),
    ];
  }
  return found === undefined ? [] : checkCase(use, parts, partsOf(found));
}

function checkCase(use: TextureUse, written: readonly string[], spelt: readonly string[]): Diagnostic[] {
  // A file of that name in some other folder says nothing about the one that is meant.
  if (written.length !== spelt.length || !endsWith(written, spelt)) return [];
  const wrong = written.findLastIndex((part, i) => part.normalize() !== spelt[i].normalize());
  if (wrong < 0) return [];
  const message = t(
    '{0} is spelt {1} on disk. That only works where case is ignored, as on Windows.',
    quoted(written[wrong]),
    quoted(spelt[wrong]),
  );
  const respell = (text: string): string => {
    let part = 0;
    return text.replace(/[^\\/]+/g, (each) => (each === '.' ? each : spelt[part++]));
  };
  const fixes = rewrite(use, t('Spell it as on disk'), respell, true);
  return [diagnostic('texture-case', fileNameSpanOf(use.node), message, fixes)];
}

function endsWith(parts: readonly string[], ending: readonly string[]): boolean {
  const extra = parts.length - ending.length;
  return extra >= 0 && ending.every((part, i) => folded(part) === folded(parts[extra + i]));
}

function rewrite(use: TextureUse, title: string, change: (text: string) => string, isSafe: boolean): Fix[] {
  const written = writtenPartOf(use);
  if (!written) return [];
  const text = change(written.text).normalize();
  // The file's encoding is only known to have the characters that are in it.
  const isWritable = Array.from(text).every((char) => PLAIN.test(char) || written.text.includes(char));
  return isWritable && !text.includes('"') ? [{ ...replacement(title, written, text), isSafe }] : [];
}

/** The text of the name, which may be one of two in its string. */
function writtenPartOf({ name, node }: TextureUse): (Span & { text: string }) | undefined {
  const span = fileNameSpanOf(node);
  const inside = node.piece.text.slice(span.start - node.start + 1, span.end - node.start - 1);
  for (const { 0: part, index } of inside.matchAll(/[^*]+/g)) {
    const text = part.trim();
    const start = span.start + 1 + index + part.indexOf(text);
    if (text.replaceAll('\\\\', '\\') === name) return { start, end: start + text.length, text };
  }
  return undefined;
}
