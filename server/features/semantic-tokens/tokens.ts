import { SemanticTokenModifiers, type SemanticTokensLegend, SemanticTokenTypes } from 'vscode-languageserver';
import type { Piece } from '../../../core/format/piece';
import { type Role, roleOf } from '../../../core/format/roles';
import type { Span } from '../../../core/format/span';
import { numberText, placesOf, visitValues } from '../../../core/format/written-values';

/**
 * Standard types, so that every theme has a colour for them. They are chosen for being far from that of a number in
 * the default themes of both VS Code and Neovim, and not for their names.
 */
const STYLES: Record<Role | 'template' | 'name', { type: SemanticTokenTypes; isReadonly?: true }> = {
  count: { type: SemanticTokenTypes.keyword },
  time: { type: SemanticTokenTypes.property, isReadonly: true },
  keyType: { type: SemanticTokenTypes.enumMember },
  number: { type: SemanticTokenTypes.number },
  string: { type: SemanticTokenTypes.string },
  template: { type: SemanticTokenTypes.type },
  name: { type: SemanticTokenTypes.variable, isReadonly: true },
};

export const LEGEND: SemanticTokensLegend = {
  tokenTypes: Object.values(STYLES).map(({ type }) => type),
  tokenModifiers: [SemanticTokenModifiers.readonly],
};

/** Its type and modifiers are numbers of the `LEGEND`. */
export interface Token extends Span {
  readonly type: number;
  readonly modifiers: number;
}

/** The tokens of a piece that reach into `span`, in order. Each lies within one line. */
export function tokensOf(piece: Piece, span: Span): Token[] {
  const tokens: Token[] = [];
  const add = (style: keyof typeof STYLES, { start, end }: Span): void => {
    if (start === end || end <= span.start || start >= span.end) return;
    const { type, isReadonly } = STYLES[style];
    tokens.push({ start, end, type: LEGEND.tokenTypes.indexOf(type), modifiers: isReadonly ? 1 : 0 });
  };
  const addText = (style: keyof typeof STYLES, word: Span): void => {
    if (!/[\r\n]/.test(piece.text.slice(word.start, word.end))) add(style, word);
  };
  if (piece.kind === 'reference') addText('name', piece.nameSpan);
  if (piece.kind !== 'object') return tokens;

  add('template', { start: 0, end: piece.type.length });
  addText('name', piece.nameSpan);
  visitValues(piece, span, (index, path) => {
    const role = roleOf(path);
    const value = placesOf(piece).span(index);
    // What is not of its kind is left to the grammar and the diagnostics.
    if (role === 'string') {
      if (piece.text[value.start] === '"') addText(role, value);
    } else if (role && numberText(piece, index) !== undefined) add(role, value);
  });
  return tokens;
}
