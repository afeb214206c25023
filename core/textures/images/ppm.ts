// Netpbm's grey (P2, P5) and colour (P3, P6) images, of which the first of each pair is all text.
import { t } from '../../l10n';
import { blankPixels, checkLength, checkSize, ImageError, type Pixels, tagAt } from './pixels';

const [HASH, ZERO, SPACE, LF, CR] = ['#', '0', ' ', '\n', '\r'].map((char) => char.charCodeAt(0));

export function decodePpm(bytes: Uint8Array): Pixels {
  const signature = tagAt(bytes, 0, 2);
  const channels = signature === 'P3' || signature === 'P6' ? 3 : 1;
  const format = channels === 3 ? 'PPM' : 'PGM';
  const reader = new NumberReader(bytes, format);
  const size = { width: reader.decimal(), height: reader.decimal() };
  checkSize(format, size);
  const white = reader.decimal();
  if (white < 1 || white > 0xffff) {
    throw new ImageError(t('This {0} image is damaged: its greatest value is {1}.', format, white));
  }

  const isText = signature === 'P2' || signature === 'P3';
  const bytesPerSample = isText || white > 0xff ? 2 : 1; // Text takes at least a space and a digit.
  const length = size.width * size.height * channels * bytesPerSample;
  if (!isText) reader.endHeader(length);
  checkLength(format, bytes, reader.at + length);
  const sample = (): number => {
    const value = isText ? reader.decimal() : reader.binary(bytesPerSample);
    return Math.round((Math.min(value, white) * 255) / white);
  };

  const pixels = blankPixels(size);
  const { rgba } = pixels;
  for (let at = 0; at < rgba.length; at += 4) {
    rgba[at] = sample();
    rgba[at + 1] = channels === 3 ? sample() : rgba[at];
    rgba[at + 2] = channels === 3 ? sample() : rgba[at];
    rgba[at + 3] = 255;
  }
  return pixels;
}

class NumberReader {
  at = 2;

  constructor(
    private readonly bytes: Uint8Array,
    private readonly format: string,
  ) {}

  decimal(): number {
    const { bytes } = this;
    this.skipSpace();
    checkLength(this.format, bytes, this.at + 1);
    const start = this.at;
    let value = 0;
    while (bytes[this.at] >= ZERO && bytes[this.at] <= ZERO + 9) value = value * 10 + bytes[this.at++] - ZERO;
    if (this.at === start) {
      throw new ImageError(t('This {0} image is damaged: a number is missing at byte {1}.', this.format, start));
    }
    return value;
  }

  binary(length: number): number {
    const first = this.bytes[this.at++];
    return length === 1 ? first : first * 256 + this.bytes[this.at++];
  }

  /** One byte of white space ends the header, though Windows programs write two. */
  endHeader(dataLength: number): void {
    const { bytes, at } = this;
    this.at += bytes[at] === CR && bytes[at + 1] === LF && bytes.length >= at + 2 + dataLength ? 2 : 1;
  }

  private skipSpace(): void {
    for (let isComment = false; this.at < this.bytes.length; this.at++) {
      const byte = this.bytes[this.at];
      if (byte === HASH) isComment = true;
      else if (byte === LF || byte === CR) isComment = false;
      else if (byte > SPACE && !isComment) return;
    }
  }
}
