import { type ObjectPiece, typeSpan } from '../../format/piece';
import type { Span } from '../../format/span';
import { type StandardName, standardNames } from '../../format/standard-templates';
import type { ObjectNode } from '../../format/tree';
import { t } from '../../l10n';
import { childrenOf } from '../../scene/names';
import { quoted } from '../../wording';
import { type Diagnostic, diagnostic, replacement } from '../diagnostic';
import { isValidName } from '../names/spelling';
import { headingOf } from '../objects';
import { nearestName } from '../spelling';
import type { Subject } from '../subject';

/** From this length on, a name that is two edits from a standard one is no coincidence. */
const LONG_NAME = 10;

/** The types that are usually given a name, and the children that give each away. */
const TELLTALES = new Map<StandardName, readonly StandardName[]>([
  ['Frame', ['FrameTransformMatrix', 'Frame', 'Mesh']],
  ['Mesh', ['MeshNormals', 'MeshTextureCoords', 'MeshMaterialList', 'SkinWeights']],
  ['Material', ['TextureFilename']],
  ['AnimationSet', ['Animation']],
  ['Animation', ['AnimationKey']],
]);

/** Exporters add templates of their own without declaring them, so only a near miss of a standard one is reported. */
export function checkTemplateName({ piece }: Subject): Diagnostic[] {
  const meant = nearMissOf(piece);
  return meant === undefined ? [] : [reportMisspelt(piece, typeSpan(piece), meant)];
}

/** As in `FrameArm {`. Exporters have templates such as FrameCamera too, but put nothing of a Frame into them. */
export function checkLostSpace(node: ObjectNode): Diagnostic[] {
  const { piece } = node;
  if (piece.name) return [];
  for (const [type, telltales] of TELLTALES) {
    const name = piece.type.slice(type.length);
    if (!piece.type.startsWith(type) || !isValidName(name)) continue;
    const isTold = telltales.some((telltale) => childrenOf(node, telltale).length > 0);
    if (isTold && !nearMissOf(piece)) return [reportMisspelt(piece, headingOf(node), `${type} ${name}`)];
  }
  return [];
}

/** The standard type that an undeclared one is a misspelling of. */
export function nearMissOf({ type, template }: ObjectPiece): string | undefined {
  return template ? undefined : nearestName(type, standardNames, type.length < LONG_NAME ? 1 : 2);
}

function reportMisspelt({ type }: ObjectPiece, span: Span, meant: string): Diagnostic {
  const message = t('No template is called {0}. Did you mean {1}?', quoted(type), meant);
  return diagnostic('template-misspelt', span, message, [replacement(t('Change to {0}', meant), span, meant)]);
}
