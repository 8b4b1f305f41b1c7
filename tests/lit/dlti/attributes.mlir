// Every attribute of the dlti dialect.
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %s > %t
// RUN: FileCheck %s < %t
// RUN: mlir-c-opt --allow-unregistered-dialect --mlir-print-local-scope %t | diff %t -

// CHECK: {a = [#dlti.dl_entry<"key", 1 : i32>, #dlti.dl_entry<i32, "value">]}
"test.op"() {a = [#dlti.dl_entry<"key", 1 : i32>, #dlti.dl_entry<i32, "value">]} : () -> ()

// CHECK: {a = [#dlti.dl_spec<>, #dlti.dl_spec<"a" = 1 : i64, i8 = unit, "b" = [2]>]}
"test.op"() {a = [#dlti.dl_spec<>, #dlti.dl_spec<#dlti.dl_entry<"a", 1>, i8 = unit, "b" = [2]>]} : () -> ()

// CHECK: {a = [#dlti.map<>, #dlti.map<"cache" = #dlti.map<"size" = 64 : ui32>, i1 = true>]}
"test.op"() {a = [#dlti.map, #dlti.map<"cache" = #dlti.map<"size" = 64 : ui32>, i1 = true>]} : () -> ()

// CHECK: {a = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"width" = 64 : ui32>>}
"test.op"() {a = #dlti.target_system_spec<"CPU" = #dlti.target_device_spec<"width" = 64 : ui32>>} : () -> ()

// CHECK: {a = #dlti.function_pointer_alignment<32, function_dependent = true>}
"test.op"() {a = #dlti.function_pointer_alignment<32, function_dependent = true>} : () -> ()
