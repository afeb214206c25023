// What a conversion has to tell: why it is refused, or what it has changed.
import { t } from '../../l10n';
import type { XDocument } from '../document';
import { objectPathAt } from '../object-path';

export interface Remark {
  /** For the user, with the place in it. */
  readonly message: string;
  /** From 1, and only in plain text. */
  readonly line?: number;
  readonly column?: number;
}

/** Writing would lose data. */
export class ConversionError extends Error {
  constructor(readonly remark: Remark) {
    super(remark.message);
  }
}

export function remarkAt(document: XDocument, offset: number, message: string): Remark {
  if (document.isBinary) {
    const path = objectPathAt(document, offset);
    return { message: path ? t('{0}: {1}', path, message) : message };
  }
  const { line, character } = document.lines.positionAt(offset);
  return { message: t('Line {0}: {1}', line + 1, message), line: line + 1, column: character + 1 };
}

export function refusalAt(document: XDocument, offset: number, reason: string): ConversionError {
  return new ConversionError(remarkAt(document, offset, reason));
}

/** Keeps the first place of each message. */
export class Notes {
  private readonly byMessage = new Map<string, Remark>();

  constructor(private readonly document: XDocument) {}

  get all(): Remark[] {
    return [...this.byMessage.values()];
  }

  add(message: string, offset?: number): void {
    if (this.byMessage.has(message)) return;
    this.byMessage.set(message, offset === undefined ? { message } : remarkAt(this.document, offset, message));
  }
}
