import { inflateRawSync } from 'node:zlib';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { findingsOf } from '../../../../core/checks/check';
import { floatOf } from '../../../../core/checks/values/retype';
import { readBytes } from '../../../../core/format/bytes';
import { CodePage } from '../../../../core/format/write/code-page';
import { convertBytes } from '../../../../core/format/write/convert';
import { bytesAfterEditing, textForEditing } from '../../../../core/format/write/editing';
import { binaryFile, CLOSE, dwords, floats, integers, name, OPEN, string, token } from '../write-binary';

const RUNS = { seed: 7, numRuns: 150 };
const codePages = fc.constantFrom('utf8', 'shiftjis', 'gbk', 'cp949', 'windows1252', 'big5', 'windows1251');
const dword = fc.integer({ min: 0, max: 2 ** 32 - 1 });
const guid = fc.uint8Array({ minLength: 16, maxLength: 16 }).map((bytes) => Buffer.concat([token(5), bytes]));
const maybe = (part) => fc.option(part, { nil: Buffer.alloc(0) });
const bytesOf = (byte) => fc.array(byte, { maxLength: 12 }).map((bytes) => Uint8Array.from(bytes));

/** Lead bytes and backslashes are frequent, so that they meet. */
const tricky = (...more: number[]) =>
  fc.oneof(fc.constantFrom(0x95, 0x83, 0xed, 0x5c, 0x61, ...more), fc.integer({ min: 0x80, max: 0xff }));

const fitForText = {
  name: fc.stringMatching(/^(?:n[\w-]{0,8})?$/),
  string: bytesOf(tricky(0x7b, 0x7d, 0x3b, 0x23, 0x2f, 0x20, 0x6e)),
};
const anything = bytesOf(fc.oneof(tricky(0x22, 0x3b, 0x7b, 0x20, 0x0a, 0x2f), fc.integer({ min: 1, max: 0x7f })));

/** Binary files, put together token by token, with a template of their own and an undeclared one. */
function files(texts: typeof fitForText) {
  return fc.constantFrom(32, 64).chain((bits) => {
    const float = (bits === 32 ? dword.map(floatOf) : fc.double()).filter(Number.isFinite);
    const list = (length: number) => fc.array(float, { minLength: length, maxLength: length });
    const object = (type: string, body) =>
      fc.tuple(texts.name, maybe(guid), body).map(([n, id, parts]) => [name(type), name(n), OPEN, id, ...parts, CLOSE]);
    const size = (inside: Buffer) => Buffer.concat([token(14), inside, token(15)]);
    const declaration = fc
      .tuple(guid, maybe(guid), fc.nat(2))
      .map(([id, childId, restriction]) => [
        ...[token(31), name('Grid'), OPEN, id, token(47), name('shift'), token(20, 40), name('rows'), token(20)],
        ...[token(52, 42), name('cells'), size(Buffer.concat([token(3), dwords([2])])), size(name('rows'))],
        ...[size(Buffer.concat([token(3), dwords([1])])), token(20, 49), name('label'), token(20)],
        ...[[], [size(token(18, 18, 18))], [size(Buffer.concat([name('Frame'), childId, name('Mesh')]))]][restriction],
        CLOSE,
      ]);
    const grid = fc
      .nat(3)
      .chain((rows) => fc.tuple(dword, list(2 * rows), texts.string))
      .map(([shift, cells, label]) => [
        integers([shift, cells.length / 2]),
        ...(cells.length > 0 ? [floats(cells, bits)] : []),
        string(label),
      ]);
    const leaf = fc.oneof(
      object('Grid', grid),
      object(
        'FrameTransformMatrix',
        list(16).map((values) => [floats(values, bits)]),
      ),
      object(
        'Mesh',
        list(9).map((values) => [integers([3]), floats(values, bits), integers([1, 3, 0, 1, 2])]),
      ),
      object(
        'FVFData',
        fc.array(dword).map((data) => [integers([0x100, data.length, ...data])]),
      ),
      object(
        'Unheard',
        fc.tuple(dword, list(2), texts.string).map(([a, b, c]) => [integers([a]), floats(b, bits), string(c)]),
      ),
      fc.tuple(texts.name, guid).map(([target, id]) => [OPEN, name(target), id, CLOSE]),
    );
    const frame = object(
      'Frame',
      fc.array(leaf, { maxLength: 4 }).map((leaves) => leaves.flat()),
    );
    return fc.tuple(declaration, fc.array(frame, { maxLength: 3 })).map((parts) => binaryFile(parts.flat(2), bits));
  });
}

const hex = (bytes: Uint8Array) => Buffer.from(bytes).toString('hex');

it('gives the very bytes of a binary file again, by any way through the encodings', async () => {
  const ways = fc.array(fc.constantFrom('txt', 'bin', 'tzip', 'bzip'), { maxLength: 3 });
  const check = async (file, way, encoding) => {
    let bytes = file;
    for (const to of ['txt', ...way, 'bin']) ({ bytes } = await convertBytes(bytes, to, { encoding }));
    expect(hex(bytes)).toBe(hex(file));
  };
  await fc.assert(fc.asyncProperty(files(fitForText), ways, fc.option(codePages, { nil: undefined }), check), RUNS);
}, 60_000);

it('writes text without a finding about separators or the form of numbers', async () => {
  const check = async (file) => {
    const codes = findingsOf(readBytes((await convertBytes(file, 'txt')).bytes)).map(({ code }) => code);
    expect(codes.filter((code) => /^separator|^number-(?!out)|-as-|comma/.test(code))).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(files(fitForText), check), RUNS);
}, 60_000);

it('refuses a name or a string that it cannot give back', async () => {
  const check = async (file) => {
    const text = await convertBytes(file, 'txt', { encoding: 'shiftjis' }).catch((error) => error);
    if (text instanceof Error) expect(text.message).toMatch(/Text cannot hold the (?:name|string)/);
    else expect(hex((await convertBytes(text.bytes, 'bin', { encoding: 'shiftjis' })).bytes)).toBe(hex(file));
  };
  await fc.assert(fc.asyncProperty(files({ name: anything, string: anything }), check), RUNS);
}, 60_000);

it('saves the text for an editor as the file that it was made from, whatever is in its names and strings', () => {
  const check = (file, encoding) => {
    const { text, storage } = textForEditing(file, { encoding });
    expect(hex(bytesAfterEditing(text.replaceAll('\n', '\r\n'), storage).bytes)).toBe(hex(file));
  };
  fc.assert(fc.property(files({ name: anything, string: anything }), codePages, check), RUNS);
}, 60_000);

it('turns any bytes into text and back, in any code page', () => {
  const check = (bytes, encoding) => {
    const codePage = new CodePage(encoding);
    expect(hex(codePage.encode(codePage.decode(bytes)))).toBe(hex(bytes));
  };
  fc.assert(fc.property(fc.uint8Array({ maxLength: 200, size: 'max' }), codePages, check), RUNS);
}, 60_000);

it('packs blocks that zlib unpacks, and that assimp has room for even if they do not shrink', async () => {
  let state = 1;
  const noise = Array.from({ length: 20_000 }, () => (state = (Math.imul(state, 1664525) + 1013904223) >>> 0));
  const file = binaryFile([
    name('Noise'),
    OPEN,
    integers([...noise, ...noise.slice(-5000), ...Array(9000).fill(7)]),
    CLOSE,
  ]);
  const packed = Buffer.from((await convertBytes(file, 'bzip')).bytes);
  let body = Buffer.alloc(0);
  for (let at = 20; at < packed.length; at += 4 + packed.readUint16LE(at + 2)) {
    expect(packed.readUint16LE(at + 2)).toBeLessThan(32786);
    const data = packed.subarray(at + 6, at + 4 + packed.readUint16LE(at + 2));
    body = Buffer.concat([body, inflateRawSync(data, at > 20 ? { dictionary: body.subarray(-32768) } : {})]);
  }
  expect([packed.readUint32LE(16), body.equals(file.subarray(16))]).toEqual([file.length, true]);
});
