import { t } from '../../l10n';
import { quoted } from '../../wording';
import { decodeDxt, dxtLength, type DxtLevel } from './dxt';
import { BGR, BGRA, lookUp, type Masks, RGB, RGBA, unpack } from './packed';
import { checkLength, checkSize, ImageError, type Pixels, tagAt, viewOf } from './pixels';

const HEADER_LENGTH = 128;
const DX10_HEADER_LENGTH = 148;
const PALETTE_LENGTH = 256 * 4;

const Flag = { AlphaPixels: 0x1, AlphaOnly: 0x2, FourCC: 0x4, Palette: 0x20, Luminance: 0x20000 } as const;

type Encoding = { readonly dxt: DxtLevel } | { readonly bytesPerPixel: number; readonly masks: Masks };

/** The DXGI formats that Direct3D 9 also had, each with its typeless and sRGB twins. */
const DXGI_ENCODINGS: readonly (readonly [formats: readonly number[], Encoding])[] = [
  [[27, 28, 29], { bytesPerPixel: 4, masks: RGBA }],
  [[70, 71, 72], { dxt: 1 }],
  [[73, 74, 75], { dxt: 3 }],
  [[76, 77, 78], { dxt: 5 }],
  [[87, 90, 91], { bytesPerPixel: 4, masks: BGRA }],
  [[88, 92, 93], { bytesPerPixel: 4, masks: BGR }],
];

/** Decodes the first surface, which is the largest mipmap of the first face or slice. */
export function decodeDds(bytes: Uint8Array): Pixels {
  checkLength('DDS', bytes, HEADER_LENGTH);
  const header = viewOf(bytes);
  const size = { width: header.getUint32(16, true), height: header.getUint32(12, true) };
  checkSize('DDS', size);
  const area = size.width * size.height;
  const section = (start: number, length: number): Uint8Array => {
    checkLength('DDS', bytes, start + length);
    return bytes.subarray(start, start + length);
  };

  const flags = header.getUint32(80, true);
  if (flags & Flag.Palette && header.getUint32(88, true) === 8) {
    const masks: Masks = flags & Flag.AlphaPixels ? RGBA : RGB;
    const palette = unpack(section(HEADER_LENGTH, PALETTE_LENGTH), { width: 256, height: 1 }, 4, masks);
    return lookUp(section(HEADER_LENGTH + PALETTE_LENGTH, area), size, 1, palette);
  }

  const start = flags & Flag.FourCC && tagAt(bytes, 84, 4) === 'DX10' ? DX10_HEADER_LENGTH : HEADER_LENGTH;
  const encoding = flags & Flag.FourCC ? namedEncoding(section(0, start)) : maskedEncoding(header, flags);
  if ('dxt' in encoding) return decodeDxt(section(start, dxtLength(size, encoding.dxt)), size, encoding.dxt);
  return unpack(section(start, area * encoding.bytesPerPixel), size, encoding.bytesPerPixel, encoding.masks);
}

function namedEncoding(header: Uint8Array): Encoding {
  const name = tagAt(header, 84, 4);
  if (name === 'DX10') {
    const format = viewOf(header).getUint32(HEADER_LENGTH, true);
    const known = DXGI_ENCODINGS.find(([formats]) => formats.includes(format));
    if (!known) throw unsupported(t('DXGI format {0}', format));
    return known[1];
  }
  const dxt = ([1, 2, 3, 4, 5] as const).find((level) => name === `DXT${level}`);
  if (dxt) return { dxt };
  // In place of a name, floating-point and 64-bit formats have their number.
  throw unsupported(/^\w{4}$/.test(name) ? quoted(name) : t('Direct3D format {0}', viewOf(header).getUint32(84, true)));
}

function maskedEncoding(header: DataView, flags: number): Encoding {
  const [bits, red, green, blue, alphaMask] = [88, 92, 96, 100, 104].map((at) => header.getUint32(at, true));
  if (![8, 16, 24, 32].includes(bits)) throw unsupported(t('{0} bits a pixel', bits));
  const alpha = flags & (Flag.AlphaPixels | Flag.AlphaOnly) ? alphaMask : 0;
  const masks: Masks = flags & Flag.Luminance ? [red, red, red, alpha] : [red, green, blue, alpha];
  if (masks.every((mask) => mask === 0)) {
    throw new ImageError(t('This DDS image is damaged: it does not say which bits are which colour.'));
  }
  return { bytesPerPixel: bits / 8, masks };
}

function unsupported(encoding: string): ImageError {
  return new ImageError(
    t('This DDS image uses {0}, which cannot be shown. Save it as DXT1, DXT5 or 32-bit RGBA.', encoding),
  );
}
