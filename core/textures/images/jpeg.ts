import { t } from '../../l10n';
import { checkLength, ImageError, type Size, undecodable, viewOf } from './pixels';

const Marker = { FirstFrame: 0xc0, Exif: 0xe1, Comment: 0xfe, Scan: 0xda } as const;
/** Of the markers from C0 to CF, all others start a frame. */
const TABLE_MARKERS = [0xc4, 0xc8, 0xcc];
const FRAME_HEADER_LENGTH = 10;
const BYTES_PER_CHANNEL = 3;

interface Jpeg {
  readonly size: Size;
  readonly channels: number;
  readonly bytes: Uint8Array;
}

/**
 * The image's size, and a copy without Exif data, by which a browser would rotate it and Direct3D does not. The copy
 * also lacks any rubbish between segments, which not every decoder skips.
 */
export function inspectJpeg(original: Uint8Array): Jpeg {
  const bytes = new Uint8Array(original);
  const view = viewOf(bytes);
  let frame: Omit<Jpeg, 'bytes'> | undefined;
  let [at, kept] = [2, 2];
  for (;;) {
    checkLength('JPEG', bytes, at + FRAME_HEADER_LENGTH);
    const marker = bytes[at + 1];
    if (bytes[at] !== 0xff || !startsSegment(marker)) {
      at++;
      continue;
    }
    if (marker === Marker.Scan) break;
    if (marker === Marker.Exif) bytes[at + 1] = Marker.Comment;
    const length = 2 + view.getUint16(at + 2);
    if (marker >> 4 === 0xc && !TABLE_MARKERS.includes(marker)) {
      const channels = bytes[at + 9];
      if (channels === 0 || length !== FRAME_HEADER_LENGTH + channels * BYTES_PER_CHANNEL) throw undecodable('JPEG');
      frame ??= { size: { width: view.getUint16(at + 7), height: view.getUint16(at + 5) }, channels };
    }
    if (length >= 4) {
      bytes.copyWithin(kept, at, at + length);
      kept += length;
    }
    at += length;
  }
  if (!frame) throw new ImageError(t('This JPEG image is damaged: it does not give its size.'));
  return { ...frame, bytes: bytes.copyWithin(kept, at).subarray(0, bytes.length - (at - kept)) };
}

/** The markers from D0 to D9 have no length, and FF is padding. */
function startsSegment(marker: number): boolean {
  return marker >= Marker.FirstFrame && marker < 0xff && (marker < 0xd0 || marker >= Marker.Scan);
}
