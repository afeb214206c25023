// The command, on the scales.
require('./scales/extension.cjs').activate();
require('../../../dist/xfile.js');
