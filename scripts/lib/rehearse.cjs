// Has the program in the first file check the samples, and saves the bytecode that V8 has made by then in the second.
const fs = require('node:fs');
const path = require('node:path');
const { Script } = require('node:vm');

const [file, bytecode] = process.argv.slice(2);
const script = new Script(fs.readFileSync(file, 'utf8'), { filename: file });
process.on('exit', () => fs.writeFileSync(bytecode, script.createCachedData()));

// Bytecode is only accepted under the flags that it was saved with, and the launcher starts without any.
require('node:v8').setFlagsFromString = () => {};
process.argv.splice(1, Infinity, file, 'check', 'samples');
script.runInThisContext()(require, file, path.dirname(file));
