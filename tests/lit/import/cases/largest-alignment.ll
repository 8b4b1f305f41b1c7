; An alignment of 2^32 is kept.
; RUN: sh %S/../Inputs/round_trip.sh %s %t
define void @f() {
  store volatile i32 1, ptr null, align 4294967296
  ret void
}
