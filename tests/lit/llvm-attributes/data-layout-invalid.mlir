// What is refused in a data layout.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

// expected-error @below {{in "", expected a letter}}
module attributes {llvm.data_layout = "e-"} {}

// -----

// expected-error @below {{unknown letter}}
module attributes {llvm.data_layout = "x"} {}

// -----

// expected-error @below {{nothing may follow}}
module attributes {llvm.data_layout = "e1"} {}

// -----

// expected-error @below {{unknown mangling mode}}
module attributes {llvm.data_layout = "m:z"} {}

// -----

// expected-error @below {{i8 must be aligned to 8 bits}}
module attributes {llvm.data_layout = "i8:16"} {}

// -----

// expected-error @below {{8 times a power of two}}
module attributes {llvm.data_layout = "i32:24"} {}

// -----

// expected-error @below {{preferred alignment is less}}
module attributes {llvm.data_layout = "i32:64:32"} {}

// -----

// expected-error @below {{expected a size}}
module attributes {llvm.data_layout = "i0:8"} {}

// -----

// expected-error @below {{up to 24 bits}}
module attributes {llvm.data_layout = "i16777216:8"} {}

// -----

// expected-error @below {{expected `a:alignment}}
module attributes {llvm.data_layout = "a8:8"} {}

// -----

// expected-error @below {{expected `p[space]}}
module attributes {llvm.data_layout = "p:64"} {}

// -----

// expected-error @below {{address space 0 takes no flags}}
module attributes {llvm.data_layout = "pu:64:64"} {}

// -----

// expected-error @below {{index size}}
module attributes {llvm.data_layout = "p:32:32:32:64"} {}

// -----

// expected-error @below {{0 is not allowed}}
module attributes {llvm.data_layout = "n8:0"} {}

// -----

// expected-error @below {{0 is not allowed}}
module attributes {llvm.data_layout = "ni:0"} {}

// -----

// expected-error @below {{a list of widths}}
module attributes {llvm.data_layout = "n"} {}

// -----

// expected-error @below {{`Fi` or `Fn`}}
module attributes {llvm.data_layout = "Fx8"} {}

// -----

// expected-error @below {{one alignment}}
module attributes {llvm.data_layout = "S"} {}

// -----

// expected-error @below {{one address space}}
module attributes {llvm.data_layout = "A"} {}

// -----

// expected-error @below {{needs 3 or 4 dense i64 elements}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<64> : vector<2xi64>>} {}

// -----

// expected-error @below {{less than the required one}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.ptr = dense<[64, 64, 32]> : vector<3xi64>>} {}

// -----

// expected-error @below {{stands for every struct}}
module attributes {dlti.dl_spec = #dlti.dl_spec<!llvm.struct<(i8)> = dense<8> : vector<1xi64>>} {}
