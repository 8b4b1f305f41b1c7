#!/bin/sh
# Compiles a toy program, runs it natively or under Wine, and compares what it prints.
#
#   run.sh linux|windows PROGRAM.mlir EXPECTED
#
# toyc and LLVM's tools must be on PATH. It works in the current folder, where it also makes
# Wine's prefix unless WINEPREFIX names one. It exits with 77 for want of a tool.
set -eu
target=$1 program=$2 expected=$3
here=$(dirname "$0")
out=$(basename "$program" .mlir)-$target

need() {
  for tool; do
    command -v "$tool" >/dev/null || { echo "skipping the $target run: no $tool"; exit 77; }
  done
}

if [ "$target" = linux ]; then
  need clang
  toyc "$(clang -dumpmachine)" "$program" >"$out.ll"
  clang --driver-mode=g++ -O2 -Wno-override-module "$out.ll" "$here/../runtime.cpp" -o "$out"
  "./$out" >"$out.txt"
else
  wine=$(PATH=$PATH:/usr/lib/wine command -v wine64) || wine=wine
  need clang lld-link llvm-dlltool "$wine"
  toyc x86_64-pc-windows-msvc "$program" >"$out.ll"
  llvm-dlltool -m i386:x86-64 -d "$here/msvcrt.exports" -l "$out-msvcrt.lib"
  clang --target=x86_64-pc-windows-msvc -O2 -Wno-override-module -nostdlib -fuse-ld=lld \
    -Wl,/nodefaultlib,/subsystem:console "$out.ll" "$here/../runtime.cpp" "$here/no_sdk.c" \
    "$out-msvcrt.lib" -o "$out.exe"
  # Wine's background processes would hold a pipe open, so all output goes to files.
  WINEPREFIX=${WINEPREFIX:-$PWD/wine} WINEDEBUG=-all DISPLAY='' \
    WINEDLLOVERRIDES='mscoree=;mshtml=;winedbg.exe=;winemenubuilder.exe=' \
    "$wine" "$out.exe" >"$out.txt" 2>"$out.log" </dev/null || { cat "$out.log"; exit 1; }
fi
tr -d '\r' <"$out.txt" | diff "$expected" -
