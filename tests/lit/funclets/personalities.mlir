// What each back end needs of its pads. llc crashes on each of these, or writes a wrong table.
// RUN: not mlir-c-opt --verify-export --split-input-file %s 2>&1 | grep error: \
// RUN:   | FileCheck %s --implicit-check-not=error:

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @work()
llvm.mlir.global external @type() : i8

llvm.func @cxx(%pointer: !llvm.ptr, %number: i32) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %one = llvm.mlir.constant(1 : i32) : i32
  %type = llvm.mlir.addressof @type : !llvm.ptr
  %fixed = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
  %same = llvm.getelementptr %fixed[0] : (!llvm.ptr) -> !llvm.ptr, i32
  %inside = llvm.getelementptr %fixed[1] : (!llvm.ptr) -> !llvm.ptr, i8
  %dynamic = llvm.alloca %number x i32 : (i32) -> !llvm.ptr
  llvm.invoke @work() to ^done unwind ^dispatch : () -> ()
^dispatch:
  %cs = llvm.catchswitch within %none [^sound, ^type, ^flags, ^dynamic, ^inside] unwind to caller
^sound:
  %0 = llvm.catchpad within %cs [%type, %one, %same : !llvm.ptr, i32, !llvm.ptr]
  llvm.unreachable
^type:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} a global type descriptor, or null, as its first
  %1 = llvm.catchpad within %cs [%pointer, %one, %null : !llvm.ptr, i32, !llvm.ptr]
  llvm.unreachable
^flags:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} an integer constant as its second
  %2 = llvm.catchpad within %cs [%type, %number, %null : !llvm.ptr, i32, !llvm.ptr]
  llvm.unreachable
^dynamic:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} an alloca of constant size
  %3 = llvm.catchpad within %cs [%type, %one, %dynamic : !llvm.ptr, i32, !llvm.ptr]
  llvm.unreachable
^inside:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} an alloca of constant size
  %4 = llvm.catchpad within %cs [%type, %one, %inside : !llvm.ptr, i32, !llvm.ptr]
  llvm.unreachable
^done:
  llvm.return
}

// -----

module attributes {llvm.target_triple = "i686-pc-windows-msvc"} {
llvm.func @_except_handler3(...) -> i32
llvm.func @__C_specific_handler(...) -> i32
llvm.func @work()

llvm.func @x86_seh() attributes {personality = @_except_handler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  llvm.invoke @work() to ^done unwind ^finally : () -> ()
^finally:
  %outer = llvm.cleanuppad within %none
  llvm.invoke @work() to ^leave unwind ^inner ["funclet"(%outer : token)] : () -> ()
^inner:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} can't be within a cleanup
  %inner = llvm.cleanuppad within %outer
  llvm.unreachable
^leave:
  llvm.cleanupret %outer unwind ^dispatch
^dispatch:
  %cs = llvm.catchswitch within %none [^except] unwind to caller
^except:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} a filter function, never null
  %p = llvm.catchpad within %cs [%null : !llvm.ptr]
  llvm.catchret from %p to ^done
^done:
  llvm.return
}

llvm.func @tables_on_x86() attributes {personality = @__C_specific_handler} {
  %none = llvm.mlir.none : token
  llvm.invoke @work() to ^done unwind ^finally : () -> ()
^finally:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} doesn't work on i686-pc-windows-msvc
  %cp = llvm.cleanuppad within %none
  llvm.cleanupret %cp
^done:
  llvm.return
}
}

// -----

llvm.func @ProcessCLRException(...) -> i32
llvm.func @work()

llvm.func @clr(%exception: !llvm.struct<(ptr, i32)>) attributes {personality = @ProcessCLRException} {
  %none = llvm.mlir.none : token
  llvm.invoke @work() to ^done unwind ^dispatch : () -> ()
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} the token of a type
  %p = llvm.catchpad within %cs
  llvm.catchret from %p to ^done
^done:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} needs funclets; use a cleanupret
  llvm.resume %exception : !llvm.struct<(ptr, i32)>
}

// -----

llvm.func @__gxx_wasm_personality_v0(...) -> i32
llvm.func @work()
llvm.mlir.global external @type() : i8

llvm.func @wasm(%pointer: !llvm.ptr) attributes {personality = @__gxx_wasm_personality_v0} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %type = llvm.mlir.addressof @type : !llvm.ptr
  llvm.invoke @work() to ^done unwind ^dispatch : () -> ()
^dispatch:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} list every type in one catchpad
  %cs = llvm.catchswitch within %none [^variable, ^typed, ^twice, ^any] unwind to caller
^variable:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} a global type_info
  %a = llvm.catchpad within %cs [%type, %pointer : !llvm.ptr, !llvm.ptr]
  llvm.unreachable
^typed:
  %b = llvm.catchpad within %cs [%type : !llvm.ptr]
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} needs a call of llvm.wasm.get.ehselector
  %0 = llvm.call_intrinsic "llvm.wasm.get.exception"(%b) : (token) -> !llvm.ptr
  llvm.unreachable
^twice:
  %c = llvm.catchpad within %cs [%null : !llvm.ptr]
  // CHECK: error: {{.*}} asks a pad again
  %1 = llvm.call_intrinsic "llvm.wasm.get.exception"(%c) : (token) -> !llvm.ptr
  %2 = llvm.call_intrinsic "llvm.wasm.get.exception"(%c) : (token) -> !llvm.ptr
  llvm.unreachable
^any:
  %d = llvm.catchpad within %cs [%null : !llvm.ptr]
  %3 = llvm.call_intrinsic "llvm.wasm.get.exception"(%d) : (token) -> !llvm.ptr
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} has no selector to give
  %4 = llvm.call_intrinsic "llvm.wasm.get.ehselector"(%d) : (token) -> i32
  llvm.store %4, %pointer : i32, !llvm.ptr
  llvm.unreachable
^done:
  llvm.return
}

// -----

llvm.func @__gxx_personality_v0(...) -> i32
llvm.func @work()

llvm.func @no_selector() attributes {personality = @__gxx_personality_v0} {
  llvm.invoke @work() to ^done unwind ^pad : () -> ()
^pad:
  // CHECK: :[[@LINE+1]]:{{.*}} error: {{.*}} must give an exception and a selector
  %e = llvm.landingpad cleanup : !llvm.ptr
  llvm.resume %e : !llvm.ptr
^done:
  llvm.return
}
