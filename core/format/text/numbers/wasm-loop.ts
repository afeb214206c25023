import { fromBase64 } from '../../../base64';
import { type NumberLoop, Tray } from './tray';
import { WASM_CODE } from './wasm-code';

/** TypeScript only has these types among those of the DOM. */
declare const WebAssembly: {
  Module: new (code: Uint8Array) => object;
  Instance: new (module: object) => { exports: { memory: { buffer: ArrayBuffer }; scan: NumberLoop['scan'] } };
};

/** None where there is no WebAssembly, or a content security policy forbids it. */
export function createWasmLoop(): NumberLoop | undefined {
  try {
    const { memory, scan } = new WebAssembly.Instance(new WebAssembly.Module(fromBase64(WASM_CODE))).exports;
    return { tray: new Tray(memory.buffer), scan };
  } catch {
    return undefined;
  }
}
