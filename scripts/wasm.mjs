// Assembles the loop over numbers. The result is committed, so that core can be imported without a build.
import fs from 'node:fs';
import path from 'node:path';
import { root } from './lib/project.mjs';
import { importSource } from './lib/source.mjs';
import { assemble } from './lib/wasm.mjs';

const FOLDER = 'core/format/text/numbers';

const { WASM_SOURCE } = await importSource(`${FOLDER}/wasm-source.ts`);
fs.writeFileSync(
  path.join(root, FOLDER, 'wasm-code.ts'),
  `// Made from wasm-source.ts by "npm run wasm".\nexport const WASM_CODE =\n  '${await assemble(WASM_SOURCE)}';\n`,
);
