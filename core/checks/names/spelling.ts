// Names that Direct3D's tokeniser rejects. In binary data a name may hold anything.
import { objectsOf } from '../../format/catalog';
import type { XDocument } from '../../format/document';
import { objectsByName } from '../../format/lookup';
import type { TextEdit } from '../../format/span';
import type { ChildNode, Tree } from '../../format/tree';
import { t } from '../../l10n';
import { quoted, sentences } from '../../wording';
import { isReadByAssimp } from '../assimp';
import { affecting, type Diagnostic, diagnostic, type Fix } from '../diagnostic';
import { REFUSES } from '../effects';
import { narrowed } from '../narrowed';
import { groupBy, isWrittenAsText, nameSpanOf } from '../objects';
import { firstMeantBy, namer } from './bindings';
import { boneSpansOf, referencesTo } from './uses';

const NAME = /^[a-z_][\w-]*$/i;
const RESERVED =
  /^(?:array|binary|binary_resource|char|cstring|double|dword|float|sdword|string|sword|template|uchar|ulonglong|unicode|word)$/i;

export function* checkNameSpelling(document: XDocument): Generator<Diagnostic> {
  if (!isWrittenAsText(document)) return;
  const { tree } = document;
  const invalid = [...findMisnamed(document)];
  const freeName = namer(tree);
  for (const [name, [first]] of groupBy(invalid, ({ piece }) => piece.name)) {
    const fix = rename(tree, name, freeName(validFormOf(name)));
    const found = diagnostic('name-invalid', nameSpanOf(first), explain(name), [fix]);
    const stopsAssimp = /\s/.test(name) && (first.kind === 'reference' || isReadByAssimp(first.piece));
    yield stopsAssimp ? affecting(found, { d3dx: REFUSES, assimp: REFUSES }) : found;
  }
}

const findMisnamed = narrowed(({ tree }, scope) => {
  // A name that leads nowhere is reported as that, unless the frames are kept in another file.
  const hasFrames = objectsOf(tree, 'Frame').length > 0;
  const invalid: ChildNode[] = scope.objectsOf('named').filter(isMisnamed);
  for (const { node, holder } of scope.references) {
    if (!isMisnamed(node)) continue;
    if (firstMeantBy(node, tree) ?? (!hasFrames && holder.piece.standard === 'Animation')) invalid.push(node);
  }
  return invalid;
});

export function isMisnamed({ piece: { name, faults } }: ChildNode): boolean {
  return name !== '' && faults.length === 0 && !isValidName(name);
}

export function isValidName(name: string): boolean {
  return NAME.test(name) && !RESERVED.test(name);
}

function explain(name: string): string {
  if (RESERVED.test(name)) return t('{0} is a reserved word, in any case. Choose another name.', quoted(name));
  const character = /[^\w-]/u.exec(name)?.[0];
  return sentences(
    character
      ? t('The name {0} has {1} in it.', quoted(name), quoted(character))
      : t('The name {0} starts with {1}.', quoted(name), quoted(name[0])),
    t('Start with a letter or _, and use only A-Z, a-z, digits, _ and -.'),
  );
}

/** A to Z lose their accents. Any other letter becomes its code point, so a name comes out the same in every file. */
function validFormOf(name: string): string {
  const plain = name
    .replace(/^['‘’“”＂](.+)['‘’“”＂]$/, '$1')
    .normalize('NFKD')
    .replace(/(?<=[a-z])[\u0300-\u036f]+/gi, '')
    .normalize('NFC')
    .replace(
      /(?!\w)\p{L}/gu,
      (letter) => `u${letter.codePointAt(0)?.toString(16).toUpperCase().padStart(4, '0') ?? ''}`,
    )
    .replace(/[^\w-]+/g, '_');
  return isValidName(plain) ? plain : `_${plain}`;
}

/** Never safe, as the game and other files may know the object by its name. */
function rename(tree: Tree, name: string, text: string): Fix {
  const edits = (): TextEdit[] => {
    const objects = objectsByName.all(tree, name).map((index) => tree.objectAt(index));
    const references = referencesTo(name, tree).map(({ node }) => node);
    const spans = [...objects, ...references].map(nameSpanOf).concat(boneSpansOf(name, tree));
    return spans.map((span) => ({ ...span, text }));
  };
  return { title: t('Rename to {0}', quoted(text)), titleForAll: t('Rename all invalid names'), isSafe: false, edits };
}
