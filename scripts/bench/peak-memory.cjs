// Loaded into a process, this prints its peak memory in kilobytes as it ends.
const fs = require('node:fs');

process.on('exit', () => {
  // On Linux, maxRSS is at least what the parent had when it started this process.
  const status = process.platform === 'linux' ? fs.readFileSync('/proc/self/status', 'utf8') : '';
  console.error(/VmHWM:\s*(\d+)/.exec(status)?.[1] ?? process.resourceUsage().maxRSS);
});
