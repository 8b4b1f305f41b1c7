#!/bin/bash
# Checks that a file prints as MLIR prints it, in both forms, and that each form reads back.
set -euo pipefail
custom=$(mlir-opt "$1")
generic=$(mlir-opt --mlir-print-op-generic "$1")
diff <(echo "$custom") <(mlir-c-opt "$1" | sed '$d')
diff <(echo "$generic") <(mlir-c-opt --mlir-print-op-generic "$1" | sed '$d')
diff <(echo "$custom") <(echo "$generic" | mlir-c-opt | sed '$d')
diff <(echo "$generic") <(echo "$custom" | mlir-c-opt --mlir-print-op-generic | sed '$d')
