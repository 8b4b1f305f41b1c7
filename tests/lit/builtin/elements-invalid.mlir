// What is refused in a dense array, or in dense, sparse or resource elements.
// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @below {{a dense array holds integers or floats}}
"test.op"() {a = array<index: 1>} : () -> ()

// -----

// expected-error @below {{the elements of a dense array must be i1 or a whole number of bytes}}
"test.op"() {a = array<i7: 1>} : () -> ()

// -----

// expected-error @below {{expected true or false}}
"test.op"() {a = array<i1: 1>} : () -> ()

// -----

// expected-error @below {{true and false are of type i1, not i8}}
"test.op"() {a = array<i8: true>} : () -> ()

// -----

// expected-error @below {{this integer doesn't fit in i8}}
"test.op"() {a = array<i8: 256>} : () -> ()

// -----

// expected-error @below {{expected a number}}
"test.op"() {a = array<i8: 1,>} : () -> ()

// -----

// expected-error @below {{expected ':'}}
"test.op"() {a = dense<1>} : () -> ()

// -----

// expected-error @below {{elements need a shaped type of known size, unlike i8}}
"test.op"() {a = dense<1> : i8} : () -> ()

// -----

// expected-error @below {{elements need a shaped type of known size, unlike tensor<?xi8>}}
"test.op"() {a = dense<1> : tensor<?xi8>} : () -> ()

// -----

// expected-error @below {{elements need a shaped type of known size, unlike tensor<4294967296x4294967296xi8>}}
"test.op"() {a = dense<1> : tensor<4294967296x4294967296xi8>} : () -> ()

// -----

// expected-error @below {{the elements don't have the shape of tensor<1xi8>}}
"test.op"() {a = dense<> : tensor<1xi8>} : () -> ()

// -----

// expected-error @below {{the elements don't have the shape of tensor<3xi8>}}
"test.op"() {a = dense<[1, 2]> : tensor<3xi8>} : () -> ()

// -----

// expected-error @below {{the lists of a literal must all have one shape}}
"test.op"() {a = dense<[[1], [2, 3]]> : tensor<2x2xi8>} : () -> ()

// -----

// expected-error @below {{the lists of a literal must all have one shape}}
"test.op"() {a = dense<[1, [2]]> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{the lists of a literal must all have one shape}}
"test.op"() {a = dense<[[], 1]> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{expected a number, a string, true or false}}
"test.op"() {a = dense<[a]> : tensor<1xi8>} : () -> ()

// -----

// expected-error @below {{expected a number}}
"test.op"() {a = dense<["a"]> : tensor<1xi8>} : () -> ()

// -----

// expected-error @below {{a float can't have the type i8}}
"test.op"() {a = dense<[1.0]> : tensor<1xi8>} : () -> ()

// -----

// expected-error @below {{expected a string in quotes}}
"test.op"() {a = dense<[1]> : tensor<1x!other.text>} : () -> ()

// -----

// expected-error @below {{each element of tensor<2xcomplex<i8>> must be a pair, as in (1, 2)}}
"test.op"() {a = dense<1> : tensor<2xcomplex<i8>>} : () -> ()

// -----

// expected-error @below {{each element of tensor<1xi8> must be one value, and not a pair}}
"test.op"() {a = dense<[(1, 2)]> : tensor<1xi8>} : () -> ()

// -----

// expected-error @below {{expected a string of '0x' and two hex digits for each byte}}
"test.op"() {a = dense<"0x1"> : tensor<1xi8>} : () -> ()

// -----

// expected-error @below {{expected a string of '0x' and two hex digits for each byte}}
"test.op"() {a = dense<"01"> : tensor<1xi8>} : () -> ()

// -----

// expected-error @below {{dense data must hold every element, or just one}}
"test.op"() {a = dense<"0x010203"> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{the hex data must have one bit for each element}}
"test.op"() {a = dense<"0x0100"> : tensor<2xi1>} : () -> ()

// -----

// expected-error @below {{expected indices, written as numbers}}
"test.op"() {a = sparse<"0x00", 1> : tensor<1xi8>} : () -> ()

// -----

// expected-error @below {{sparse values must be a flat list}}
"test.op"() {a = sparse<[[0]], [[1]]> : tensor<1xi8>} : () -> ()

// -----

// expected-error @below {{each sparse index must have a number for each dimension of the type}}
"test.op"() {a = sparse<[[0]], [1]> : tensor<1x1xi8>} : () -> ()

// -----

// expected-error @below {{there must be as many sparse indices as values}}
"test.op"() {a = sparse<[[0]], [1, 2]> : tensor<2xi8>} : () -> ()

// -----

// expected-error @below {{a sparse index is outside the shape of the type}}
"test.op"() {a = sparse<[[0, 2]], [1]> : tensor<3x2xi8>} : () -> ()

// -----

// expected-error @below {{expected a resource's name}}
"test.op"() {a = dense_resource<1> : tensor<1xi8>} : () -> ()

// -----

// expected-error @below {{a dense resource needs a vector, tensor or memref type}}
"test.op"() {a = dense_resource<blob> : i8} : () -> ()
