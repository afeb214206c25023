// References whose object exists, but which Direct3D binds to another or to none.
import type { XDocument } from '../../format/document';
import type { TextEdit } from '../../format/span';
import type { StandardName } from '../../format/standard-templates';
import type { ObjectNode, Tree } from '../../format/tree';
import { t } from '../../l10n';
import { namesOf } from '../../scene/names';
import { printable, quoted } from '../../wording';
import { fateOfDrop } from '../animation/playable';
import { affecting, type Diagnostic, diagnostic, type Fix, folded } from '../diagnostic';
import { DROPS_ANIMATION, type Effects, isRefusal, LOADS, PLAYS, REFUSES, suffers } from '../effects';
import { narrowed } from '../narrowed';
import { groupBy, moveBefore, nameSpanOf, rootOf } from '../objects';
import { isNestingSure } from '../syntax/structure';
import { firstMeantBy, namer } from './bindings';
import { boneSpansOf, type Reference, referencesTo } from './uses';

interface Misbinding extends Reference {
  readonly start: number;
  readonly meant: ObjectNode;
  readonly first: ObjectNode;
}

const WANTED: Partial<Record<StandardName, StandardName>> = { Animation: 'Frame', MeshMaterialList: 'Material' };

export function* checkReferenceOrder(document: XDocument): Generator<Diagnostic> {
  if (!isNestingSure(document)) return;
  const { tree } = document;
  const misbound = [...findMisbindings(document)];
  const forward = misbound.filter(({ node, meant }) => meant.start > node.start);
  const captured = misbound.filter(({ node, meant }) => meant.start < node.start);
  // One move brings a whole hierarchy forward.
  for (const uses of groupBy(forward, ({ meant }) => rootOf(meant)).values()) yield* reportForward(document, uses);
  const freeName = namer(tree);
  for (const uses of groupBy(captured, ({ first }) => first).values()) yield* reportCaptured(tree, uses, freeName);
}

const findMisbindings = narrowed(({ tree }, { references }) =>
  references.map((reference) => misbindingOf(reference, tree)).filter((each) => each !== undefined),
);

function misbindingOf(reference: Reference, tree: Tree): Misbinding | undefined {
  const { node, holder } = reference;
  const first = firstMeantBy(node, tree);
  if (!first || !holder.piece.standard) return undefined;
  const wanted = WANTED[holder.piece.standard];
  const meant = wanted && first.piece.standard !== wanted ? namesOf(tree).resolve(node, wanted) : first;
  return meant && (meant !== first || first.start > node.start)
    ? { ...reference, start: node.start, meant, first }
    : undefined;
}

function effectsOf({ holder, meant, node }: Misbinding, tree: Tree): Effects {
  if (holder.piece.standard === 'Animation') {
    return fateOfDrop({ d3dx: DROPS_ANIMATION, assimp: PLAYS, irrlicht: PLAYS }, holder, tree);
  }
  if (holder.piece.standard !== 'MeshMaterialList') return { d3dx: suffers('drops the reference') };
  const irrlicht = meant.start > node.start ? suffers('drops the material') : undefined;
  return { d3dx: REFUSES, assimp: meant.parent ? undefined : LOADS, irrlicht };
}

/** The use that does the most harm speaks for all. */
function report(uses: readonly Misbinding[], tree: Tree, describe: (use: Misbinding) => Diagnostic): Diagnostic[] {
  const worst = uses.find((use) => isRefusal(effectsOf(use, tree), 'd3dx')) ?? uses[0];
  return folded(
    [worst, ...uses.filter((use) => use !== worst)],
    ({ node }) => nameSpanOf(node),
    (use) => affecting(describe(use), effectsOf(use, tree)),
  );
}

function reportForward(document: XDocument, uses: readonly Misbinding[]): Diagnostic[] {
  const [definition, user] = [rootOf(uses[0].meant), rootOf(uses[0].holder)];
  const move: Fix = {
    title: t('Move {0} {1} before its first use', printable(definition.piece.type), quoted(definition.piece.name)),
    isSafe: false,
    edits: () => moveBefore(document, definition, user),
  };
  return report(uses, document.tree, ({ node, meant }) => {
    const message = t(
      '{0} {1} is defined after this reference. Move it up, as references only look backwards.',
      printable(meant.piece.type),
      quoted(meant.piece.name),
    );
    return diagnostic('reference-forward', nameSpanOf(node), message, definition === user ? [] : [move]);
  });
}

function reportCaptured(tree: Tree, uses: readonly Misbinding[], freeName: (stem: string) => string): Diagnostic[] {
  const { first } = uses[0];
  const { type, standard, name } = first.piece;
  const text = freeName(`${name}_${standard ?? 'object'}`);
  const edits = (): TextEdit[] => {
    const rightful = referencesTo(name, tree).filter((each) => !misbindingOf(each, tree));
    const bones = standard === 'Frame' ? boneSpansOf(name, tree) : [];
    const spans = [first, ...rightful.map(({ node }) => node)].map(nameSpanOf);
    return [...spans, ...bones].map((span) => ({ ...span, text }));
  };
  const fixes = name
    ? [{ title: t('Rename the {0} to {1}', printable(type), quoted(text)), isSafe: false, edits }]
    : [];
  return report(uses, tree, ({ node, meant }) => {
    const message = t(
      '{0} means the earlier {1} of that name, not the {2}: the first object with a name wins. Rename one of them.',
      quoted(name),
      printable(type),
      printable(meant.piece.type),
    );
    return diagnostic('name-captured', nameSpanOf(node), message, fixes);
  });
}
