// Ops, regions, blocks and their names print as upstream prints them, in every form.
// RUN: for form in "" --mlir-print-op-generic --mlir-print-debuginfo "--mlir-print-debuginfo --mlir-print-local-scope"; do \
// RUN:   diff <(mlir-opt --allow-unregistered-dialect $form %s) <(mlir-c-opt --allow-unregistered-dialect $form %s) || exit 1; done
// RUN: mlir-c-opt --allow-unregistered-dialect --verify-roundtrip %s | FileCheck %s

!pair = tuple<i32, f32>
!maker = () -> !pair
#size = 4 : i64
#early = loc("early.src":1:2)

// CHECK: %[[PACK:.*]]:3 = "t.pack"()
// CHECK: "t.use"(%[[PACK]]#2, %[[PACK]]#0, %[[LATER:.*]]) {size = 4 : i64}
// CHECK: %[[LATER]] = "t.make"() : () -> tuple<i32, f32>
%first, %rest:2 = "t.pack"() : () -> (i1, i8, i16) loc(#early)
"t.use"(%rest#1, %first, %later) {size = #size} : (i16, i1, !pair) -> () loc(#late)
%later = "t.make"() : !maker

// CHECK: "t.regions"() <[1, 2]> ({
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0:
// CHECK-NEXT: }, {
// CHECK-NEXT: ^bb0(%arg0: i32):
// CHECK: ^bb1(%{{.*}}: i32):  // 3 preds: ^bb0, ^bb0, ^bb2
// CHECK: ^bb2:  // no predecessors
"t.regions"() <[1, 2]> ({}, {
^empty:
}, {
^entry(%x: i32 loc(#late)):
  "t.branch"(%x)[^join, ^join] : (i32) -> ()
^join(%y: i32):
  "t.nested"() ({
    // Inner blocks may reuse the names of outer ones.
    "t.branch"(%y)[^join] : (i32) -> ()
  ^join:
    %inner = "t.make"() : () -> i32
  }) : () -> ()
  %inner = "t.make"() : () -> f32
^dead:
  "t.use"(%unreached) : (i8) -> ()
  %unreached = "t.branch"()[^join] : () -> i8
}) : () -> ()

// Names that look alike stay apart.
// CHECK: "t.use"({{.*}}) : (i1, i2, i3, i4, i5, i6, i7) -> ()
%7, %07, %v7, %v07, %99999999999999999999, %long_stem_a1, %long_stem_b1 = "t.make"() : () -> (i1, i2, i3, i4, i5, i6, i7)
"t.use"(%7, %07, %v7, %v07, %99999999999999999999, %long_stem_a1, %long_stem_b1) : (i1, i2, i3, i4, i5, i6, i7) -> ()

// CHECK: module @"a b" attributes {sym_visibility = "private", t.note = "tab\09quote\22\\"} {
// CHECK-NEXT: %{{.*}} = unrealized_conversion_cast to i32
module @"a b" attributes {sym_visibility = "private", t.note = "tab\tquote\"\\"} {
  %cast = builtin.unrealized_conversion_cast to i32
  "t.holder"() ({
    builtin.module {
    }
  }) : () -> ()
}

// CHECK: "t.opaque"() {a = #t.x<"}>", [(a) -> b]> : i32, b = #t<anything goes>} : () -> !t.y<<>>
"t.opaque"() {a = #t.x<"}>", [(a) -> b]> : i32, b = #t<anything goes>} : () -> !t.y<<>>

#late = loc(callsite("callee" at #early))
