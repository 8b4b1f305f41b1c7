// RUN: mlir-c-opt %s --split-input-file --verify-diagnostics --convert-to-llvm --lower-eh

func.func private @work()
func.func @f() {
  // expected-error @+1 {{give the module an 'llvm.target_triple'}}
  eh.scope { func.call @work() : () -> () } cleanup {}
  return
}

// -----
module attributes {llvm.target_triple = "nvptx64-nvidia-cuda"} {
  eh.tag @Stop
  func.func @f() {
    // expected-error @+1 {{"nvptx64-nvidia-cuda", which can't unwind}}
    eh.throw @Stop
    return
  }
}

// -----
// expected-error @+1 {{can't be lowered with memref<*xf32> in its payload}}
eh.tag @Error(memref<*xf32>)

// -----
module attributes {llvm.target_triple = "x86_64-linux-gnu"} {
  llvm.func @free(i64)
  // expected-error @+1 {{is dropped by @free, whose parameters are not its payload}}
  eh.tag @Error(i32) drop @free
  func.func @f(%x: i32) {
    eh.throw @Error(%x : i32)
    return
  }
}

// -----
module attributes {llvm.target_triple = "x86_64-linux-gnu"} {
  // expected-error @+1 {{takes the name '__cxa_allocate_exception'}}
  llvm.func @__cxa_allocate_exception()
  eh.tag @Stop
  func.func @f() {
    eh.throw @Stop
    return
  }
}

// -----
module attributes {llvm.target_triple = "x86_64-linux-gnu"} {
  llvm.func @mine(...) -> i32
  // expected-error @+1 {{has the personality @mine, but its 'eh' ops need @__gxx_personality_v0}}
  llvm.func @f() attributes {personality = @mine} {
    eh.scope { llvm.call @f() : () -> () } cleanup {}
    llvm.return
  }
}

// -----
llvm.func @mine(...) -> i32
llvm.func @f() attributes {personality = @mine} {
  eh.scope {} cleanup {}
  llvm.invoke @f() to ^done unwind ^pad : () -> ()
^pad:
  // expected-error @+1 {{can't share a function with 'eh.scope'}}
  %e = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
  llvm.resume %e : !llvm.struct<(ptr, i32)>
^done:
  llvm.return
}

// -----
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @f() {
    %saved = llvm.intr.stacksave : !llvm.ptr
    eh.scope {} cleanup {
      // expected-note @+1 {{this can't stay in the function}}
      eh.try {} catch_all {}
      // expected-error @+1 {{needs its function's frame}}
      llvm.intr.stackrestore %saved : !llvm.ptr
    }
    llvm.return
  }
}

// -----
llvm.func @f(%list: !llvm.ptr, ...) {
  eh.scope {} finally {
    // expected-error @+1 {{needs its function's frame}}
    llvm.intr.vastart %list : !llvm.ptr
    eh.scope {} finally {
      // expected-note @+1 {{this can't stay in the function}}
      eh.scope {} finally {}
    }
  }
  llvm.return
}
