import { deflateSync } from 'fflate';
import { SIGNATURE, WINDOW } from '../binary/mszip';
import { type Encoding, HEADER_LENGTH, type Header } from '../header';
import { ByteWriter } from './byte-writer';
import { headerText } from './source';

/** The body of an unpacked file behind the header of `encoding`, and compressed if that says so. */
export function stored(file: Uint8Array, header: Header, encoding: Encoding): Uint8Array {
  const body = file.subarray(HEADER_LENGTH);
  const out = new ByteWriter();
  out.bytes(new TextEncoder().encode(headerText(header, encoding)));
  if (encoding === 'txt' || encoding === 'bin') {
    out.bytes(body);
    return out.written;
  }
  out.uint32(file.length);
  for (let at = 0; at < body.length; at += WINDOW) {
    const block = body.subarray(at, at + WINDOW);
    const deflated = deflateSync(block, at > 0 ? { dictionary: body.subarray(at - WINDOW, at) } : {});
    out.uint16(block.length);
    out.uint16(Uint16Array.BYTES_PER_ELEMENT + deflated.length);
    out.uint16(SIGNATURE);
    out.bytes(deflated);
  }
  return out.written;
}
