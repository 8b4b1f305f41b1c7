; Branch weights may all be zero.
; RUN: sh %S/../Inputs/round_trip.sh %s %t
define void @f(i1 %c) {
  br i1 %c, label %a, label %b, !prof !0
a:
  ret void
b:
  ret void
}
!0 = !{!"branch_weights", i32 0, i32 0}
