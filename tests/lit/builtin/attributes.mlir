// The builtin attributes that hold no elements.
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %t | diff %t -

// CHECK: {a = [unit, "", "a\0A\09\22\\\00\FF", "typed" : i32, "plain"]}
"test.op"() {a = [unit, "", "a\n\t\"\\\00\FF", "typed" : i32, "plain" : none]} : () -> ()

// CHECK{LITERAL}: {a = [[], [[1], 2.000000e+00], {}, {a, b = 1 : i64, "c d", i32 = 2.000000e+00 : f64}]}
"test.op"() {a = [[], [[1], 2.0], {}, {b = 1, a, "c d" = unit, i32 = 2.0}]} : () -> ()

// CHECK: {a = [@a, @"a b", @a::@b::@"c d"]}
"test.op"() {a = [@a, @"a b", @a::@b::@"c d"]} : () -> ()

// CHECK: {a = [strided<[]>, strided<[4, ?]>, strided<[0], offset: -3>]}
"test.op"() {a = [strided<[]>, strided<[4, ?], offset: 0>, strided<[0], offset: -3>]} : () -> ()

// CHECK: {a = [distinct[0]<>, distinct[1]<>, distinct[0]<>, distinct[2]<42 : i8>]}
"test.op"() {a = [distinct[7]<>, distinct[3]<unit>, distinct[7]<>, distinct[9]<42 : i8>]} : () -> ()

// CHECK: {a = [#other.name, #other.name<1> : i32, #other<"text">, #other<_a>]}
"test.op"() {a = [#other.name, #other.name<1> : i32, #other<"text">, #other<_a>]} : () -> ()
