import loadWabt from 'wabt';

/** WebAssembly text as a binary module, in base 64. */
export async function assemble(source) {
  const module = (await loadWabt()).parseWat('wasm-source.ts', source);
  module.validate();
  return Buffer.from(module.toBinary({}).buffer).toString('base64');
}
