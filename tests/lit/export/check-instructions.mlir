// The export check's rules for the other ops of a function.
// RUN: mlir-c-opt --verify-export --allow-unregistered-dialect --split-input-file \
// RUN:   --verify-diagnostics %s > /dev/null

llvm.func @f() {
  // expected-error @+1 {{has no LLVM IR form}}
  "other.op"() : () -> ()
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error @+1 {{the result must be narrower}}
  %0 = llvm.trunc %x : i8 to i16
  llvm.return
}

// -----

llvm.func @f(%x: f16) {
  // expected-error @+1 {{the result must be wider}}
  %0 = llvm.fpext %x : f16 to bf16
  llvm.return
}

// -----

llvm.func @f(%x: vector<2xi8>) {
  // expected-error @+1 {{their shapes differ}}
  %0 = llvm.sitofp %x : vector<2xi8> to f32
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error @+1 {{their sizes differ}}
  %0 = llvm.bitcast %x : i8 to f32
  llvm.return
}

// -----

llvm.func @f(%c: vector<2xi1>, %x: i8) {
  // expected-error @+1 {{one for each lane of its result}}
  %0 = llvm.select %c, %x, %x : vector<2xi1>, i8
  llvm.return
}

// -----

llvm.func @f(%x: vector<2xi8>) {
  // expected-error @+1 {{picks lane 4}}
  %0 = llvm.shufflevector %x, %x [4] : vector<2xi8>
  llvm.return
}

// -----

llvm.func @f(%x: vector<2xi8>) {
  // expected-error @+1 {{for each entry of its mask}}
  %0 = "llvm.shufflevector"(%x, %x) <{mask = array<i32: 0>}> : (vector<2xi8>, vector<2xi8>) -> vector<2xi8>
  llvm.return
}

// -----

llvm.func @f(%a: !llvm.array<9000000000 x i8>, %x: i8) {
  // expected-error @+1 {{indexes an array of more than}}
  %0 = llvm.insertvalue %x, %a[0] : !llvm.array<9000000000 x i8>
  llvm.return
}

// -----

llvm.func @f(%n: i8) {
  // expected-error @+1 {{on the stack}}
  %0 = llvm.alloca %n x !llvm.array<1 x target<"amdgcn.named.barrier", 0>> : (i8) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%n: i8) {
  // expected-error @+1 {{so must allocate one pointer}}
  %0 = llvm.alloca %n x i8 {llvm.swifterror} : (i8) -> !llvm.ptr
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{has the alignment 6}}
  %0 = llvm.load %p {alignment = 6} : !llvm.ptr -> i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{can't change the address space}}
  %0 = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr<1>, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %i: vector<2xi8>) {
  // expected-error @+1 {{one pointer for each lane}}
  %0 = llvm.getelementptr %p[%i] : (!llvm.ptr, vector<2xi8>) -> !llvm.ptr, i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{holds a scalable vector}}
  %0 = llvm.getelementptr %p[1] : (!llvm.ptr) -> !llvm.ptr, !llvm.struct<(vector<[1]xi8>)>
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %x: vector<3xf32>) {
  // expected-error @+1 {{its size must be a power of two}}
  %0 = llvm.atomicrmw fadd %p, %x monotonic : !llvm.ptr, vector<3xf32>
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error @+1 {{has two cases for 1}}
  llvm.switch %x : i8, ^end [1: ^end, 1: ^end]
^end:
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr, %a: i8, %b: i8) {
  // expected-error @+1 {{names one block twice}}
  llvm.indirectbr %p : !llvm.ptr, [^end(%a : i8), ^end(%b : i8)]
^end(%x: i8):
  llvm.return
}

// -----

llvm.func @f() -> !llvm.ptr {
  llvm.blocktag <id = 0>
  // expected-error @+1 {{the address of an entry block}}
  %0 = llvm.blockaddress <function = @f, tag = <id = 0>> : !llvm.ptr
  llvm.return %0 : !llvm.ptr
}

// -----

llvm.func @f(%a: !llvm.array<1 x ptr>) attributes {personality = @f} {
  llvm.return
^pad:
  // expected-error @+1 {{clause #0, which is not a constant}}
  %e = llvm.landingpad (filter %a : !llvm.array<1 x ptr>) : !llvm.struct<(ptr, i32)>
  llvm.return
}

// -----

llvm.func @f(%x: i8) {
  // expected-error @+1 {{to have a 'personality'}}
  llvm.resume %x : i8
}

// -----

llvm.func @f() attributes {personality = @f} {
  %0 = llvm.mlir.zero : i8
  llvm.return
^pad:
  // expected-error @+1 {{neither a pointer nor an array}}
  %e = llvm.landingpad (catch %0 : i8) : !llvm.struct<(ptr, i32)>
  llvm.return
}
