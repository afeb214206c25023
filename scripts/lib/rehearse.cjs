// Loaded before the command, this saves the bytecode that V8 has made of it by the time that it ends.
const fs = require('node:fs');
const path = require('node:path');
const v8 = require('node:v8');

// Bytecode is only accepted under the flags that it was saved with, and the launcher starts without any.
v8.setFlagsFromString = () => {};

process.on('exit', () => {
  const { script, bytecodeFile } = require(process.argv[1]);
  fs.mkdirSync(path.dirname(bytecodeFile), { recursive: true });
  fs.writeFileSync(bytecodeFile, script.createCachedData());
});
