// Members whose numbers nobody can read without a table or a calculator.
import { t } from '../../../core/l10n';

const ELEMENT_TYPES = (
  'FLOAT1 FLOAT2 FLOAT3 FLOAT4 D3DCOLOR UBYTE4 SHORT2 SHORT4 UBYTE4N SHORT2N SHORT4N USHORT2N USHORT4N UDEC3 DEC3N ' +
  'FLOAT16_2 FLOAT16_4'
).split(' ');

const elementUsages = (): string[] => [
  t('position'),
  t('blend weight'),
  t('blend indices'),
  t('normal'),
  t('point size'),
  t('texture coordinate'),
  t('tangent'),
  t('binormal'),
  t('tessellation factor'),
  t('transformed position'),
  t('colour'),
  t('fog'),
  t('depth'),
  t('sample'),
];

/** What the number says, where `member` is one of these, such as "VertexElement.Usage". */
export function decoded(member: string, value: number): string | undefined {
  if (!Number.isInteger(value) || value < 0 || value >= 2 ** 32) return undefined;
  switch (member) {
    case 'VertexElement.Type':
      return named(ELEMENT_TYPES, value);
    case 'VertexElement.Usage':
      return named(elementUsages(), value);
    case 'FVFData.dwFVF':
      return t('In hexadecimal: {0}', hexadecimal(value));
    case 'DeclData.data':
    case 'FVFData.data':
      return t('As a float: {0} · In hexadecimal: {1}', asFloat(value), hexadecimal(value));
    default:
      return undefined;
  }
}

function named(names: readonly string[], value: number): string {
  return value < names.length
    ? t('{0} means **{1}**.', value, names[value])
    : t('{0} means nothing to Direct3D.', value);
}

function hexadecimal(bits: number): string {
  return `0x${bits.toString(16).toUpperCase().padStart(8, '0')}`;
}

function asFloat(bits: number): string {
  const [value] = new Float32Array(Uint32Array.of(bits).buffer);
  return Number.isFinite(value) ? String(Number(value.toPrecision(6))) : t('not a number');
}
