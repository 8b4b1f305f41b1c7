// What is refused in an attribute that holds no elements, or in a location.
// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @below {{expected ',' or ']'}}
"test.op"() {a = [1 2]} : () -> ()

// -----

// expected-error @below {{the dictionary already has the key "a"}}
"test.op"() {a = {a, b, a = 1}} : () -> ()

// -----

// expected-error @below {{an attribute's name can't be empty}}
"test.op"() {a = {"" = 1}} : () -> ()

// -----

// expected-error @below {{expected an attribute's name}}
"test.op"() {a = {1 = 1}} : () -> ()

// -----

// expected-error @below {{expected a symbol, as in @name or @"any text"}}
"test.op"() {a = @a::b} : () -> ()

// -----

// expected-error @below {{expected an integer, not a float}}
"test.op"() {a = strided<[1.0]>} : () -> ()

// -----

// expected-error @below {{expected an integer from 0 to 9223372036854775807}}
"test.op"() {a = strided<[9223372036854775808]>} : () -> ()

// -----

// expected-error @below {{expected 'offset'}}
"test.op"() {a = strided<[1], 2>} : () -> ()

// -----

// expected-error @below {{distinct[0] already refers to 1 : i64}}
"test.op"() {a = [distinct[0]<1>, distinct[0]<2>]} : () -> ()

// -----

// expected-error @below {{expected an integer from 0 to 18446744073709551615}}
"test.op"() {a = distinct[-1]<>} : () -> ()

// -----

// expected-error @below {{expected a location}}
"test.op"() {a = loc(nowhere)} : () -> ()

// -----

// expected-error @below {{expected a location, but this is #other.name}}
"test.op"() {a = loc(#other.name)} : () -> ()

// -----

// expected-error @below {{expected an integer}}
"test.op"() {a = loc("f":)} : () -> ()

// -----

// expected-error @below {{expected an integer from 0 to 4294967295}}
"test.op"() {a = loc("f":4294967296:1)} : () -> ()

// -----

// expected-error @below {{expected ':'}}
"test.op"() {a = loc("f":1:2 to 3)} : () -> ()

// -----

// expected-error @below {{expected 'at'}}
"test.op"() {a = loc(callsite("a" "b"))} : () -> ()

// -----

// expected-error @below {{expected '['}}
"test.op"() {a = loc(fused<"m">)} : () -> ()
