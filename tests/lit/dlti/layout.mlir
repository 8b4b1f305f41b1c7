// The rules for a module's data layout.
// RUN: mlir-c-opt --split-input-file --verify-diagnostics %s

module attributes {dlti.dl_spec = #dlti.dl_spec<
  index = 32, i64 = dense<[32, 64]> : vector<2xi64>, f32 = dense<32> : vector<1xi64>,
  !llvm.ptr = dense<64> : vector<4xi64>, "dlti.endianness" = "big", "dlti.mangling_mode" = "e",
  "dlti.stack_alignment" = 128, "other.key" = unit>} {
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big", "more" = 1>} {}
}

// -----

module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "big">} {
  // expected-error @below {{differs from an outer module's}}
  module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "little">} {}
}

// -----

// expected-error @below {{which the dlti dialect doesn't define}}
module attributes {dlti.other} {}

// -----

// expected-error @below {{must be a #dlti.dl_spec}}
module attributes {dlti.dl_spec = 1} {}

// -----

// expected-error @below {{must be a #dlti.map}}
module attributes {dlti.map = #dlti.dl_spec<>} {}

// -----

// expected-error @below {{must be a #dlti.target_system_spec}}
module attributes {dlti.target_system_spec = 1} {}

// -----

// expected-error @below {{needs an integer as its width}}
module attributes {dlti.dl_spec = #dlti.dl_spec<index = "wide">} {}

// -----

// expected-error @below {{needs dense i64 elements}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<2xi32>>} {}

// -----

// expected-error @below {{needs an ABI alignment}}
module attributes {dlti.dl_spec = #dlti.dl_spec<i8 = dense<8> : vector<3xi64>>} {}

// -----

// expected-error @below {{less than its ABI alignment}}
module attributes {dlti.dl_spec = #dlti.dl_spec<f32 = dense<[64, 32]> : vector<2xi64>>} {}

// -----

// expected-error @below {{whose layout can't be set}}
module attributes {dlti.dl_spec = #dlti.dl_spec<tuple<> = 1>} {}

// -----

// expected-error @below {{must be "big" or "little"}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.endianness" = "middle">} {}

// -----

// expected-error @below {{is not one that its dialect defines}}
module attributes {dlti.dl_spec = #dlti.dl_spec<"dlti.colour" = 1>} {}
