// Loads and activates the extension with a stand-in for VS Code in which nothing is open, and prints what that cost.
const fs = require('node:fs');
const Module = require('node:module');

const KNOWN = {
  textDocuments: [],
  visibleTextEditors: [],
  all: [],
  activeTextEditor: undefined,
  bundle: undefined,
  then: undefined,
  [Symbol.iterator]: () => [].values(),
  [Symbol.toPrimitive]: () => '',
};

/** Can be called, constructed or asked for any member, and gives another like it. */
function anything() {
  return new Proxy(function () {}, {
    get(target, name) {
      if (name === 'prototype') return target.prototype;
      return name in KNOWN ? KNOWN[name] : anything();
    },
    set: () => true,
    apply: anything,
    construct: anything,
  });
}

function heap() {
  globalThis.gc();
  return process.memoryUsage().heapUsed;
}

const declarations = fs.readFileSync(require.resolve('@types/vscode/index.d.ts'), 'utf8');
const names = declarations.match(/(?<=export (class|namespace|enum|const) )\w+/g);
const vscode = Object.fromEntries(names.map((name) => [name, anything()]));
const load = Module._load;
Module._load = (name, ...rest) => (name === 'vscode' ? vscode : load(name, ...rest));

const before = heap();
const start = process.cpuUsage();
require('../../../dist/client.js').activate(anything());
const { user, system } = process.cpuUsage(start);
console.log(JSON.stringify({ milliseconds: (user + system) / 1000, megabytes: (heap() - before) / 1e6 }));
process.exit();
