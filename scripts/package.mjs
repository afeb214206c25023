// Builds the extension and leaves it in the root as the only .vsix.
import fs from 'node:fs';
import path from 'node:path';
import { command } from './lib/command.mjs';
import { run } from './lib/programs.mjs';
import { packagedExtension, root, vsixFiles } from './lib/project.mjs';

const MOST_BYTES = 1_500_000;

await command(async () => {
  run(process.execPath, [path.join(root, 'scripts/build.mjs')]);
  for (const file of vsixFiles()) fs.rmSync(file);
  const { createVSIX } = await import('@vscode/vsce'); // On a fresh clone the build has only just installed it.
  await createVSIX({
    cwd: root,
    dependencies: false, // They are bundled.
    // With no repository to point the README's links at, they stay relative and docs/ ships beside it.
    // Markdown preview follows them; VS Code's extension page shows only https images.
    allowMissingRepository: true,
    rewriteRelativeLinks: false,
  });
  const { size } = fs.statSync(packagedExtension());
  if (size >= MOST_BYTES) throw new Error(`The .vsix has ${size} bytes, and has to stay under ${MOST_BYTES}.`);
});
