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
    const code = Uint8Array.from(atob(WASM_CODE), (char) => char.charCodeAt(0));
    const { memory, scan } = new WebAssembly.Instance(new WebAssembly.Module(code)).exports;
    return { tray: new Tray(memory.buffer), scan };
  } catch {
    return undefined;
  }
}
