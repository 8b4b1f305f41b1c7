// An exception that a handler throws again is caught, in a function with a dynamic alloca.
// RUN: mlir-c-translate --to-llvmir %s -o %t.ll
// RUN: %run_windows -O0 %t.ll
// RUN: %run_windows -O2 %t.ll
!descriptor = !llvm.struct<(ptr, ptr, array<3 x i8>)>
!tables = !llvm.array<13 x i32>
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @_CxxThrowException(!llvm.ptr, !llvm.ptr)
llvm.mlir.global external @__ImageBase() : i8
llvm.mlir.global external @"??_7type_info@@6B@"() : !llvm.ptr

llvm.mlir.global internal @int_type() : !descriptor {
  %empty = llvm.mlir.zero : !descriptor
  %vtable = llvm.mlir.addressof @"??_7type_info@@6B@" : !llvm.ptr
  %name = llvm.mlir.constant(".H\00") : !llvm.array<3 x i8>
  %0 = llvm.insertvalue %vtable, %empty[0] : !descriptor
  %1 = llvm.insertvalue %name, %0[2] : !descriptor
  llvm.return %1 : !descriptor
}

llvm.mlir.global internal constant @int_tables() : !tables {
  %image = llvm.mlir.addressof @__ImageBase : !llvm.ptr
  %base = llvm.ptrtoint %image : !llvm.ptr to i64
  %tables = llvm.mlir.addressof @int_tables : !llvm.ptr
  %tables_address = llvm.ptrtoint %tables : !llvm.ptr to i64
  %tables_wide = llvm.sub %tables_address, %base : i64
  %tables_offset = llvm.trunc %tables_wide : i64 to i32
  %descriptor = llvm.mlir.addressof @int_type : !llvm.ptr
  %descriptor_address = llvm.ptrtoint %descriptor : !llvm.ptr to i64
  %descriptor_wide = llvm.sub %descriptor_address, %base : i64
  %descriptor_offset = llvm.trunc %descriptor_wide : i64 to i32
  %c16 = llvm.mlir.constant(16 : i32) : i32
  %c24 = llvm.mlir.constant(24 : i32) : i32
  %list = llvm.add %tables_offset, %c16 : i32
  %type = llvm.add %tables_offset, %c24 : i32
  %0 = llvm.mlir.constant(dense<[0, 0, 0, 0, 1, 0, 1, 0, 0, -1, 0, 4, 0]> : tensor<13xi32>) : !tables
  %1 = llvm.insertvalue %list, %0[3] : !tables
  %2 = llvm.insertvalue %type, %1[5] : !tables
  %3 = llvm.insertvalue %descriptor_offset, %2[7] : !tables
  llvm.return %3 : !tables
}

llvm.func @throw_int(%number: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %object = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %number, %object : i32, !llvm.ptr
  %tables = llvm.mlir.addressof @int_tables : !llvm.ptr
  llvm.call @_CxxThrowException(%object, %tables) : (!llvm.ptr, !llvm.ptr) -> ()
  llvm.unreachable
}
llvm.mlir.global external @words(4 : i64) : i64
llvm.func @main() -> i32 attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %c0 = llvm.mlir.constant(0 : i32) : i32
  %c1 = llvm.mlir.constant(1 : i32) : i32
  %c5 = llvm.mlir.constant(5 : i32) : i32
  %c64 = llvm.mlir.constant(64 : i32) : i32
  %int = llvm.mlir.addressof @int_type : !llvm.ptr
  %slot = llvm.alloca %c1 x i32 : (i32) -> !llvm.ptr
  %p = llvm.mlir.addressof @words : !llvm.ptr
  %size = llvm.load volatile %p : !llvm.ptr -> i64
  %buffer = llvm.alloca %size x i64 {alignment = 16 : i64} : (i64) -> !llvm.ptr
  llvm.store volatile %size, %buffer : i64, !llvm.ptr
  llvm.invoke @throw_int(%c5) to ^done(%c1 : i32) unwind ^inner : (i32) -> ()
^inner:
  %s1 = llvm.catchswitch within %none [^again] unwind ^outer
^again:
  %p1 = llvm.catchpad within %s1 [%null, %c64, %null : !llvm.ptr, i32, !llvm.ptr]
  llvm.invoke @_CxxThrowException(%null, %null) to ^never unwind ^outer ["funclet"(%p1 : token)] : (!llvm.ptr, !llvm.ptr) -> ()
^never:
  llvm.unreachable
^outer:
  %s2 = llvm.catchswitch within %none [^got] unwind to caller
^got:
  %p2 = llvm.catchpad within %s2 [%int, %c0, %slot : !llvm.ptr, i32, !llvm.ptr]
  %n = llvm.load %slot : !llvm.ptr -> i32
  %off = llvm.sub %n, %c5 : i32
  llvm.catchret from %p2 to ^done(%off : i32)
^done(%r: i32):
  llvm.return %r : i32
}
}
