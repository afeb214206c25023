import type { TextEncoding } from '../encoding';
import { charactersEndingInBackslash } from '../trail-bytes';

const STRING_OR_COMMENT = /"(?:\\.|[^"\\\r\n])*"|(?:\/\/|#).*/g;
const ESCAPE = /\\[\\"]/g;

/** Makes the strings of a text from `textForEditing` fit to be stored for Direct3D: "表示" becomes "表\示". */
export function withSecondBytesEscaped(text: string, encoding: TextEncoding): string {
  const doubled = charactersEndingInBackslash(encoding);
  return text.replace(STRING_OR_COMMENT, (found) => {
    // A lone backslash makes it a path, in which one more would be read as a separator.
    if (!found.startsWith('"') || found.replace(ESCAPE, '').includes('\\')) return found;
    return Array.from(found, (character) => (doubled.has(character) ? `${character}\\` : character)).join('');
  });
}
