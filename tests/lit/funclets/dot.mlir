// RUN: mlir-c-translate --to-dot %s -o %t.dot && FileCheck %s < %t.dot
// RUN: dot -Tsvg %t.dot 2>&1 | FileCheck %s --check-prefix=SVG --implicit-check-not=Warning

llvm.func @__CxxFrameHandler3(...) -> i32
llvm.func @"q\22 \\N &lt; \0A\FF"()

// SVG: invoke @q&quot; \N &amp;lt; \0A\FF

// CHECK:      subgraph cluster_f0_0 {
// CHECK-NEXT:   label="@nested"
// CHECK-NEXT:   f0_bb0 [label="^bb0\linvoke @q\" \\N &amp;lt; \\0A\\FF\l"];
// CHECK-NEXT:   f0_bb4 [label="^bb4 (shared)\lunreachable\l"
// CHECK-NEXT:   f0_bb5 [label="^bb5 (never runs)\lreturn\l"
// CHECK-NEXT:   subgraph
// CHECK-NEXT:     label="dispatch"
// CHECK-NEXT:     f0_bb1 [label="^bb1\lcatchswitch, unwind to caller\l"];
// CHECK-NEXT:     subgraph
// CHECK-NEXT:       label="catch"{{.*}} fillcolor
// CHECK-NEXT:       f0_bb2
// CHECK-NEXT:       subgraph
// CHECK-NEXT:         label="cleanup"{{.*}} fillcolor
// CHECK-NEXT:         f0_bb3
// CHECK-COUNT-4: }
// CHECK-NEXT: f0_bb0 -> f0_bb4;
// CHECK-NEXT: f0_bb0 -> f0_bb1 [style=dashed
llvm.func @nested() attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  llvm.invoke @"q\22 \\N &lt; \0A\FF"() to ^end unwind ^dispatch : () -> ()
^dispatch:
  %cs = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %p = llvm.catchpad within %cs
  llvm.invoke @nested() to ^end unwind ^cleanup : () -> ()
^cleanup:
  %cp = llvm.cleanuppad within %p
  llvm.cleanupret %cp
^end:
  llvm.unreachable
^dead:
  llvm.return
}

// Faulty nests are drawn too, since that is when a picture helps most.
// CHECK: label="@cycle"
// CHECK: f1_bb1 [label="^bb1 (never runs)\lcleanuppad
llvm.func @cycle() attributes {personality = @__CxxFrameHandler3} {
  llvm.return
^pad:
  %cp = llvm.cleanuppad within %cp
  llvm.unreachable
}
