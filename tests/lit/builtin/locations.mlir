// Every kind of location.
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %t | diff %t -

// CHECK: {a = [loc(unknown), loc("f":1:2), loc("f":3:0), loc("f":1:2 to :5), loc("f":1:2 to 3:4)]}
"test.op"() {a = [loc(unknown), loc("f":1:2), loc("f":3), loc("f":1:2 to :5), loc("f":1:2 to 3:4)]} : () -> ()

// CHECK: {a = [loc("f":1:2), loc("name"), loc("name"), loc("name"("f":1:2))]}
"test.op"() {a = [loc("f":1:2 to 1:2), loc("name"), loc("name"(unknown)), loc("name"("f":1:2))]} : () -> ()

// CHECK: {a = loc(callsite("callee" at callsite("f":1:2 at unknown)))}
"test.op"() {a = loc(callsite("callee" at callsite("f":1:2 at unknown)))} : () -> ()

// CHECK: {a = [loc(unknown), loc("a"), loc(fused["a", "b"])]}
"test.op"() {a = [loc(fused[]), loc(fused["a"]), loc(fused["a", unknown, "b", "a"])]} : () -> ()

// CHECK: {a = [loc(fused<1 : i64>[unknown]), loc(fused<"m">["a"]), loc(fused["a", "b", "c"])]}
"test.op"() {a = [loc(fused<1>[]), loc(fused<"m">["a"]), loc(fused["a", fused["b", "c"]])]} : () -> ()

// CHECK: {a = [loc(fused<"m">["a"]), loc(fused<"m">[fused<"n">["a"]])]}
"test.op"() {a = [loc(fused<"m">[fused<"m">["a"]]), loc(fused<"m">[fused<"n">["a"]])]} : () -> ()
