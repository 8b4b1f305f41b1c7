; Each flag keeps its type, so the result links with the input.
; RUN: sh %S/../Inputs/round_trip.sh %s %t
; RUN: llvm-link %s %t.back.ll -o /dev/null
!llvm.module.flags = !{!0, !1, !2}
!0 = !{i32 1, !"Large Data Threshold", i64 65536}
!1 = !{i32 1, !"neg", i64 -1}
!2 = !{i32 1, !"Swift Major Version", i8 5}
