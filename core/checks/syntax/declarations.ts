// Template declarations: their GUIDs, and the children that they allow.
import { objectsOf } from '../../format/catalog';
import type { XDocument } from '../../format/document';
import { GUIDS, standardOf } from '../../format/identity';
import type { TemplatePiece } from '../../format/piece';
import type { Template } from '../../format/template';
import { t } from '../../l10n';
import { printable } from '../../wording';
import { type Diagnostic, diagnostic, placed, replacement, safeFix } from '../diagnostic';
import { headingOf } from '../objects';
import type { Scope } from '../scope';
import { isNestingSure } from './structure';
import { guidSpanOf } from './text';

const KEYWORD = { start: 0, end: 'template'.length };

export function* checkDeclarations(document: XDocument): Generator<Diagnostic> {
  const { pieces, starts, templates } = document.landmarks;
  for (const index of templates) {
    const piece = pieces[index];
    if (piece.kind !== 'template' || !piece.template || piece.faults.length > 0) continue;
    for (const local of checkGuid(document, piece, piece.template, starts[index])) yield placed(local, starts[index]);
  }
}

function checkGuid({ tree, isBinary }: XDocument, piece: TemplatePiece, template: Template, at: number): Diagnostic[] {
  const standard = standardOf(template);
  const guid = standard && GUIDS[standard];
  if (piece.guid === undefined) {
    const start = piece.text.indexOf('{') + 1;
    const isPlain = /^\w+\s+\w+\s*\{$/.test(piece.text.slice(0, start));
    const add = safeFix(t('Add the standard GUID'), () => [{ start, end: start, text: ` <${guid ?? ''}>` }]);
    const message = t(
      'The template {0} has no GUID. Write one after its {, between < and >.',
      printable(template.name),
    );
    return [diagnostic('template-guid-missing', KEYWORD, message, guid && isPlain ? [add] : [])];
  }
  if (!guid || guid === piece.guid || (objectsOf(tree, standard).at(-1)?.start ?? 0) <= at) return [];
  const span = isBinary ? KEYWORD : guidSpanOf(piece);
  const message = t(
    '{0} is declared with another GUID than its own, <{1}>, which makes it a different template.',
    standard,
    guid,
  );
  return [
    diagnostic('template-guid-changed', span, message, [replacement(t('Use the standard GUID'), span, `<${guid}>`)]),
  ];
}

export function* checkChildren(document: XDocument, scope: Scope): Generator<Diagnostic> {
  const restrictions = restrictionsIn(document);
  if (restrictions.size === 0 || !isNestingSure(document)) return;
  const forbidden = scope.objectsWhere(
    ({ type }, holder) => restrictions.get(holder?.template)?.has(type.toLowerCase()) === false,
  );
  for (const child of forbidden) {
    const message = t(
      'This file declares {0} without allowing {1} in it. Loaders do not mind, but [...] in the declaration allows any child.',
      printable(child.parent?.piece.type ?? ''),
      printable(child.piece.type),
    );
    yield diagnostic('child-restricted', headingOf(child), message);
  }
}

/** The types that each template allows as children, in lower case, unless it allows all. */
function restrictionsIn({ pieces, landmarks }: XDocument): Map<Template | undefined, ReadonlySet<string>> {
  const restrictions = new Map<Template | undefined, ReadonlySet<string>>();
  for (const index of landmarks.templates) {
    const piece = pieces[index];
    if (piece.kind !== 'template' || !piece.template || piece.faults.length > 0 || !piece.allowed) continue;
    restrictions.set(piece.template, new Set(piece.allowed.map((name) => name.toLowerCase())));
  }
  return restrictions;
}
