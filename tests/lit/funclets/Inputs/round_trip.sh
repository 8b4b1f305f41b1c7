#!/bin/bash
# round_trip.sh OUTPUT CLANG_ARGUMENTS...
# Compiles to OUTPUT.direct.ll, and takes that through import, mlir-c-opt and export: unchanged to
# OUTPUT.plain.ll, and through the passes to OUTPUT.passes.ll. Real code must draw no warning from
# the funclet check, and the bundle pass must find nothing to do.
set -euo pipefail
out=$1
shift
clang -S -emit-llvm "$@" -o "$out.direct.ll"
mlir-c-translate --from-llvmir --mlir-print-debuginfo "$out.direct.ll" -o "$out.mlir"
mlir-c-opt --mlir-print-debuginfo --verify-diagnostics "$out.mlir" -o "$out.plain.mlir"
mlir-c-translate --to-llvmir "$out.plain.mlir" -o "$out.plain.ll"
mlir-c-opt --mlir-print-debuginfo --llvm-add-funclet-bundles "$out.mlir" | diff - "$out.plain.mlir"
mlir-c-opt --mlir-print-debuginfo --cse --dce --symbol-dce "$out.mlir" |
  mlir-c-translate --to-llvmir -o "$out.passes.ll"
