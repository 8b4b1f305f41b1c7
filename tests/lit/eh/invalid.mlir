// RUN: mlir-c-opt %s --split-input-file --verify-diagnostics

// expected-error @+1 {{is its own ancestor}}
eh.tag @A : @A

// -----
// expected-error @+1 {{names @Missing, which is no tag}}
eh.tag @A : @Missing

// -----
eh.tag @A
// expected-error @+1 {{is a subtag, so it has its parent's payload}}
eh.tag @B(i32) : @A

// -----
// expected-error @+1 {{is dropped by @free, which is no function; declare one that takes (i32)}}
eh.tag @A(i32) drop @free

// -----
func.func private @free(i64)
// expected-error @+1 {{carries (i32), but @free takes (i64)}}
eh.tag @A(i32) drop @free

// -----
// expected-note @+1 {{the payload is declared here}}
eh.tag @A(i32)
eh.tag @B : @A
func.func @f() {
  // expected-error @+1 {{throws nothing, but @B carries (i32)}}
  eh.throw @B
  return
}

// -----
// expected-note @+1 {{the payload is declared here}}
eh.tag @A(i32)
func.func @f() {
  // expected-error @+1 {{has a handler that takes (i64), but @A carries (i32)}}
  eh.try {} catch @A(%x: i64) {}
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{has no handler}}
  eh.try {}
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{no handler may follow 'catch_all'}}
  eh.try {} catch_all {} catch @A {}
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{an 'eh.try' has no 'finally'}}
  eh.try {} catch_all {} finally {}
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{is in no 'catch' or 'catch_all'}}
  eh.try { eh.rethrow } catch_all {}
  return
}

// -----
eh.tag @A(i32)
func.func @f() {
  // expected-error @+1 {{hands back nothing, but its handler took (i32)}}
  eh.try {} catch @A(%x: i32) { eh.rethrow }
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{can't reach its 'catch_all' from within 'finally'}}
  eh.try {} catch_all { eh.scope {} finally { eh.rethrow } }
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{can't leave 'cleanup'; use 'finally'}}
  eh.block %out { eh.scope {} cleanup { eh.exit %out } }
  return
}

// -----
func.func @f(%x: i32) {
  // expected-note @+1 {{the block is here}}
  eh.block %out {
    // expected-error @+1 {{passes (i32), but its block gives nothing}}
    eh.exit %out(%x : i32)
  }
  return
}

// -----
func.func @f() {
  %none = llvm.mlir.none : token
  // expected-error @+1 {{needs the label of an 'eh.block'}}
  eh.exit %none
  return
}

// -----
func.func @f() {
  // expected-error @+1 {{gives nothing, but its 'eh.block' gives (i32)}}
  %x = eh.block %out -> i32 {}
  return
}

// -----
func.func @f(%x: i32) {
  // expected-error @+1 {{can't give values from 'cleanup'}}
  eh.scope {} cleanup { eh.yield %x : i32 }
  return
}

// -----
llvm.func @f() {
  // expected-error @+1 {{can't stand in 'eh.scope'; put the function's body in an 'eh.block'}}
  eh.scope { llvm.return } cleanup {}
  llvm.return
}

// -----
func.func @f() {
  // expected-error @+1 {{must stand directly in an 'eh.try'}}
  eh.yield
}
