import { memberOf } from '../../../core/format/members';
import type { ObjectPiece } from '../../../core/format/piece';
import { writtenNumbers } from '../../../core/format/written-values';
import { t } from '../../../core/l10n';
import { KEY_TYPES, type KeyType } from '../../../core/scene/keys';
import { codeBlock, markedIf, paragraphs } from './markdown';
import { storageNote } from './rotation';

const DOCUMENTED_MATRIX_TYPE = 3;

interface Layout {
  readonly label: string;
  readonly values: string;
  readonly example: string;
  /** What the example does. */
  readonly effect: string;
}

const LAYOUTS: Record<KeyType['name'], () => Layout> = {
  rotation: () => ({
    label: t('rotation'),
    values: 'w, x, y, z',
    example: '10; 4; 0.707107, 0.0, -0.707107, 0.0;;,',
    effect: t('90° about Y'),
  }),
  scale: () => ({
    label: t('scale'),
    values: 'x, y, z',
    example: '10; 3; 1.0, 2.0, 1.0;;,',
    effect: t('twice as tall'),
  }),
  translation: () => ({
    label: t('translation'),
    values: 'x, y, z',
    example: '10; 3; 0.0, 5.0, 0.0;;,',
    effect: t('5 above the parent frame'),
  }),
  matrix: () => ({
    label: t('matrix'),
    values: t('X axis, Y axis, Z axis, translation'),
    example: '10; 16; 1.0,0.0,0.0,0.0, 0.0,1.0,0.0,0.0,\n        0.0,0.0,1.0,0.0, 0.0,5.0,0.0,1.0;;,',
    effect: t('5 up'),
  }),
};

/** The name of a key type in the user's language. */
export function labelOf({ name }: KeyType): string {
  return LAYOUTS[name]().label;
}

/** The `keyType` of an AnimationKey; NaN if it is missing or no number. */
export function keyTypeOf(piece: ObjectPiece): number {
  const { start, numbers } = memberOf(piece, 'keyType');
  return writtenNumbers(piece, start, Math.min(1, numbers.length)).at(0) ?? NaN;
}

/** The table of key types with `keyType` marked, and how a key of that type is written. */
export function describeKeyTypes(keyType: number): string {
  const type = KEY_TYPES.find((_, index) => index === keyType);
  return paragraphs(
    t('**AnimationKey**: Keys that move one frame. It holds `keyType`, `nKeys`, then the keys.'),
    table(keyType),
    type ? layout(type) : t('Set `keyType` to 0, 1, 2 or 4.'),
    type?.name === 'rotation' && storageNote(),
  );
}

function table(keyType: number): string {
  const rows = KEY_TYPES.map(({ name, size }, index) => {
    const values = index === DOCUMENTED_MATRIX_TYPE ? t('Direct3D drops this type. Use 4.') : LAYOUTS[name]().values;
    return `| ${markedIf(index === keyType, `${index} ${LAYOUTS[name]().label}`)} | ${size} | ${values} |`;
  });
  return [`| ${t('Type')} | ${t('Count')} | ${t('Values')} |`, '|:--|:-:|:--|', ...rows].join('\n');
}

function layout({ name, size }: KeyType): string {
  const { values, example, effect } = LAYOUTS[name]();
  return codeBlock('xfile', [`// ${t('time')}; ${size}; ${values};;`, `${example} // ${effect}`]);
}
