// RUN: mlir-c-opt --allow-unregistered-dialect --mem2reg %s | FileCheck %s

llvm.func @use(!llvm.ptr)
llvm.func @take(i32)
llvm.func @setjmp(!llvm.ptr) -> i32 attributes {passthrough = ["returns_twice"]}
llvm.func @llvm.seh.try.begin()
llvm.func @__CxxFrameHandler3(...) -> i32

// CHECK-LABEL: @joins
// CHECK-NOT: alloca
// CHECK: llvm.cond_br %arg0, ^bb1, ^bb2(%arg1 : i32)
// CHECK: llvm.br ^bb2(%arg2 : i32)
// CHECK: ^bb2(%[[X:.*]]: i32):
// CHECK-NEXT: llvm.return %[[X]]
llvm.func @joins(%c: i1, %a: i32, %b: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %unread = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %x = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %x : i32, !llvm.ptr
  llvm.cond_br %c, ^set, ^done
^set:
  %old = llvm.load %unread : !llvm.ptr -> i32
  llvm.store %b, %unread : i32, !llvm.ptr
  llvm.store %b, %x : i32, !llvm.ptr
  llvm.br ^done
^done:
  %r = llvm.load %x : !llvm.ptr -> i32
  llvm.return %r : i32
}

// CHECK-LABEL: @scalable
// CHECK-NOT: alloca
// CHECK: llvm.return %arg0
llvm.func @scalable(%v: vector<[2]xi64>) -> vector<[2]xi64> {
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x vector<[2]xi64> : (i32) -> !llvm.ptr
  llvm.store %v, %slot : vector<[2]xi64>, !llvm.ptr
  %r = llvm.load %slot : !llvm.ptr -> vector<[2]xi64>
  llvm.return %r : vector<[2]xi64>
}

// Each round has a new slot, so no value goes round the loop.
// CHECK-LABEL: @in_loop
// CHECK: ^bb1:
// CHECK-NEXT: %[[U:.*]] = llvm.mlir.undef
// CHECK-NEXT: llvm.call @take(%[[U]])
llvm.func @in_loop(%a: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^loop
^loop:
  %x = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %r = llvm.load %x : !llvm.ptr -> i32
  llvm.call @take(%r) : (i32) -> ()
  llvm.store %a, %x : i32, !llvm.ptr
  llvm.br ^loop
}

// Where nothing runs, a value may be used ahead of its definition.
// CHECK-LABEL: @unreachable
// CHECK-NOT: alloca
// CHECK: llvm.return
llvm.func @unreachable(%c: i1, %a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %x = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.cond_br %c, ^set, ^done
^set:
  llvm.store %a, %x : i32, !llvm.ptr
  llvm.br ^done
^first:
  llvm.store %later, %x : i32, !llvm.ptr
  llvm.br ^done
^second:
  %later = llvm.load %x : !llvm.ptr -> i32
  llvm.br ^first
^done:
  %r = llvm.load %x : !llvm.ptr -> i32
  llvm.return %r : i32
}

// CHECK-LABEL: @through_pointer
// CHECK-NOT: alloca
// CHECK: llvm.return %arg0
llvm.func @through_pointer(%a: i32) -> i32 {
  %one = llvm.mlir.constant(1 : i32) : i32
  %x = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %p = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %x, %p : !llvm.ptr, !llvm.ptr
  %q = llvm.load %p : !llvm.ptr -> !llvm.ptr
  llvm.store %a, %q : i32, !llvm.ptr
  %r = llvm.load %x : !llvm.ptr -> i32
  llvm.return %r : i32
}

// With no layout, the byte order is unknown too.
// CHECK-LABEL: @stay
// CHECK-COUNT-7: llvm.alloca
llvm.func @stay(%n: i32) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %escapes = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %volatile = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %atomic = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %dynamic = llvm.alloca %n x i32 : (i32) -> !llvm.ptr
  %arguments = llvm.alloca inalloca %one x i32 : (i32) -> !llvm.ptr
  %error = llvm.alloca %one x !llvm.ptr {llvm.swifterror} : (i32) -> !llvm.ptr
  %narrow = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.call @use(%escapes) : (!llvm.ptr) -> ()
  llvm.store volatile %n, %volatile : i32, !llvm.ptr
  llvm.store %n, %atomic atomic seq_cst {alignment = 4} : i32, !llvm.ptr
  llvm.store %n, %dynamic : i32, !llvm.ptr
  %byte = llvm.load %narrow : !llvm.ptr -> i8
  llvm.return
}

// CHECK-LABEL: @returns_twice
// CHECK: llvm.alloca
llvm.func @returns_twice(%buffer: !llvm.ptr) {
  %one = llvm.mlir.constant(1 : i32) : i32
  %x = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %r = llvm.call @setjmp(%buffer) : (!llvm.ptr) -> i32
  llvm.return
}

func.func private @save(!llvm.ptr) attributes {passthrough = ["returns_twice"]}

// CHECK-LABEL: @structured_returns_twice
// CHECK: memref.alloca
func.func @structured_returns_twice(%buffer: !llvm.ptr) {
  %x = memref.alloca() : memref<i32>
  call @save(%buffer) : (!llvm.ptr) -> ()
  return
}

// CHECK-LABEL: @asynchronous
// CHECK: llvm.alloca
llvm.func @asynchronous() {
  %one = llvm.mlir.constant(1 : i32) : i32
  %x = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.call @llvm.seh.try.begin() : () -> ()
  llvm.return
}

// The slot that the catchpad writes stays. The other's value goes along the unwind edges.
// CHECK-LABEL: @unwinding
// CHECK: llvm.alloca
// CHECK-NOT: llvm.alloca
// CHECK: unwind ^[[PAD:.*]](%arg0 : i32)
// CHECK: unwind ^[[PAD]](%arg1 : i32)
// CHECK: ^[[PAD]](%[[X:.*]]: i32):
// CHECK: llvm.catchret
// CHECK: llvm.add %[[X]],
llvm.func @unwinding(%a: i32, %b: i32) -> i32 attributes {personality = @__CxxFrameHandler3} {
  %one = llvm.mlir.constant(1 : i32) : i32
  %null = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.none : token
  %x = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %caught = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %a, %x : i32, !llvm.ptr
  llvm.invoke @take(%a) to ^second unwind ^pad : (i32) -> ()
^second:
  llvm.store %b, %x : i32, !llvm.ptr
  llvm.invoke @take(%b) to ^fine unwind ^pad : (i32) -> ()
^fine:
  llvm.return %a : i32
^pad:
  %switch = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %token = llvm.catchpad within %switch [%null, %one, %caught : !llvm.ptr, i32, !llvm.ptr]
  llvm.catchret from %token to ^after
^after:
  %r = llvm.load %x : !llvm.ptr -> i32
  %e = llvm.load %caught : !llvm.ptr -> i32
  %sum = llvm.add %r, %e : i32
  llvm.return %sum : i32
}

// CHECK-LABEL: @carried
// CHECK-NEXT: %[[R:.*]] = scf.for {{.*}} iter_args(%[[X:.*]] = %arg2)
// CHECK-NEXT: %[[Y:.*]] = scf.if
// CHECK-NEXT: %[[Z:.*]] = arith.addi %[[X]], %[[X]]
// CHECK-NEXT: scf.yield %[[Z]]
// CHECK-NEXT: else
// CHECK-NEXT: scf.yield %[[X]]
// CHECK: scf.yield %[[Y]]
// CHECK: return %[[R]]
func.func @carried(%n: index, %c: i1, %a: i32) -> i32 {
  %x = memref.alloca() : memref<i32>
  memref.store %a, %x[] : memref<i32>
  scf.for %i = %n to %n step %n {
    scf.if %c {
      %old = memref.load %x[] : memref<i32>
      %new = arith.addi %old, %old : i32
      memref.store %new, %x[] : memref<i32>
    }
  }
  %r = memref.load %x[] : memref<i32>
  return %r : i32
}

// An unknown op may run its region at any later time. A slot that is made in there may still go.
// CHECK-LABEL: @unknown_region
// CHECK: memref.alloca
// CHECK-NOT: memref.alloca
// CHECK: memref.load
func.func @unknown_region(%a: i32) {
  %x = memref.alloca() : memref<i32>
  memref.store %a, %x[] : memref<i32>
  "other.later"() ({
    scf.execute_region {
      %y = memref.alloca() : memref<i32>
      %r = memref.load %x[] : memref<i32>
      memref.store %r, %y[] : memref<i32>
      scf.yield
    }
  }) : () -> ()
  return
}

// An unknown terminator can't be given a value to pass.
// CHECK-LABEL: @unknown_edge
// CHECK: memref.alloca
func.func @unknown_edge(%a: i32) -> i32 {
  %x = memref.alloca() : memref<i32>
  "other.branch"()[^set, ^done] : () -> ()
^set:
  memref.store %a, %x[] : memref<i32>
  cf.br ^done
^done:
  %r = memref.load %x[] : memref<i32>
  return %r : i32
}
