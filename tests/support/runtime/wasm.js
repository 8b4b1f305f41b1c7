// Runs a WebAssembly test program, and gives it a printf that knows %d and %s.
'use strict';
const fs = require('fs');

function readString(address) {
  const bytes = Buffer.from(program.exports.memory.buffer);
  return bytes.toString('utf8', address, bytes.indexOf(0, address));
}

function print(format, next) {
  const memory = new DataView(program.exports.memory.buffer);
  fs.writeSync(1, readString(format).replace(/%[ds]/g, (conversion) => {
    const value = memory.getInt32(next, true);
    next += 4;
    return conversion === '%s' ? readString(value) : value;
  }));
}

const code = new WebAssembly.Module(fs.readFileSync(process.argv[2]));
const program = new WebAssembly.Instance(code, {env: {print}});
process.exitCode = program.exports.run();
