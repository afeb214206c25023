// Installs the npm package outside the checkout, from a tarball and from a git URL, and uses it as its users would.
// It also packages the extension in a fresh clone. The git URL and the clone give what is committed.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { pathToFileURL } from 'node:url';
import { command } from './lib/command.mjs';
import { installDependencies } from './lib/dependencies.mjs';
import { isWindows, npm, run } from './lib/programs.mjs';
import { readJson, root, writeJson } from './lib/project.mjs';

const TSC = path.join(root, 'node_modules/typescript/bin/tsc');
const { name, version } = readJson(path.join(root, 'package.json'));

function pack(folder) {
  npm(['pack', '--loglevel=warn', '--pack-destination', folder]);
  return path.join(folder, `${name}-${version}.tgz`);
}

function install(source, cwd) {
  fs.cpSync(path.join(root, 'test/install'), cwd, { recursive: true });
  fs.cpSync(path.join(root, 'samples'), cwd, { recursive: true });
  writeJson(path.join(cwd, 'package.json'), { private: true });
  npm(['install', '--no-audit', '--no-fund', source], { cwd });
}

function tryCommand(cwd) {
  const program = path.join(cwd, 'node_modules/.bin', isWindows ? 'xfile.cmd' : 'xfile');
  const xfile = (args) => run(program, args, { cwd, stdio: 'pipe', encoding: 'utf8' });
  assert.equal(xfile(['--version']).trim(), version);
  assert.match(xfile(['check', 'robot.x']), /Checked 1 file/);
  xfile(['convert', 'robot.x', 'robot.glb']);
  assert.equal(fs.readFileSync(path.join(cwd, 'robot.glb'), 'latin1').slice(0, 4), 'glTF');
}

/** The programs use the library through `import` and `require`. Compiling them checks them against its declarations. */
function tryLibrary(cwd) {
  run(process.execPath, [TSC, '--project', cwd, '--typeRoots', path.join(root, 'node_modules/@types')]);
  for (const program of ['imports.mjs', 'requires.cjs', 'serves.mjs']) run(process.execPath, [program], { cwd });
}

function packageInClone(cwd) {
  run('git', ['clone', '--quiet', root, cwd]);
  npm(['run', 'package'], { cwd });
  assert.ok(fs.readdirSync(cwd).some((file) => file.endsWith('.vsix')));
}

await command(() => {
  installDependencies();
  const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'xfile-install-'));
  try {
    for (const [way, source] of Object.entries({ tarball: pack(scratch), git: `git+${pathToFileURL(root).href}` })) {
      const project = path.join(scratch, way);
      install(source, project);
      tryCommand(project);
      tryLibrary(project);
      console.log(`Installed from ${way}: the command, the server, the library and its types work.`);
    }
    packageInClone(path.join(scratch, 'clone'));
  } finally {
    fs.rmSync(scratch, { recursive: true, force: true, maxRetries: 5 });
  }
});
