import { type Accessor, type Buffer as GltfBuffer, Document, type GLTF, PlatformIO } from '@gltf-transform/core';
import { t } from '../l10n';
import { Notes } from './notes';

type Values = Float32Array<ArrayBuffer> | Uint16Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;

/** A model that cannot be exported at all. The message is for the user. */
export class ExportError extends Error {}

/** Instances and links multiply. Each node, primitive or channel takes some kilobytes while the file is built. */
const MOST_PARTS = 200_000;
const MOST_BYTES = 2 ** 30;

/** The glTF document that is being built, and what there is to say about it. */
export class Output {
  readonly document = new Document();
  readonly notes = new Notes();
  private parts = 0;
  private bytes = 0;

  constructor() {
    this.document.getRoot().getAsset().generator = 'X File Tools';
  }

  accessor(type: GLTF.AccessorType, values: Values): Accessor {
    this.reserveBytes(values.byteLength);
    return this.document.createAccessor().setType(type).setArray(values).setBuffer(this.buffers()[0]);
  }

  reserveParts(count: number): void {
    this.parts += count;
    if (this.parts <= MOST_PARTS) return;
    throw new ExportError(t('The export would pass the limit of {0} nodes, primitives and channels.', MOST_PARTS));
  }

  reserveBytes(count: number): void {
    this.checkRoomFor(count);
    this.bytes += count;
    if (this.buffers().length === 0) this.document.createBuffer();
  }

  checkRoomFor(bytes: number): void {
    if (this.bytes + bytes > MOST_BYTES) throw new ExportError(t('The export would pass the limit of 1 GB.'));
  }

  toBytes(): Promise<Uint8Array> {
    return new MemoryIO().writeBinary(this.document);
  }

  private buffers(): GltfBuffer[] {
    return this.document.getRoot().listBuffers();
  }
}

/** The library's own subclasses reach for the disk or the network. Writing a .glb calls none of these methods. */
class MemoryIO extends PlatformIO {
  protected readURI = unavailable;
  protected resolve = unavailable;
  protected dirname = unavailable;
}

function unavailable(): never {
  throw new Error('The export reads no files.');
}
