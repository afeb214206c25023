// Stands in for fflate in the command. It fills large tables as it loads, which only a compressed model needs.
for (const name of ['Inflate', 'inflateSync', 'deflateSync']) {
  // Its version for Node loads worker threads, which we do not use.
  Object.defineProperty(exports, name, { enumerable: true, get: () => require('fflate/browser')[name] });
}
