// Atomic arithmetic may have 128 bits.
// RUN: clang --target=aarch64-linux-gnu -S -emit-llvm %s -o %t.ll
// RUN: sh %S/../Inputs/round_trip.sh %t.ll %t
__int128 add(__int128 *p) { return __atomic_fetch_add(p, 1, __ATOMIC_SEQ_CST); }
