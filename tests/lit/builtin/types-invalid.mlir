// What is refused in a builtin type.
// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @below {{an integer has at most 16777215 bits}}
"test.op"() {a = i16777216} : () -> ()

// -----

// expected-error @below {{an integer has at most 16777215 bits}}
"test.op"() {a = i99999999999999999999} : () -> ()

// -----

// expected-error @below {{the parts of a complex number must be integers or floats}}
"test.op"() {a = complex<index>} : () -> ()

// -----

// expected-error @below {{the sizes of a vector must be positive}}
"test.op"() {a = vector<0xi8>} : () -> ()

// -----

// expected-error @below {{expected a type}}
"test.op"() {a = vector<?xi8>} : () -> ()

// -----

// expected-error @below {{expected ']'}}
"test.op"() {a = vector<[4xi8>} : () -> ()

// -----

// expected-error @below {{expected an integer from 0 to 9223372036854775807}}
"test.op"() {a = vector<[-4]xi8>} : () -> ()

// -----

// expected-error @below {{a vector can't hold this type; use an integer, an index, a float or a pointer}}
"test.op"() {a = vector<2xcomplex<f32>>} : () -> ()

// -----

// expected-error @below {{a vector can't hold this type; use an integer, an index, a float or a pointer}}
"test.op"() {a = vector<2x!other.type>} : () -> ()

// -----

// expected-error @below {{a vector can't hold this type; use an integer, an index, a float or a pointer}}
"test.op"() {a = vector<2x!llvm.void>} : () -> ()

// -----

// expected-error @below {{expected 'x'}}
"test.op"() {a = tensor<4>} : () -> ()

// -----

// expected-error @below {{this size doesn't fit in 63 bits}}
"test.op"() {a = tensor<9223372036854775808xi8>} : () -> ()

// -----

// expected-error @below {{a tensor can't hold this type; use a number, a vector or a dialect's type}}
"test.op"() {a = tensor<2xtensor<2xi8>>} : () -> ()

// -----

// expected-error @below {{a tensor of unknown rank can't have an encoding}}
"test.op"() {a = tensor<*xi8, "packed">} : () -> ()

// -----

// expected-error @below {{a memref can't hold this type; use a number, a vector or a memref}}
"test.op"() {a = memref<2xtuple<>>} : () -> ()

// -----

// expected-error @below {{a memref can't hold this type; use a number, a vector or a memref}}
"test.op"() {a = memref<2x!llvm.ptr>} : () -> ()

// -----

// expected-error @below {{a memory space must be an integer, a string, a dictionary or a registered attribute}}
"test.op"() {a = memref<2xi8, [1]>} : () -> ()

// -----

// expected-error @below {{nothing may follow a memref's memory space}}
"test.op"() {a = memref<2xi8, 1, 2>} : () -> ()

// -----

// expected-error @below {{nothing may follow a memref's memory space}}
"test.op"() {a = memref<2xi8, 1, strided<[1]>>} : () -> ()

// -----

// expected-error @below {{a memref of unknown rank can't have a layout}}
"test.op"() {a = memref<*xi8, strided<[1]>>} : () -> ()

// -----

// expected-error @below {{a memref's layout must have a dimension or stride for each of its sizes}}
"test.op"() {a = memref<2xi8, strided<[1, 1]>>} : () -> ()

// -----

// expected-error @below {{a memref's layout must have a dimension or stride for each of its sizes}}
"test.op"() {a = memref<2xi8, affine_map<(i, j) -> (i, j)>>} : () -> ()

// -----

// expected-error @below {{expected ',' or '>'}}
"test.op"() {a = tuple<i8 i8>} : () -> ()

// -----

// expected-error @below {{expected '->'}}
"test.op"() {a = (i8) i8} : () -> ()
