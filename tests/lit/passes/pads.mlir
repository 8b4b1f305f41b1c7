// Equal pads, unused ones and unreachable ones all stay, and so do the calls' bundles.
// RUN: mlir-c-opt %s > %t
// RUN: mlir-c-opt --cse --dce --symbol-dce --verify-export %s | diff %t -

llvm.func @__CxxFrameHandler3(...) -> i32 attributes {sym_visibility = "private"}
llvm.func @__gxx_personality_v0(...) -> i32 attributes {sym_visibility = "private"}
llvm.func @g()

llvm.func @funclets() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @g() to ^done unwind ^first : () -> ()
^first:
  %a = llvm.cleanuppad within %none
  llvm.call @g() ["funclet"(%a : token)] : () -> ()
  llvm.cleanupret %a unwind ^second
^second:
  %b = llvm.cleanuppad within %none
  llvm.call @g() ["funclet"(%b : token)] : () -> ()
  llvm.cleanupret %b unwind ^unused
^unused:
  %c = llvm.cleanuppad within %none
  llvm.unreachable
^unreachable:
  %d = llvm.cleanuppad within %none
  llvm.unreachable
^done:
  llvm.return
}

llvm.func @landingpads() attributes {personality = @__gxx_personality_v0} {
  llvm.invoke @g() to ^done unwind ^first : () -> ()
^first:
  %a = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.invoke @g() to ^done unwind ^second : () -> ()
^second:
  %b = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.unreachable
^done:
  llvm.return
}
