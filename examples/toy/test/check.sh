#!/bin/sh
# The toy's tests. `check.sh NAME ARGUMENT...` runs the function check_NAME.
#
# toyc, toy-opt and LLVM's tools must be on PATH. It exits with 77 for want of a tool.
set -eu
here=$(cd "$(dirname "$0")" && pwd)
shop=$here/../shop.toy
# This links and runs a program for Windows or WebAssembly, with no SDK.
run_target=$here/../../../tests/support/run_target.py
PATH=$PATH:/usr/lib/wine
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"

need() {
  for tool; do
    command -v "$tool" >/dev/null || { echo "skipped: there is no $tool"; exit 77; }
  done
}

# has FILE TEXT
has() {
  grep -qF -- "$2" "$1" || { echo "expected '$2' in:"; cat "$1"; exit 1; }
}

# refuses TEXT ARGUMENT...: toyc reports the text, and exits with 1.
refuses() {
  text=$1 status=0
  shift
  toyc "$@" >output 2>errors || status=$?
  has errors "$text"
  test $status = 1
}

# Each of these runs a program with the given flags.
run_in_place() { toyc "$@"; }

run_linux() {
  need c++
  toyc "$@" -o program.o
  c++ program.o -o program
  ./program
}

run_windows() {
  need python3 "$run_target" clang lld-link wineserver
  toyc "$@" --target x86_64-pc-windows-msvc -o program.obj
  python3 "$run_target" windows program.obj
}

run_wasm() {
  need python3 "$run_target" clang wasm-ld node
  toyc "$@" --target wasm32 -o program.o
  python3 "$run_target" wasm program.o
}

# check_program PROGRAM PLATFORM
check_program() {
  for flags in "-O0 -g" -O2; do
    "run_$2" $flags "$here/$1.toy" >output
    diff "$here/$(basename "$1").expected" output
  done
}

# In refused.txt, each line of source is followed by its error.
check_refusals() {
  while read -r source && read -r error; do
    printf '%s\n' "$source" >bad.toy
    refuses "bad.toy:$error" bad.toy
  done <"$here/refused.txt"
}

# repeat COUNT TEXT
repeat() { yes -- "$2" | head -n "$1" | tr -d '\n'; }

check_limits() {
  for text in '{' '(' '-' '1+' 'defer{}' 'if true{}else '; do
    echo "fn main() -> int { $(repeat 100000 "$text")" >deep.toy
    refuses "error: this nests more than 128 deep" deep.toy
  done
  echo "fn main() -> int { f($(repeat 65 '1,'));" >long.toy
  refuses "long.toy:1:150: error: this list has more than 64 items" long.toy
  # The deepest program that is allowed runs, and its MLIR can be read again.
  echo "fn main() -> int { $(repeat 126 'while true {') return 0; $(repeat 126 '}') }" >deep.toy
  toyc -g deep.toy
  toyc -g --print deep.toy | toy-opt >output
}

# A byte-order mark, CRLF, tabs and no last newline.
check_untidy_file() {
  printf '\357\273\277%s' "$(sed 's/$/\r/; s/^  /\t/' "$shop")" >untidy.toy
  toyc untidy.toy | diff "$here/shop.expected" -
  printf '\357\273\277// first\r\n\r\n\t?' >untidy.toy
  refuses "untidy.toy:3:2: error: unexpected character" untidy.toy
}

check_output_file() {
  echo old >kept.o
  echo 'fn main() -> int { return true; }' >bad.toy
  refuses "error: expected 'int'" bad.toy -o kept.o
  refuses "error:" "$shop" --target nvptx64-nvidia-cuda -o kept.o
  has kept.o old
  refuses "error: cannot write 'missing/shop.o'" "$shop" -o missing/shop.o
  refuses "missing.toy" missing.toy
  refuses "usage:" "$shop" -O9
}

# PowerPC widens each `int` that goes to C, and so needs its sign.
check_c_abi() {
  toyc --print "$shop" >shop.mlir
  has shop.mlir 'i32 {llvm.signext}'
  toyc "$here/basics.toy" --target powerpc64le-linux-gnu -o basics.o
}

# The tutorial shows these.
check_tutorial() {
  toyc --print -O1 "$here/share.toy" | diff -B "$here/share.mlir" -
  cp "$here/mistake.toy" .
  refuses "error:" mistake.toy
  diff "$here/mistake.expected" errors
}

check_dialect() {
  toy-opt --verify-roundtrip --canonicalize "$here/divide.mlir" | diff -B "$here/divide.expected" -
  toy-opt --convert-to-llvm "$here/divide.mlir" >lowered.mlir
  has lowered.mlir llvm.sdiv
  if grep toy.div lowered.mlir; then exit 1; fi
}

check_debugger() {
  need c++ gdb
  toyc -g "$shop" -o shop.o
  c++ shop.o -o shop
  gdb -nx -batch -ex 'tbreak serve' -ex run \
    -ex 'break shop.toy:21' -ex continue -ex 'print total' -ex 'print drink' \
    -ex 'break shop.toy:32' -ex continue -ex 'print reason' -ex 'print cents' ./shop >session 2>&1
  has session 'serve (drink=Tea, cups=2, paid=600) at'
  has session 'throw Refusal("too little money", total - paid);'
  has session '$1 = 640'
  has session '$2 = Coffee'
  has session '"too little money"'
  has session '$4 = 40'
}

check=check_$1
shift
"$check" "$@"
