// Block arguments become phis, whatever the order of the blocks and the shape of the edges.
// RUN: mlir-c-translate --to-llvmir %s > %t.ll
// RUN: FileCheck %s < %t.ll
// RUN: lli %t.ll | FileCheck %s --check-prefix=OUTPUT

llvm.func @printf(!llvm.ptr, ...) -> i32
llvm.func @__gxx_personality_v0(...) -> i32
llvm.mlir.global private constant @format("%d\0A\00")

llvm.func @show(%x: i32) {
  %format = llvm.mlir.addressof @format : !llvm.ptr
  llvm.call @printf(%format, %x) vararg(!llvm.func<i32 (ptr, ...)>) : (!llvm.ptr, i32) -> i32
  llvm.return
}

// Each block stands ahead of the one that defines its operand.
llvm.func @backwards(%x: i32) -> i32 {
  llvm.br ^first
^third:
  llvm.return %four : i32
^second:
  %four = llvm.add %two, %two : i32
  llvm.br ^third
^first:
  %two = llvm.add %x, %x : i32
  llvm.br ^second
}

llvm.func @named_twice(%c: i1, %a: i32, %b: i32) -> i32 {
  llvm.cond_br %c, ^end(%a : i32), ^end(%b : i32)
^end(%r: i32):
  llvm.return %r : i32
}

llvm.func @choose(%x: i32, %a: i32, %b: i32) -> i32 {
  llvm.switch %x : i32, ^end(%x : i32) [
    1: ^end(%a : i32),
    -2: ^end(%b : i32)
  ]
^end(%r: i32):
  llvm.return %r : i32
}

// The arguments swap on each turn, which is wrong unless phis take their values at once.
llvm.func @fibonacci(%n: i32) -> i32 {
  %zero = llvm.mlir.constant(0 : i32) : i32
  %one = llvm.mlir.constant(1 : i32) : i32
  llvm.br ^loop(%n, %zero, %one : i32, i32, i32)
^loop(%left: i32, %a: i32, %b: i32):
  %done = llvm.icmp "eq" %left, %zero : i32
  %less = llvm.sub %left, %one : i32
  %sum = llvm.add %a, %b : i32
  llvm.cond_br %done, ^end, ^loop(%less, %b, %sum : i32, i32, i32)
^end:
  llvm.return %a : i32
}

// CHECK-LABEL: @dead(
// CHECK: %[[A:.*]] = add i32 %[[B:.*]], 7
// CHECK: %[[B]] = mul i32 %[[A]], %0
llvm.func @dead(%x: i32) {
  llvm.return
^one:
  %a = llvm.add %b, %seven : i32
  %c = llvm.bitcast %d : i32 to i32
  llvm.br ^two
^two:
  %seven = llvm.mlir.constant(7 : i32) : i32
  %b = llvm.mul %a, %x : i32
  %d = llvm.bitcast %c : i32 to i32
  llvm.call @show(%d) : (i32) -> ()
  llvm.br ^one
^three:
  llvm.unreachable
}

llvm.mlir.global internal constant @label() : !llvm.ptr {
  %address = llvm.blockaddress <function = @jump, tag = <id = 1>> : !llvm.ptr
  llvm.return %address : !llvm.ptr
}

// CHECK-LABEL: @jump(
// CHECK: indirectbr ptr %{{.*}}, [label %[[TO:.*]], label %[[TO]]]
llvm.func @jump(%x: i32) -> i32 {
  %slot = llvm.mlir.addressof @label : !llvm.ptr
  %to = llvm.load %slot : !llvm.ptr -> !llvm.ptr
  llvm.indirectbr %to : !llvm.ptr, [^there(%x : i32), ^there(%x : i32)]
^there(%y: i32):
  llvm.blocktag <id = 1>
  llvm.return %y : i32
}

// CHECK-LABEL: @guarded(
// CHECK: %[[R:.*]] = invoke i32 @fibonacci(i32 %0)
// CHECK: ret i32 %[[R]]
// CHECK: landingpad { ptr, i32 }
// CHECK-NEXT: cleanup
// CHECK-NEXT: catch ptr null
// CHECK-NEXT: filter [0 x ptr] zeroinitializer
// CHECK-NEXT: resume
llvm.func @guarded(%x: i32) -> i32 attributes {personality = @__gxx_personality_v0} {
  %null = llvm.mlir.zero : !llvm.ptr
  %none = llvm.mlir.zero : !llvm.array<0 x ptr>
  %r = llvm.invoke @fibonacci(%x) to ^done unwind ^pad : (i32) -> i32
^done:
  llvm.return %r : i32
^pad:
  %e = llvm.landingpad cleanup (catch %null : !llvm.ptr) (filter %none : !llvm.array<0 x ptr>)
      : !llvm.struct<(ptr, i32)>
  llvm.resume %e : !llvm.struct<(ptr, i32)>
}

llvm.func @main() -> i32 {
  %false = llvm.mlir.constant(false) : i1
  %zero = llvm.mlir.constant(0 : i32) : i32
  %minus_two = llvm.mlir.constant(-2 : i32) : i32
  %ten = llvm.mlir.constant(10 : i32) : i32
  %0 = llvm.call @backwards(%ten) : (i32) -> i32
  llvm.call @show(%0) : (i32) -> () // OUTPUT: 40
  %1 = llvm.call @named_twice(%false, %zero, %ten) : (i1, i32, i32) -> i32
  llvm.call @show(%1) : (i32) -> () // OUTPUT-NEXT: 10
  %2 = llvm.call @choose(%minus_two, %ten, %0) : (i32, i32, i32) -> i32
  llvm.call @show(%2) : (i32) -> () // OUTPUT-NEXT: 40
  %3 = llvm.call @guarded(%ten) : (i32) -> i32
  llvm.call @show(%3) : (i32) -> () // OUTPUT-NEXT: 55
  %4 = llvm.call @jump(%minus_two) : (i32) -> i32
  llvm.call @show(%4) : (i32) -> () // OUTPUT-NEXT: -2
  llvm.return %zero : i32
}
