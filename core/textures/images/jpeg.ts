import { t } from '../../l10n';
import { checkLength, ImageError, type Size, viewOf } from './pixels';

const Marker = { Exif: 0xe1, Comment: 0xfe, Scan: 0xda } as const;
/** Of the markers from C0 to CF, all others start a frame. */
const TABLE_MARKERS = [0xc4, 0xc8, 0xcc];

/** The image's size, and a copy without Exif data: a browser would rotate by it, which Direct3D does not. */
export function inspectJpeg(original: Uint8Array): { size: Size; bytes: Uint8Array } {
  const bytes = new Uint8Array(original);
  const view = viewOf(bytes);
  let size: Size | undefined;
  for (let at = 2; ;) {
    checkLength('JPEG', bytes, at + 9);
    const marker = bytes[at + 1];
    // Decoders skip padding and rubbish between segments.
    if (bytes[at] !== 0xff || marker === 0xff || marker === 0) {
      at++;
      continue;
    }
    if (marker === Marker.Scan) break;
    if (marker === Marker.Exif) bytes[at + 1] = Marker.Comment;
    if (marker >> 4 === 0xc && !TABLE_MARKERS.includes(marker)) {
      size ??= { width: view.getUint16(at + 7), height: view.getUint16(at + 5) };
    }
    at += 2 + view.getUint16(at + 2);
  }
  if (!size) throw new ImageError(t('This JPEG image is damaged: it does not give its size.'));
  return { size, bytes };
}
