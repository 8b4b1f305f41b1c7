// Blobs are printed in the order of their first use, and external resources as they were read.
// RUN: mlir-c-opt --allow-unregistered-dialect %s | FileCheck %s

// CHECK: dense_resource<second> : tensor<2xi8>
"test.op"() {a = dense_resource<second> : tensor<2xi8>} : () -> ()
// CHECK: dense_resource<"the first"> : tensor<?xi8>
"test.op"() {a = dense_resource<"the first"> : tensor<?xi8>} : () -> ()
// CHECK: dense_resource<absent> : vector<2xi8>
"test.op"() {a = dense_resource<absent> : vector<2xi8>} : () -> ()

// CHECK:      {-#
// CHECK-NEXT:   dialect_resources: {
// CHECK-NEXT:     builtin: {
// CHECK-NEXT:       second: "0x01000000ABCD",
// CHECK-NEXT:       "the first": "0x0800000001"
// CHECK-NEXT:     }
// CHECK-NEXT:   },
// CHECK-NEXT:   external_resources: {
// CHECK-NEXT:     tool: {
// CHECK-NEXT:       flag: true,
// CHECK-NEXT:       text: "a\0Ab",
// CHECK-NEXT:       blob: "0x0400000001"
// CHECK-NEXT:     },
// CHECK-NEXT:     other: {
// CHECK-NEXT:       flag: false
// CHECK-NEXT:     }
// CHECK-NEXT:   }
// CHECK-NEXT: #-}
{-#
  external_resources: {
    tool: {flag: true, text: "a\nb"},
    empty: {},
    other: {flag: false},
    tool: {blob: "0x0400000001"}
  },
  dialect_resources: {
    builtin: {"the first": "0x0800000001", unused: "0x0100000000", second: "0x01000000abcd"}
  }
#-}
