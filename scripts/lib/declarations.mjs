import fs from 'node:fs';
import path from 'node:path';
import { root } from './project.mjs';

const SOURCE = path.join(root, 'core');
const TARGET = path.join(root, 'dist/types');

/** Writes the declarations of the library's entry, and of only those modules that they import in turn. */
export async function writeDeclarations() {
  const { default: ts } = await import('typescript');
  const { config } = ts.readConfigFile(path.join(root, 'tsconfig.json'), ts.sys.readFile);
  const { options } = ts.convertCompilerOptionsFromJson(config.compilerOptions, root);
  const files = new Set([path.join(SOURCE, 'index.ts')]);
  const emitting = { noEmit: false, declaration: true, emitDeclarationOnly: true, rootDir: SOURCE, outDir: TARGET };
  const program = ts.createProgram([...files], { ...options, ...emitting });
  fs.rmSync(TARGET, { recursive: true, force: true });
  for (const file of files) {
    const { emitSkipped } = program.emit(program.getSourceFile(file), (output, text) => {
      ts.sys.writeFile(output, text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (!fileName.startsWith('.')) throw new Error(`The library's types must not need ${fileName}: see ${file}`);
        files.add(path.resolve(path.dirname(file), `${fileName}.ts`));
      }
    });
    if (emitSkipped) throw new Error(`${file} has no declarations. Run "npm run typecheck".`);
  }
  // TypeScript tells an ES module by the name of its declarations.
  fs.writeFileSync(path.join(TARGET, 'index.d.mts'), "export * from './index.js';\n");
}
