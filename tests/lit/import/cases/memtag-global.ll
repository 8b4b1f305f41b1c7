; A global keeps its sanitizer mark.
; RUN: sh %S/../Inputs/round_trip.sh %s %t
target triple = "aarch64-unknown-linux-android"
@g = global i32 1, sanitize_memtag
