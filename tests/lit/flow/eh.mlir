// RUN: mlir-c-opt %s --canonicalize | FileCheck %s
// RUN: env PYTHONPATH=%root/tests/support %python %S/Inputs/run_rules.py %s \
// RUN:   %root/dialects/eh/patterns.c -- --sccp --canonicalize

eh.tag @Error(i32)

func.func private @note(i32) attributes {no_unwind}

// CHECK-LABEL: @inline_safe_try(
// CHECK-NOT: eh.
// CHECK: return %arg1
func.func @inline_safe_try(%a: i32, %b: i32) -> i32 {
  %r = eh.try -> i32 {
    func.call @note(%a) : (i32) -> ()
    eh.yield %b : i32
  } catch @Error(%e: i32) {
    eh.yield %e : i32
  }
  return %r : i32
}

// CHECK-LABEL: @inline_idle_scope(
// CHECK: eh.try
// CHECK-NOT: eh.scope
func.func @inline_idle_scope(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  %r = eh.try -> i32 {
    eh.scope {
      scf.if %less {
        eh.throw @Error(%a : i32)
      }
    } finally {
    }
    eh.yield %b : i32
  } catch @Error(%e: i32) {
    eh.yield %e : i32
  }
  return %r : i32
}

// CHECK-LABEL: @inline_safe_scope(
// CHECK-NEXT: call @note(%arg0)
// CHECK-NEXT: call @note(%arg1)
// CHECK-NEXT: return
func.func @inline_safe_scope(%a: i32, %b: i32) -> i32 {
  %c7 = arith.constant 7 : i32
  eh.scope {
    eh.scope {
      func.call @note(%a) : (i32) -> ()
    } on_unwind {
      func.call @note(%c7) : (i32) -> ()
    }
  } cleanup {
    func.call @note(%b) : (i32) -> ()
  }
  return %a : i32
}

// An exit leaves through the cleanup.
// CHECK-LABEL: @inline_safe_scope_with_exit(
// CHECK: eh.scope
func.func @inline_safe_scope_with_exit(%a: i32, %b: i32) -> i32 {
  %less = arith.cmpi slt, %a, %b : i32
  eh.block %out {
    eh.scope {
      scf.if %less {
        eh.exit %out
      }
      func.call @note(%a) : (i32) -> ()
    } cleanup {
      func.call @note(%b) : (i32) -> ()
    }
  }
  return %a : i32
}

// CHECK-LABEL: @inline_unexited_block(
// CHECK-NEXT: call @note
// CHECK-NEXT: return %arg1
func.func @inline_unexited_block(%a: i32, %b: i32) -> i32 {
  %r = eh.block %out -> i32 {
    func.call @note(%a) : (i32) -> ()
    eh.yield %b : i32
  }
  return %r : i32
}

// CHECK-LABEL: @yield_last_exit(
// CHECK-NEXT: return %arg0
func.func @yield_last_exit(%a: i32, %b: i32) -> i32 {
  %r = eh.block %out -> i32 {
    eh.exit %out(%a : i32)
    eh.yield %b : i32
  }
  return %r : i32
}

// CHECK-LABEL: @drop_what_follows(
// CHECK: eh.throw
// CHECK-NOT: call @note
func.func @drop_what_follows(%a: i32, %b: i32) -> i32 {
  %r = eh.try -> i32 {
    eh.throw @Error(%a : i32)
    %x = arith.muli %a, %b : i32
    func.call @note(%x) : (i32) -> ()
    eh.yield %x : i32
  } catch @Error(%e: i32) {
    eh.yield %e : i32
  }
  return %r : i32
}

// A `finally` that jumps out cancels what was pending: a result, an exit or an exception.
// CHECK-LABEL: @finally_jumps_out(
// CHECK: } finally {
func.func @finally_jumps_out(%a: i32, %b: i32) -> i32 {
  %c1 = arith.constant 1 : i32
  %c2 = arith.constant 2 : i32
  %c7 = arith.constant 7 : i32
  %exits = arith.cmpi eq, %a, %c1 : i32
  %throws = arith.cmpi eq, %a, %c2 : i32
  %cancels = arith.cmpi slt, %b, %c2 : i32
  %r = eh.try -> i32 {
    %x = eh.block %out -> i32 {
      eh.scope {
        scf.if %exits {
          eh.exit %out(%c1 : i32)
        }
        scf.if %throws {
          eh.throw @Error(%c2 : i32)
        }
      } finally {
        scf.if %cancels {
          eh.exit %out(%c7 : i32)
        }
      }
      eh.yield %c1 : i32
    }
    eh.yield %x : i32
  } catch @Error(%e: i32) {
    eh.yield %e : i32
  }
  return %r : i32
}

// With a body that can't be left early, the action follows it, exit and all.
// CHECK-LABEL: @inline_safe_scope_that_jumps_out(
// CHECK-NEXT: call @note(%arg0)
// CHECK-NEXT: return %arg1
func.func @inline_safe_scope_that_jumps_out(%a: i32, %b: i32) -> i32 {
  %r = eh.block %out -> i32 {
    eh.scope {
      func.call @note(%a) : (i32) -> ()
    } finally {
      eh.exit %out(%b : i32)
    }
    func.call @note(%b) : (i32) -> ()
    eh.yield %a : i32
  }
  return %r : i32
}

// After an exit or a throw, a yield needs no values.
// CHECK-LABEL: @yield_last_exit_with_bare_yield(
// CHECK-NEXT: return %arg0
func.func @yield_last_exit_with_bare_yield(%a: i32, %b: i32) -> i32 {
  %r = eh.block %out -> i32 {
    eh.exit %out(%a : i32)
    eh.yield
  }
  return %r : i32
}

// CHECK-LABEL: @inline_idle_scope_with_bare_yield(
// CHECK: eh.scope
// CHECK-NEXT: eh.throw
func.func @inline_idle_scope_with_bare_yield(%a: i32, %b: i32) -> i32 {
  %r = eh.try -> i32 {
    %x = eh.scope -> i32 {
      eh.throw @Error(%a : i32)
    } cleanup {
    }
    eh.yield %x : i32
  } catch @Error(%e: i32) {
    eh.yield %e : i32
  }
  return %r : i32
}

// CHECK-LABEL: @inline_unexited_block_with_bare_yield(
// CHECK: eh.block
// CHECK-NEXT: eh.throw
func.func @inline_unexited_block_with_bare_yield(%a: i32, %b: i32) -> i32 {
  %r = eh.try -> i32 {
    %x = eh.block %out -> i32 {
      eh.throw @Error(%a : i32)
    }
    eh.yield %x : i32
  } catch @Error(%e: i32) {
    eh.yield %e : i32
  }
  return %r : i32
}
