// A MeshMaterialList against its materials and against the faces of its mesh.
import { amounts } from '../../amounts';
import { memberOf, numberOf } from '../../format/members';
import type { ObjectPiece } from '../../format/piece';
import type { ObjectNode } from '../../format/tree';
import { t } from '../../l10n';
import { childrenOf } from '../../scene/names';
import { sentences } from '../../wording';
import { affecting, type Diagnostic, diagnostic, type Fix, replacement } from '../diagnostic';
import { copes, CRASHES, type Effects, REFUSES, suffers } from '../effects';
import { referencesIn } from '../objects';
import { type Subject, subjectOf } from '../subject';
import { checkIndexRows } from './indices';

const FOR_ALL_FACES = copes('applies it to every face');
const OUT_OF_RANGE: Effects = { d3dx: REFUSES, assimp: suffers('drops the face'), irrlicht: CRASHES };
const SINGLE: Effects = {
  d3dx: suffers('gives all faces but the first material 0'),
  assimp: FOR_ALL_FACES,
  irrlicht: FOR_ALL_FACES,
};
const TOO_FEW: Effects = {
  d3dx: suffers('gives the other faces material 0'),
  assimp: REFUSES,
  irrlicht: suffers('repeats the last index'),
};
const TOO_MANY: Effects = { d3dx: copes('ignores the surplus'), assimp: REFUSES, irrlicht: CRASHES };

export function checkMaterialCount(list: ObjectNode): Diagnostic[] {
  const { piece } = list;
  if (piece.standard !== 'MeshMaterialList') return [];
  const { start, numbers } = memberOf(piece, 'nMaterials');
  const found = referencesIn(list).length + childrenOf(list, 'Material').length;
  if (numbers.length === 0 || numbers[0] === found) return [];
  const subject = subjectOf(piece);
  if (!subject.isNumber(start)) return [];
  const span = subject.places.span(start);
  const message = sentences(
    t('nMaterials says {0}, but the list holds {1}.', numbers[0], amounts.materials(found)),
    numbers[0] > found
      ? t('Change it to {0}, or add the missing ones.', found)
      : t('Change it to {0}, or remove the surplus.', found),
  );
  const fix = replacement(t('Set {0} to {1}', 'nMaterials', found), span, String(found));
  // A material that an index asks for has been lost, and the count is right to miss it.
  const isEnough = memberOf(piece, 'faceIndexes').numbers.every((index) => index < Math.max(1, found));
  return [diagnostic('material-count', span, message, isEnough ? [{ ...fix, isSafe: numbers[0] < found }] : [])];
}

export function checkMaterialIndices(part: Subject, mesh: ObjectPiece): Diagnostic[] {
  const size = numberOf(part.piece, 'nMaterials') ?? 0;
  const faces = numberOf(mesh, 'nFaces') ?? 0;
  // A list without materials leaves all faces to the default one.
  const used = size > 0 ? faces : 0;
  const outside = checkIndexRows(
    part,
    { size, amount: amounts.materials, effects: OUT_OF_RANGE },
    'faceIndexes',
    1,
    used,
  );
  return outside.length > 0 ? outside : checkIndexCount(part, faces);
}

function checkIndexCount({ piece, places }: Subject, faces: number): Diagnostic[] {
  const count = memberOf(piece, 'nFaceIndexes');
  const { start, numbers } = memberOf(piece, 'faceIndexes');
  const { length } = numbers;
  if (count.numbers.length === 0 || length === faces || (length === 1 && numbers[0] === 0)) return [];
  const span = places.span(count.start);
  const endOf = (indices: number): number => places.span(start + indices - 1).end;
  const resize = (title: string, isSafe: boolean, filler = 0): Fix => ({
    title,
    isSafe,
    edits: () => {
      const added = `,${filler}`.repeat(Math.max(0, faces - length));
      const text = length === 0 ? `;${added.slice(1)}` : added;
      return [
        { ...span, text: String(faces) },
        { start: endOf(Math.min(faces, length)), end: endOf(length), text },
      ];
    },
  });
  const report = (advice: string, effects: Effects, fix: Fix): Diagnostic[] => {
    const message = sentences(
      t('The mesh has {0}, but {1}.', amounts.faces(faces), amounts.materialIndices(length)),
      advice,
    );
    return [affecting(diagnostic('material-index-count', span, message, [fix]), effects)];
  };
  if (length > faces) return report(t('Remove the surplus.'), TOO_MANY, resize(t('Remove the surplus indices'), false));
  if (length === 1)
    return report(t('Repeat it for each.'), SINGLE, resize(t('Repeat the index for every face'), true, numbers[0]));
  return report(t('Give each face one.'), TOO_FEW, resize(t('Give the other faces material 0'), false));
}
