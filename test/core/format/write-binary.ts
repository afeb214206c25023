// Binary and compressed files put together token by token, so that they can be as odd or as broken as a test needs.
import { deflateRawSync } from 'node:zlib';
import type { XDocument } from '../../../core/format/document';
import type { ObjectPiece } from '../../../core/format/piece';
import type { Template } from '../../../core/format/template';
import { ValuePlaces } from '../../../core/format/value-places';

const BLOCK_SIZE = 32768;

export const token = (...kinds: number[]): Buffer => Buffer.from(Uint16Array.from(kinds).buffer);
export const dwords = (values: number[]): Buffer => Buffer.from(Uint32Array.from(values).buffer);
export const OPEN = token(10);
export const CLOSE = token(11);

function record(kind: number, count: number, data: Uint8Array): Buffer {
  return Buffer.concat([token(kind), dwords([count]), data]);
}

export function name(text: string | Uint8Array): Buffer {
  return text.length > 0 ? record(1, Buffer.from(text).length, Buffer.from(text)) : Buffer.alloc(0);
}

export function string(text: string | Uint8Array): Buffer {
  return Buffer.concat([record(2, Buffer.from(text).length, Buffer.from(text)), token(20)]);
}

export function integers(values: number[]): Buffer {
  return record(6, values.length, dwords(values));
}

export function floats(values: number[], bits = 32): Buffer {
  return record(7, values.length, Buffer.from((bits === 32 ? Float32Array : Float64Array).from(values).buffer));
}

export function binaryFile(parts: Uint8Array[], bits = 32): Buffer {
  return Buffer.concat([Buffer.from(`xof 0303bin 00${bits}`), ...parts]);
}

/** A text document as `bin`, with the errors that the real writer refuses. */
export function toBinary({ pieces }: XDocument, bits = 32): Buffer {
  const parts = pieces.flatMap((piece) => {
    if (piece.kind === 'object') return [name(piece.type), name(piece.name), OPEN, ...valuesOf(piece, bits)];
    if (piece.kind === 'reference') return [OPEN, name(piece.name), CLOSE];
    if (piece.kind === 'template' && piece.template) return declarationOf(piece.template);
    return piece.kind === 'close' ? [CLOSE] : [];
  });
  return binaryFile(parts, bits);
}

function valuesOf(piece: ObjectPiece, bits: number): Buffer[] {
  const places = new ValuePlaces(piece);
  const runs: { kind: string; values: number[] }[] = [];
  for (const [index, value] of piece.values.numbers.entries()) {
    const kind = /^"|\./.exec(places.text(places.span(index)))?.[0] ?? 'integer';
    if (runs.at(-1)?.kind !== kind) runs.push({ kind, values: [] });
    runs[runs.length - 1].values.push(value);
  }
  return runs.flatMap(({ kind, values }) => {
    if (kind === '"') return values.map((index) => string(piece.values.strings[index] ?? ''));
    return kind === '.' ? floats(values, bits) : integers(values);
  });
}

function declarationOf(template: Template): Buffer[] {
  const members = template.members.flatMap((member) => {
    const type = { WORD: token(40), DWORD: token(41), FLOAT: token(42) }[member.type.name] ?? name(member.type.name);
    if (!member.isArray) return [type, name(member.name), token(20)];
    const sizes = member.countedBy.map((index) => name(template.members[index].name));
    if (member.fixedLength !== 1) sizes.push(Buffer.concat([token(3), dwords([member.fixedLength])]));
    return [token(52), type, name(member.name), ...sizes.flatMap((size) => [token(14), size, token(15)]), token(20)];
  });
  const guid = Buffer.concat([token(5), Buffer.alloc(16, 1)]);
  return [token(31), name(template.name), OPEN, guid, ...members, token(14, 18, 18, 18, 15), CLOSE];
}

export function compressedBlock(data: Uint8Array, dictionary?: Uint8Array): Buffer {
  const deflated = deflateRawSync(data, { dictionary });
  return Buffer.concat([token(data.length, deflated.length + 2), Buffer.from('CK'), deflated]);
}

/** A `txt` file as `tzip`, or a `bin` file as `bzip`. */
export function compress(file: Uint8Array, blockSize = BLOCK_SIZE): Buffer {
  const header = Buffer.from(file.subarray(0, 16)).toString('latin1').replace('txt ', 'tzip').replace('bin ', 'bzip');
  const body = file.subarray(16);
  const parts = [Buffer.from(header, 'latin1'), dwords([file.length])];
  for (let at = 0; at < body.length; at += blockSize) {
    const before = at > 0 ? body.subarray(Math.max(0, at - BLOCK_SIZE), at) : undefined;
    parts.push(compressedBlock(body.subarray(at, at + blockSize), before));
  }
  return Buffer.concat(parts);
}
