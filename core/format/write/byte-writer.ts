import { t } from '../../l10n';
import { MOST_BYTES } from '../limits';
import { ConversionError } from './remarks';

const INITIAL_CAPACITY = 256;

/** What could not be read again is not written. */
export function refuseOversize(length: number): void {
  if (length <= MOST_BYTES) return;
  const message = t('The result would be larger than the limit of {0} MB unpacked.', MOST_BYTES / 2 ** 20);
  throw new ConversionError({ message });
}

/** A buffer that grows. Numbers are little-endian. */
export class ByteWriter {
  private buffer = new Uint8Array(INITIAL_CAPACITY);
  private view = new DataView(this.buffer.buffer);
  private length = 0;

  get written(): Uint8Array {
    return this.buffer.subarray(0, this.length);
  }

  bytes(bytes: ArrayLike<number>): void {
    const at = this.claim(bytes.length);
    this.buffer.set(bytes, at);
  }

  uint16(value: number): void {
    const at = this.claim(2);
    this.view.setUint16(at, value, true);
  }

  uint32(value: number): void {
    const at = this.claim(4);
    this.view.setUint32(at, value, true);
  }

  float(value: number, bits: 32 | 64): void {
    const at = this.claim(bits / 8);
    if (bits === 32) this.view.setFloat32(at, value, true);
    else this.view.setFloat64(at, value, true);
  }

  private claim(size: number): number {
    const at = this.length;
    this.length += size;
    refuseOversize(this.length);
    if (this.length > this.buffer.length) {
      const grown = new Uint8Array(Math.max(this.length, 2 * this.buffer.length));
      grown.set(this.buffer);
      [this.buffer, this.view] = [grown, new DataView(grown.buffer)];
    }
    return at;
  }
}
