// Each inheritance model is itself, and what MLIR 22 prints for the single one is that.
// RUN: mlir-c-opt %s --mlir-print-local-scope | mlir-c-opt --mlir-print-local-scope | FileCheck %s

// CHECK:      name = "single", flags = SingleInheritance>
// CHECK-SAME: name = "multiple", flags = Bit17>
// CHECK-SAME: name = "virtual", flags = "SingleInheritance|Bit17">
// CHECK-SAME: name = "public", flags = "Public|SingleInheritance|Bit17">
// CHECK-SAME: name = "mlir", flags = "Public|SingleInheritance|NonTrivial">
module attributes {test.types = [
  #llvm.di_composite_type<tag = DW_TAG_class_type, name = "single", flags = SingleInheritance>,
  #llvm.di_composite_type<tag = DW_TAG_class_type, name = "multiple", flags = MultipleInheritance>,
  #llvm.di_composite_type<tag = DW_TAG_class_type, name = "virtual", flags = VirtualInheritance>,
  #llvm.di_composite_type<tag = DW_TAG_class_type, name = "public", flags = "VirtualInheritance|Public">,
  #llvm.di_composite_type<tag = DW_TAG_class_type, name = "mlir",
    flags = "Public|SingleInheritance|MultipleInheritance|VirtualInheritance|NonTrivial">
]} {}
