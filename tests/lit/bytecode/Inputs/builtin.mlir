module attributes {
  t.numbers = [0 : i0, true, -2 : i8, -2 : i32, 7 : ui16, -1 : index, -18446744073709551617 : i70,
               1.5 : f16, 2.5 : bf16, -0.0 : f32, 0.1, 3.0 : f80, 4.0 : f128, 1.0 : f8E5M2],
  t.names = ["", "a\00b", "typed" : i32, @a, @a::@b::@c, unit, {k = {}}],
  t.dense = [dense<true> : tensor<11xi1>, dense<[true, false, true]> : vector<3xi1>,
             dense<[1, -2]> : tensor<2xi7>, dense<(1.0, 2.0)> : tensor<3xcomplex<f32>>,
             dense<> : tensor<0xi8>, dense<["a", "b"]> : tensor<2x!t.s>, dense<"a"> : tensor<2x!t.s>,
             array<i1: true, false>, array<f64: 1.0>, array<i32>,
             sparse<[[0, 1]], [5]> : tensor<2x2xi32>, dense_resource<blob> : tensor<1xi32>],
  t.types = [(i1, si8) -> (index, none), tuple<>, tuple<f32>, vector<2x[4]xf32>, vector<f32>,
             tensor<?x2xf32, "encoding">, tensor<*xi8>, memref<2x?xf32>, memref<*xf32, 1>,
             memref<*xi8>, memref<4xf32, strided<[2], offset: ?>, 3>, !t.opaque<[1]>],
  t.places = [loc(unknown), loc("f":1:2), loc("f":1:2 to :4), loc("f":1:2 to 3:4),
              loc("name"("f":5:6)), loc(callsite("a" at "b")), loc(fused["a", "b"]),
              loc(fused<1>["a"])],
  t.others = [distinct[0]<>, distinct[1]<>, distinct[0]<>, distinct[2]<"x">,
              affine_set<(d0) : (d0 >= 0)>, #t.opaque<"x">]
} {
  "t.graph"() <{p = 1}> ({
  ^first(%a: i32 loc(unknown)):
    "t.go"(%a)[^third] : (i32) -> () loc("ops":2:1)
  ^second:
    "t.use"(%later#1) : (f32) -> () loc("ops":5:1)
  ^third:
    %later:2 = "t.make"() ({ "nameless"(%a) : (i32) -> () loc("ops":3:1) }, {})
        : () -> (i1, f32) loc("ops":4:1)
    "t.go"()[^second] : () -> () loc("ops":6:1)
  }) : () -> () loc("ops":1:1)
} loc(unknown)
{-#
  dialect_resources: {builtin: {blob: "0x1000000001020304"}},
  external_resources: {host: {flag: true, text: "words", data: "0x0200000009"}}
#-}
