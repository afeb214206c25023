import type { Range } from 'vscode-languageserver';
import { memo } from '../core/memo';
import type { OpenDocuments } from './documents';

/** The lines in view. LSP does not tell them, but an editor gives them away when it asks for their semantic tokens. */
class Viewports {
  private readonly ranges = new Map<string, Range>();
  private listener: ((uri: string, range: Range) => void) | undefined;

  of(uri: string): Range | undefined {
    return this.ranges.get(uri);
  }

  note(uri: string, range: Range): void {
    this.ranges.set(uri, range);
    this.listener?.(uri, range);
  }

  onDidScroll(listener: (uri: string, range: Range) => void): void {
    this.listener = listener;
  }
}

export const viewportsOf = memo<OpenDocuments, Viewports>(() => new Viewports());
