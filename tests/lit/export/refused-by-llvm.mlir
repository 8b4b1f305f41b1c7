// Only LLVM knows its intrinsics' signatures and the rules of assembly. Its words are shown at the op.
// RUN: mlir-c-translate --to-llvmir --split-input-file --verify-diagnostics=only-expected %s

llvm.func @f(%x: i32, %y: i8) {
  %0 = llvm.intr.bswap(%x) : (i32) -> i32
  // expected-error @+1 {{is refused by LLVM's verifier: bswap must be an even number of bytes}}
  %1 = llvm.intr.bswap(%y) : (i8) -> i8
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  "llvm.intr.prefetch"(%p) <{rw = 0 : i32, hint = 0 : i32, cache = 0 : i32}> : (!llvm.ptr) -> ()
  // expected-error @+1 {{is refused by LLVM's verifier: rw argument}}
  "llvm.intr.prefetch"(%p) <{rw = 9 : i32, hint = 0 : i32, cache = 0 : i32}> : (!llvm.ptr) -> ()
  llvm.return
}

// -----

llvm.func @f(%x: i32) {
  // expected-error @+1 {{is refused by LLVM's verifier: Intrinsic has incorrect return type}}
  %0 = llvm.call_intrinsic "llvm.sqrt"(%x) : (i32) -> i32
  llvm.return
}

// -----

llvm.func @f(%x: i32) {
  // expected-error @+1 {{does not fit @llvm.trap, whose type is 'void ()'}}
  llvm.call_intrinsic "llvm.trap"(%x) : (i32) -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{calls "llvm.nothing", which is no intrinsic}}
  llvm.call_intrinsic "llvm.nothing"() : () -> ()
  llvm.return
}

// -----

llvm.func @llvm.trap(i32)
llvm.func @f() {
  // expected-error @+1 {{does not fit @llvm.trap, which elsewhere in the module has the type}}
  llvm.intr.trap
  llvm.return
}

// -----

llvm.func @f(%x: i32) {
  // expected-error @+1 {{has constraints that LLVM refuses: number of input constraints}}
  llvm.inline_asm "", "r,r" %x : (i32) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{is refused by LLVM's verifier: Operand for indirect constraint}}
  llvm.inline_asm "", "*m" %p : (!llvm.ptr) -> ()
  llvm.return
}

// -----

// Whether these two addresses fold to a number, only folding can tell.
llvm.mlir.global @a() : i8
llvm.mlir.global @b() : i8
llvm.mlir.global @square() : i64 {
  %a = llvm.mlir.addressof @a : !llvm.ptr
  %b = llvm.mlir.addressof @b : !llvm.ptr
  %0 = llvm.ptrtoint %a : !llvm.ptr to i64
  %1 = llvm.ptrtoint %b : !llvm.ptr to i64
  %2 = llvm.sub %0, %1 : i64
  // expected-error @+1 {{has no constant form}}
  %3 = llvm.mul %2, %2 : i64
  llvm.return %3 : i64
}

// -----

llvm.func @f(%n: i32, %p: !llvm.ptr) {
  // expected-error @+1 {{is refused by LLVM's verifier: info argument}}
  %0 = llvm.intr.coro.id %n, %p, %p, %p : (i32, !llvm.ptr, !llvm.ptr, !llvm.ptr) -> token
  llvm.return
}

// -----

llvm.func @f(%v: vector<4xi8>) {
  %0 = llvm.intr.vector.extract %v[2] : vector<2xi8> from vector<4xi8>
  // expected-error @+1 {{vector_extract would overrun}}
  %1 = llvm.intr.vector.extract %v[4] : vector<2xi8> from vector<4xi8>
  llvm.return
}

// -----

llvm.func @f() attributes {personality = @f} {
  %bytes = llvm.mlir.constant("a") : !llvm.array<1 x i8>
  llvm.return
^pad:
  // expected-error @+1 {{which is no constant pointer or array of them}}
  %e = llvm.landingpad (filter %bytes : !llvm.array<1 x i8>) : !llvm.struct<(ptr, i32)>
  llvm.return
}

// -----

// LLVM's words name no instruction, and two are at fault.
llvm.func @f(%v: vector<4xi8>) {
  %0 = llvm.intr.vector.extract %v[4] : vector<2xi8> from vector<4xi8>
  // expected-error @+1 {{is refused by LLVM's verifier: vector_extract would overrun}}
  %1 = llvm.intr.vector.extract %v[4] : vector<4xi8> from vector<4xi8>
  %2 = llvm.intr.vector.extract %v[2] : vector<2xi8> from vector<4xi8>
  llvm.return
}

// -----

// LLVM escapes this name.
llvm.func @f(%p: !llvm.ptr, %n: i32) {
  // expected-error @+1 {{is refused by LLVM's verifier: Intrinsic has incorrect argument type}}
  %0 = llvm.call_intrinsic "llvm.vp.load.\CB\96"(%p, %n, %n) : (!llvm.ptr, i32, i32) -> vector<4xi32>
  %1 = llvm.call_intrinsic "llvm.coro.save"(%p) : (!llvm.ptr) -> !llvm.token
  llvm.return
}
