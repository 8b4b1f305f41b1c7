// A flag keeps its value when it is widened to 32 bits.
// RUN: mlir-c-translate --to-llvmir %s | FileCheck %s
// CHECK: !"set", i32 1}
// CHECK: !"unsigned", i32 200}
// CHECK: !"negative", i32 -2}
llvm.module_flags [#llvm.mlir.module_flag<error, "set", true>,
                   #llvm.mlir.module_flag<error, "unsigned", 200 : ui8>,
                   #llvm.mlir.module_flag<error, "negative", -2 : i8>]
