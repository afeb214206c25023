import type { Feature } from '../feature';
import { codeLens } from './code-lens';
import { colors } from './colors';
import { completion } from './completion';
import { conversion } from './conversion';
import { definition } from './definition';
import { folding } from './folding';
import { formatting } from './formatting';
import { hover } from './hover';
import { inlayHints } from './inlay-hints';
import { keyTools } from './key-tools';
import { links } from './links';
import { outline } from './outline';
import { references } from './references';
import { rename } from './rename';
import { selectionRanges } from './selection-ranges';
import { semanticTokens } from './semantic-tokens';
import { signatureHelp } from './signature-help';
import { workspaceSymbols } from './workspace-symbols';

/** Those that need nothing but the services. */
export const FEATURES: readonly Feature[] = [
  codeLens,
  colors,
  completion,
  conversion,
  definition,
  folding,
  formatting,
  hover,
  inlayHints,
  keyTools,
  links,
  outline,
  references,
  rename,
  selectionRanges,
  semanticTokens,
  signatureHelp,
  workspaceSymbols,
];
