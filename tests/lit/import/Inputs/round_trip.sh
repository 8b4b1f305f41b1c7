#!/bin/sh
# round_trip.sh INPUT.ll STEM
# Fails unless import says nothing, and export gives the same IR. Leaves STEM.mlir and STEM.back.ll.
set -e
mlir-c-translate --from-llvmir "$1" -o "$2.mlir" 2>&1 | count 0
mlir-c-translate --to-llvmir "$2.mlir" -o "$2.back.ll"
python3 "$(dirname "$0")/same_ir.py" "$1" "$2.back.ll"
