// Ops of other dialects that export themselves, and what their hooks call. No jump may cross a
// hook, so each of those calls is a protected one.
#include "exporter.h"

bool mc_export_by_hook(mlirc_exporter *exporter, mlirc_op *op) {
  const mlirc_implementation *hook = mlirc_op_implementation(op, &mlirc_export_interface);
  mlirc_hook_frame outer = mlirc_enter_hook(exporter->ctx, hook->data, false);
  bool is_exported = ((const mlirc_export_methods *)hook->methods)->export_llvm(exporter, op);
  mlirc_leave_hook(exporter->ctx, outer);
  if (!is_exported)
    return false;
  for (size_t i = 0; i < mlirc_op_result_count(op); i++) {
    LLVMValueRef bound = mc_map_get(&exporter->values, mlirc_op_result(op, i));
    if (!bound)
      return mlirc_op_error(op, "has an export hook that does not bind result #%zu", i);
    if (LLVMTypeOf(bound) != mc_export_type(exporter, mlirc_op_result_type(op, i)))
      return mlirc_op_error(op, "has an export hook that binds result #%zu to another type", i);
  }
  return true;
}

typedef struct hook_call {
  mlirc_exporter *exporter;
  mlirc_type *type;
  mlirc_value *value;
  LLVMTypeRef exported_type;
  LLVMValueRef exported_value;
} hook_call;

static bool find_type(void *user) {
  hook_call *call = user;
  if (mc_map_find(&call->exporter->types, call->type) || !mlirc_llvm_type_fault(call->type))
    call->exported_type = mc_export_type(call->exporter, call->type);
  return true;
}

LLVMTypeRef mlirc_exporter_type(mlirc_exporter *exporter, mlirc_type *type) {
  hook_call call = {exporter, type};
  return type && mlirc_protect(exporter->ctx, find_type, &call) ? call.exported_type : NULL;
}

static bool find_value(void *user) {
  hook_call *call = user;
  call->exported_value = mc_export_value(call->exporter, call->value);
  return true;
}

LLVMValueRef mlirc_exporter_value(mlirc_exporter *exporter, mlirc_value *value) {
  hook_call call = {exporter, .value = value};
  return value && mlirc_protect(exporter->ctx, find_value, &call) ? call.exported_value : NULL;
}

static bool bind(void *user) {
  const hook_call *call = user;
  mc_bind_value(call->exporter, call->value, call->exported_value);
  return true;
}

void mlirc_exporter_bind(mlirc_exporter *exporter, mlirc_value *value, LLVMValueRef exported) {
  if (value)
    mlirc_protect(exporter->ctx, bind,
                  &(hook_call){exporter, .value = value, .exported_value = exported});
}
