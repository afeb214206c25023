// Weighs the process that it is in, whenever a file asks it to. That works in an extension host, and on any system.
const fs = require('node:fs');
const v8 = require('node:v8');
const vm = require('node:vm');

exports.activate = () => {
  const file = process.env.XFILE_BENCH_SCALES;
  v8.setFlagsFromString('--expose-gc');
  const collect = vm.runInNewContext('gc');
  setInterval(() => {
    if (!fs.existsSync(`${file}.asked`)) return;
    collect();
    collect();
    const { heapUsed, external } = process.memoryUsage();
    fs.writeFileSync(file, String((heapUsed + external) / 1e6));
    fs.rmSync(`${file}.asked`);
  }, 50).unref();
};
