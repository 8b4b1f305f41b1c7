#!/bin/bash
# optimize.sh OUTPUT CLANG_ARGUMENTS...
# Compiles to OUTPUT.direct.ll, with every variable in memory, and takes that through the passes to
# OUTPUT.ll. Fewer allocas must be left.
set -euo pipefail
out=$1
shift
clang -O1 -Xclang -disable-llvm-passes -S -emit-llvm "$@" -o "$out.direct.ll"
mlir-c-translate --from-llvmir --mlir-print-debuginfo "$out.direct.ll" |
  mlir-c-opt --mlir-print-debuginfo --sroa --mem2reg --verify-export |
  mlir-c-translate --to-llvmir -o "$out.ll"
opt -passes=verify -disable-output "$out.ll"
(($(grep -c ' = alloca' "$out.ll") < $(grep -c ' = alloca' "$out.direct.ll")))
