// The allocas that export can't mend.
// RUN: not mlir-c-translate --to-llvmir --split-input-file %s 2>&1 | grep error: \
// RUN:   | FileCheck %s --implicit-check-not=error:

module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()
llvm.func @use(!llvm.ptr)
llvm.func @borrow(!llvm.ptr {llvm.nocapture})

llvm.func @f(%size: i32, %again: i1, %out: !llvm.ptr)
    attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %one = llvm.mlir.constant(1 : i32) : i32
  %aligned = llvm.alloca %one x i32 {alignment = 32} : (i32) -> !llvm.ptr
  llvm.br ^before
^before:
  llvm.cond_br %again, ^before, ^try
^try:
  llvm.invoke @work() to ^done unwind ^dispatch : () -> ()
^dispatch:
  %switch = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} a slot that is aligned to at most 16 bytes
  %pad = llvm.catchpad within %switch [%null, %one, %aligned : !llvm.ptr, i32, !llvm.ptr]
  %between_loops = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.store %between_loops, %out : !llvm.ptr, !llvm.ptr
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} moves the stack pointer
  %dynamic = llvm.alloca %size x i32 : (i32) -> !llvm.ptr
  llvm.br ^loop(%null : !llvm.ptr)
^loop(%previous: !llvm.ptr):
  %borrowed = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %half = llvm.getelementptr %borrowed[1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %one, %half : i32, !llvm.ptr
  llvm.call @borrow(%half) ["funclet"(%pad : token)] : (!llvm.ptr) -> ()
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} is in a loop
  %passed = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.call @use(%passed) ["funclet"(%pad : token)] : (!llvm.ptr) -> ()
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} is in a loop
  %stored = llvm.alloca %one x i64 : (i32) -> !llvm.ptr
  %inside = llvm.getelementptr %stored[1] : (!llvm.ptr) -> !llvm.ptr, i32
  llvm.store %inside, %out : !llvm.ptr, !llvm.ptr
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} is in a loop
  %link = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
  llvm.store %previous, %link : !llvm.ptr, !llvm.ptr
  llvm.cond_br %again, ^loop(%link : !llvm.ptr), ^leave
^leave:
  llvm.catchret from %pad to ^done
^done:
  llvm.return
}

llvm.func @loop_around_try() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^try
^try:
  llvm.invoke @work() to ^done unwind ^dispatch : () -> ()
^dispatch:
  %switch = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %pad = llvm.catchpad within %switch [%null, %one, %null : !llvm.ptr, i32, !llvm.ptr]
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} is in a loop
  %passed = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  llvm.call @use(%passed) ["funclet"(%pad : token)] : (!llvm.ptr) -> ()
  llvm.catchret from %pad to ^try
^done:
  llvm.return
}
}

// -----

module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()

llvm.func @aligned_by_type() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %one = llvm.mlir.constant(1 : i32) : i32
  %slot = llvm.alloca %one x vector<8xf32> : (i32) -> !llvm.ptr
  llvm.invoke @work() to ^done unwind ^dispatch : () -> ()
^dispatch:
  %switch = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} whose type is aligned to more than 16 bytes
  %pad = llvm.catchpad within %switch [%null, %one, %slot : !llvm.ptr, i32, !llvm.ptr]
  llvm.catchret from %pad to ^done
^done:
  llvm.return
}
}

// -----

module attributes {llvm.target_triple = "i686-pc-windows-msvc"} {
llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()

llvm.func @x86() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %one = llvm.mlir.constant(1 : i32) : i32
  %outside = llvm.intr.stacksave : !llvm.ptr
  llvm.invoke @work() to ^done unwind ^cleanup : () -> ()
^cleanup:
  %pad = llvm.cleanuppad within %none
  %inside = llvm.intr.stacksave : !llvm.ptr
  %arguments = llvm.alloca inalloca %one x i32 : (i32) -> !llvm.ptr
  llvm.intr.stackrestore %inside : !llvm.ptr
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} another funclet's stack
  llvm.intr.stackrestore %outside : !llvm.ptr
  llvm.cleanupret %pad
^done:
  llvm.return
}
}

// -----

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()

llvm.func @no_triple(%size: i32) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} give the module an 'llvm.target_triple'
  %dynamic = llvm.alloca %size x i32 : (i32) -> !llvm.ptr
  llvm.invoke @work() to ^done unwind ^cleanup : () -> ()
^cleanup:
  %pad = llvm.cleanuppad within %none
  llvm.call @work() ["funclet"(%pad : token)] : () -> ()
  llvm.cleanupret %pad
^done:
  llvm.return
}
