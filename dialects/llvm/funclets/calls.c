// Tells the calls that need a "funclet" bundle from those that don't, by the name that they call.
#include "calls.h"

#include "../ops/access.h"
#include "../ops/intrinsic.h"

#include "vec.h"

// The first prefix that matches decides. Those that can unwind need a bundle, as does coro.end,
// which finds the cleanup to leave through it. Objective-C's become calls in the back end.
static const struct {
  const char *prefix;
  bundle_need need;
} intrinsics[] = {
    {"llvm.coro.await.suspend", BUNDLE_NEEDED},
    {"llvm.coro.destroy", BUNDLE_NEEDED},
    {"llvm.coro.resume", BUNDLE_NEEDED},
    {"llvm.coro.end", BUNDLE_NEEDED},
    {"llvm.experimental.deoptimize", BUNDLE_NEEDED},
    {"llvm.experimental.gc.statepoint", BUNDLE_NEEDED},
    {"llvm.experimental.guard", BUNDLE_NEEDED},
    {"llvm.experimental.patchpoint", BUNDLE_NEEDED},
    {"llvm.experimental.stackmap", BUNDLE_NEEDED},
    {"llvm.wasm.rethrow", BUNDLE_NEEDED},
    {"llvm.wasm.throw", BUNDLE_NEEDED},
    {"llvm.objc.arc.annotation.", BUNDLE_UNNEEDED},
    {"llvm.objc.clang.arc.", BUNDLE_UNNEEDED},
    {"llvm.objc.", BUNDLE_VERIFIED},
    {"llvm.", BUNDLE_UNNEEDED},
};

mlirc_string mc_called_name(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (mlirc_llvm_family_of(kind) == MLIRC_LLVM_FAMILY_INTRINSIC)
    return mlirc_string_of(mlirc_llvm_intrinsic_of(mlirc_op_def_of(op))->name);
  if (kind == MLIRC_LLVM_CALL_INTRINSIC)
    return mlirc_string_attr_value(mlirc_op_property(op, MLIRC_LLVM_PROP(intrin)));
  if (mlirc_llvm_callee(op))
    return mlirc_string_attr_value(mlirc_symbol_ref_name(mlirc_llvm_callee(op), 0));
  return mlirc_string_of("");
}

bundle_need mc_bundle_need(const mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  if (!mlirc_llvm_is_call(op) && kind != MLIRC_LLVM_CALL_INTRINSIC &&
      mlirc_llvm_family_of(kind) != MLIRC_LLVM_FAMILY_INTRINSIC)
    return BUNDLE_UNNEEDED;
  mlirc_op *assembly = mlirc_llvm_called_asm(op);
  if (assembly && !mlirc_op_property(assembly, MLIRC_LLVM_PROP(can_unwind)))
    return BUNDLE_UNNEEDED;
  const char *name = mc_called_name(op).data;
  if (strncmp(name, "llvm.", strlen("llvm.")) == 0)
    for (size_t i = 0; i < COUNT_OF(intrinsics); i++)
      if (strncmp(name, intrinsics[i].prefix, strlen(intrinsics[i].prefix)) == 0)
        return intrinsics[i].need;
  return BUNDLE_NEEDED;
}
