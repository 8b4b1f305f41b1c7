#!/bin/bash
# each_pass.sh INPUT.ll OUTPUT.ll
# Takes LLVM IR through every pass, and runs the export check after each. Functions lose `noinline`,
# by which the sources of the tests keep them apart.
set -euo pipefail
module=$2.mlirbc
sed -E '/^attributes/s/ noinline / cold /' "$1" | mlir-c-translate --from-llvmir -o "$module"
for pass in --canonicalize --inline --sroa --mem2reg --sccp --canonicalize --inline=size-limit=1000 \
  --sroa --mem2reg --sccp --loop-invariant-code-motion --cse --canonicalize --dce --symbol-dce; do
  mlir-c-opt "$pass" --verify-export --emit-bytecode "$module" -o "$module"
done
mlir-c-translate --to-llvmir "$module" -o "$2"
