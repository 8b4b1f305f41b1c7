// The export check's rules for calls, invokes, intrinsics and inline assembly.
#include "checker.h"

#include "../ops/intrinsic.h"
#include "../ops/ops.h"

static const char *convention_text(const mlirc_op *op) {
  return mlirc_enum_keyword(&mc_llvm_calling_conventions,
                            mlirc_op_number(op, MLIRC_LLVM_PROP(CConv)));
}

bool mc_check_convention(mlirc_op *op, mlirc_type *signature) {
  switch (mlirc_op_number(op, MLIRC_LLVM_PROP(CConv))) {
  case MLIRC_LLVM_CC_AMDGPU_KERNEL:
  case MLIRC_LLVM_CC_SPIR_KERNEL:
    if (!mc_llvm_type_is(mlirc_llvm_function_result(signature), MLIRC_LLVM_TYPE_VOID))
      return mlirc_op_error(op, "is '%s', so can't return a value", convention_text(op));
    break;
  case MLIRC_LLVM_CC_FAST:
  case MLIRC_LLVM_CC_COLD:
  case MLIRC_LLVM_CC_INTEL_OCL_BI:
  case MLIRC_LLVM_CC_PTX_KERNEL:
  case MLIRC_LLVM_CC_PTX_DEVICE:
  case MLIRC_LLVM_CC_AMDGPU_VS:
  case MLIRC_LLVM_CC_AMDGPU_HS:
  case MLIRC_LLVM_CC_AMDGPU_GS:
  case MLIRC_LLVM_CC_AMDGPU_CS:
  case MLIRC_LLVM_CC_AMDGPU_PS:
  case MLIRC_LLVM_CC_AMDGPU_CS_CHAIN:
  case MLIRC_LLVM_CC_AMDGPU_CS_CHAIN_PRESERVE:
    break;
  default:
    return true;
  }
  return !mlirc_llvm_function_is_variadic(signature) ||
         mlirc_op_error(op, "is '%s', so can't be variadic", convention_text(op));
}

bool mc_check_counted_parameter(checker *check, mlirc_op *op, mlirc_type *type) {
  uint64_t convention = mlirc_op_number(op, MLIRC_LLVM_PROP(CConv));
  if (convention != MLIRC_LLVM_CC_X86_STDCALL && convention != MLIRC_LLVM_CC_X86_FASTCALL &&
      convention != MLIRC_LLVM_CC_X86_VECTORCALL)
    return true;
  const type_facts *facts = mc_check_type(check, op, type);
  return facts && ((facts->is_sized && !facts->is_scalable) ||
                   mlirc_op_error(op, "is '%s', so can't take %s, which has no fixed size",
                                  convention_text(op), mlirc_type_text(type)));
}

// The conventions of what only hardware or a driver starts.
static bool is_entry_point_convention(uint64_t convention) {
  switch (convention) {
  case MLIRC_LLVM_CC_AMDGPU_CS:
  case MLIRC_LLVM_CC_AMDGPU_ES:
  case MLIRC_LLVM_CC_AMDGPU_GS:
  case MLIRC_LLVM_CC_AMDGPU_HS:
  case MLIRC_LLVM_CC_AMDGPU_KERNEL:
  case MLIRC_LLVM_CC_AMDGPU_LS:
  case MLIRC_LLVM_CC_AMDGPU_PS:
  case MLIRC_LLVM_CC_AMDGPU_CS_CHAIN:
  case MLIRC_LLVM_CC_AMDGPU_CS_CHAIN_PRESERVE:
  case MLIRC_LLVM_CC_AMDGPU_VS:
  case MLIRC_LLVM_CC_SPIR_KERNEL:
    return true;
  default:
    return false;
  }
}

// --- The callee ---

static bool refuse_misfit(mlirc_op *call, mlirc_type *signature, mlirc_op *callee) {
  mlirc_op_error(call, "has the type %s, which doesn't fit its callee's, %s",
                 mlirc_type_text(mlirc_llvm_call_type(call)), mlirc_type_text(signature));
  if (callee)
    mlirc_op_report(callee, MLIRC_NOTE, "the callee is declared here");
  return false;
}

static bool fits(mlirc_op *call, mlirc_type *signature) {
  mlirc_range arguments = mlirc_llvm_call_arguments(call);
  size_t count = mlirc_llvm_function_param_count(signature);
  if (arguments.count < count ||
      (arguments.count > count && !mlirc_llvm_function_is_variadic(signature)))
    return false;
  for (size_t i = 0; i < count; i++)
    if (mlirc_op_operand_type(call, arguments.first + i) != mlirc_llvm_function_param(signature, i))
      return false;
  mlirc_type *result = mlirc_llvm_function_result(signature);
  return mlirc_op_result_count(call) ? mlirc_op_result_type(call, 0) == result
                                     : mc_llvm_type_is(result, MLIRC_LLVM_TYPE_VOID);
}

// The type of a function, or of the function that an alias or ifunc stands for. Otherwise NULL.
static mlirc_type *signature_of(const mlirc_op *callee) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(callee);
  mlirc_type *type = kind == MLIRC_LLVM_GLOBAL ? NULL : mlirc_llvm_symbol_type(callee);
  return type && mc_llvm_type_is(type, MLIRC_LLVM_TYPE_FUNCTION) ? type : NULL;
}

// The function that a symbol is, or is an alias of. Otherwise NULL.
static mlirc_op *function_behind(mlirc_op *symbol) {
  // A longer chain, or a circle, is reported at its aliases.
  for (int i = 0; i < MAX_ALIAS_CHAIN && mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_ALIAS; i++) {
    mlirc_op *address = mlirc_value_op(mlirc_llvm_initial_value(symbol));
    symbol = mlirc_llvm_op_kind(address) == MLIRC_LLVM_ADDRESSOF ? addressed_symbol(address) : NULL;
  }
  return mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_FUNC ? symbol : NULL;
}

static bool check_same_convention(mlirc_op *call, mlirc_op *symbol) {
  mlirc_op *callee = function_behind(symbol);
  if (!callee ||
      mlirc_op_number(call, MLIRC_LLVM_PROP(CConv)) ==
          mlirc_op_number(callee, MLIRC_LLVM_PROP(CConv)) ||
      mlirc_op_attribute(call, MLIRC_LLVM_MISMATCHED_CONVENTION))
    return true;
  mlirc_op_error(call, "is '%s', but @%s is '%s'; give the call its callee's convention",
                 convention_text(call), symbol_text(callee), convention_text(callee));
  mlirc_op_report(callee, MLIRC_NOTE, "the callee is declared here");
  return false;
}

static bool check_known_callee(checker *check, mlirc_op *call, mlirc_op *callee) {
  return mc_check_callee_attributes(check, call, callee) &&
         mc_check_call_location(check, call, callee);
}

static bool check_direct_call(checker *check, mlirc_op *call) {
  mlirc_op *callee = mlirc_symbol_lookup(check->module, mlirc_llvm_callee(call));
  mlirc_type *signature = signature_of(callee);
  if (!signature)
    return mlirc_op_error(call, "calls %s, which is %s", mlirc_attr_text(mlirc_llvm_callee(call)),
                          callee ? "no function" : "not declared");
  mlirc_attr *variadic = mlirc_op_property(call, MLIRC_LLVM_PROP(var_callee_type));
  if (!fits(call, signature) || (variadic && mlirc_type_attr_value(variadic) != signature))
    return refuse_misfit(call, signature, callee);
  return check_same_convention(call, callee) &&
         (mlirc_llvm_op_kind(callee) != MLIRC_LLVM_FUNC || check_known_callee(check, call, callee));
}

static bool is_for_intrinsics(mlirc_type *type) {
  return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_TOKEN) ||
         mc_llvm_type_is(type, MLIRC_LLVM_TYPE_METADATA);
}

// For a call of a pointer or of assembly, where no declaration has had its types checked.
static bool check_undeclared_types(mlirc_op *call, mlirc_range arguments) {
  bool has_token = mlirc_op_result_count(call) && is_for_intrinsics(mlirc_op_result_type(call, 0));
  for (size_t i = 0; i < arguments.count; i++)
    has_token |= is_for_intrinsics(mlirc_op_operand_type(call, arguments.first + i));
  if (has_token)
    return mlirc_op_error(call, "passes or gives a token, which only an intrinsic may");
  if (mlirc_op_result_count(call) &&
      mc_llvm_type_is(mlirc_op_result_type(call, 0), MLIRC_LLVM_TYPE_X86_AMX))
    return mlirc_op_error(call, "gives !llvm.x86_amx, which only an intrinsic may");
  return true;
}

static bool check_indirect_call(checker *check, mlirc_op *call) {
  if (!mc_llvm_type_is(mlirc_op_operand_type(call, 0), MLIRC_LLVM_TYPE_POINTER))
    return mlirc_op_error(call, "can only call through a pointer");
  if (!check_undeclared_types(call, mlirc_llvm_call_arguments(call)))
    return false;
  mlirc_attr *variadic = mlirc_op_property(call, MLIRC_LLVM_PROP(var_callee_type));
  if (variadic && mlirc_llvm_called_asm(call))
    return mlirc_op_error(call, "runs assembly, which can't be variadic");
  mlirc_type *signature = variadic ? mlirc_type_attr_value(variadic) : NULL;
  if (signature && !mc_check_type(check, call, signature))
    return false;
  if (signature && !fits(call, signature))
    return refuse_misfit(call, signature, NULL);
  // Through a constant address, LLVM sees the call as direct.
  mlirc_op *address = mlirc_value_op(mlirc_op_operand(call, 0));
  mlirc_op *callee =
      mlirc_llvm_op_kind(address) == MLIRC_LLVM_ADDRESSOF ? addressed_symbol(address) : NULL;
  if (!check_same_convention(call, callee))
    return false;
  return mlirc_llvm_op_kind(callee) != MLIRC_LLVM_FUNC ||
         mlirc_llvm_call_type(call) != mlirc_llvm_symbol_type(callee) ||
         check_known_callee(check, call, callee);
}

// --- Guaranteed tail calls ---

// The next op that becomes an instruction.
static mlirc_op *next_instruction(mlirc_op *op) {
  for (op = mlirc_op_next(op);; op = mlirc_op_next(op)) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
    if (mlirc_llvm_family_of(kind) != MLIRC_LLVM_FAMILY_CONSTANT && !mlirc_llvm_is_debug_record(op))
      return op;
  }
}

static bool returns_at_once(mlirc_op *call) {
  mlirc_op *next = next_instruction(call);
  if (mlirc_llvm_op_kind(next) != MLIRC_LLVM_RETURN || !mlirc_op_operand_count(next))
    return mlirc_llvm_op_kind(next) == MLIRC_LLVM_RETURN;
  mlirc_op *source = mlirc_value_op(mlirc_op_operand(next, 0));
  return source == call || mlirc_llvm_op_kind(source) == MLIRC_LLVM_UNDEF ||
         mlirc_llvm_op_kind(source) == MLIRC_LLVM_POISON;
}

// What an attribute holds, as a number that is 0 only if it is absent.
static uint64_t attribute_key(checker *check, mlirc_op *op, size_t index,
                              mlirc_llvm_attribute_id id) {
  const mlirc_llvm_attribute *attribute = mc_argument_attribute(check, op, index, id);
  if (!attribute)
    return 0;
  bool has_type = mlirc_llvm_attribute_defs()[id].payload == MLIRC_LLVM_PAYLOAD_TYPE;
  return has_type ? (uintptr_t)attribute->type : attribute->number + 1;
}

// The attributes that decide where an argument lives must be the caller's own.
static bool check_tail_argument(checker *check, mlirc_op *call, size_t index) {
  static const mlirc_llvm_attribute_id placing[] = {
      MLIRC_LLVM_ATTRIBUTE_SRET,       MLIRC_LLVM_ATTRIBUTE_BYVAL,
      MLIRC_LLVM_ATTRIBUTE_BYREF,      MLIRC_LLVM_ATTRIBUTE_INALLOCA,
      MLIRC_LLVM_ATTRIBUTE_INREG,      MLIRC_LLVM_ATTRIBUTE_ALIGNSTACK,
      MLIRC_LLVM_ATTRIBUTE_SWIFTSELF,  MLIRC_LLVM_ATTRIBUTE_SWIFTASYNC,
      MLIRC_LLVM_ATTRIBUTE_SWIFTERROR, MLIRC_LLVM_ATTRIBUTE_PREALLOCATED,
      MLIRC_LLVM_ATTRIBUTE_ALIGN};
  bool is_in_memory = attribute_key(check, call, index, MLIRC_LLVM_ATTRIBUTE_BYVAL) ||
                      attribute_key(check, call, index, MLIRC_LLVM_ATTRIBUTE_BYREF);
  for (size_t i = 0; i < COUNT_OF(placing) - !is_in_memory; i++)
    if (attribute_key(check, call, index, placing[i]) !=
        attribute_key(check, check->function, index, placing[i]))
      return mlirc_op_error(call,
                            "is 'musttail', so argument #%zu must agree with its function's "
                            "parameter on '%s'",
                            index, mlirc_llvm_attribute_defs()[placing[i]].name);
  return true;
}

static bool check_must_tail(checker *check, mlirc_op *call) {
  mlirc_type *own = mlirc_llvm_symbol_type(check->function);
  mlirc_type *called = mlirc_llvm_call_type(call);
  uint64_t convention = mlirc_op_number(call, MLIRC_LLVM_PROP(CConv));
  if (!returns_at_once(call))
    return mlirc_op_error(call, "is 'musttail', so an llvm.return of its result must follow it");
  if (convention != mlirc_op_number(check->function, MLIRC_LLVM_PROP(CConv)))
    return mlirc_op_error(call, "is 'musttail', so needs its function's convention, '%s'",
                          convention_text(check->function));
  // These conventions move the arguments as need be, and an intrinsic has none to move.
  bool is_free = convention == MLIRC_LLVM_CC_TAIL || convention == MLIRC_LLVM_CC_SWIFTTAIL;
  bool is_intrinsic = mlirc_llvm_callee(call) &&
                      is_reserved_symbol(mlirc_symbol_lookup(call, mlirc_llvm_callee(call)));
  bool agrees = mlirc_llvm_function_result(own) == mlirc_llvm_function_result(called) &&
                mlirc_llvm_function_is_variadic(own) == mlirc_llvm_function_is_variadic(called);
  if (is_free || is_intrinsic ? !agrees : own != called)
    return mlirc_op_error(call, "is 'musttail', so needs its function's type, %s",
                          mlirc_type_text(own));
  if (is_free)
    return !mlirc_llvm_function_is_variadic(own) ||
           mlirc_op_error(call, "is 'musttail' and '%s', so can't be variadic",
                          convention_text(call));
  for (size_t i = 0; i < mlirc_llvm_function_param_count(own); i++)
    if (!check_tail_argument(check, call, i))
      return false;
  return true;
}

// --- Bundles ---

// An i32 constant, and perhaps an i64.
static bool is_key(mlirc_op *call, mlirc_range operands) {
  return llvm_value_kind(mlirc_op_operand(call, operands.first)) == MLIRC_LLVM_CONSTANT &&
         mlirc_type_is_integer(mlirc_op_operand_type(call, operands.first), 32) &&
         (operands.count == 1 ||
          mlirc_type_is_integer(mlirc_op_operand_type(call, operands.first + 1), 64));
}

// One of the functions of Objective-C's runtime that take over the object which a call returns.
static bool is_claimer(mlirc_op *call, mlirc_range operands) {
  static const char *const claimers[] = {"retainAutoreleasedReturnValue",
                                         "claimAutoreleasedReturnValue",
                                         "unsafeClaimAutoreleasedReturnValue"};
  mlirc_op *address = mlirc_value_op(mlirc_op_operand(call, operands.first));
  mlirc_op *function =
      mlirc_llvm_op_kind(address) == MLIRC_LLVM_ADDRESSOF ? addressed_symbol(address) : NULL;
  if (mlirc_llvm_op_kind(function) != MLIRC_LLVM_FUNC || !mlirc_op_result_count(call) ||
      !is_pointer(mlirc_op_result_type(call, 0)))
    return false;
  const char *prefix = is_reserved_symbol(function) ? "llvm.objc." : "objc_";
  for (size_t i = 0; i < COUNT_OF(claimers); i++)
    if (!strncmp(symbol_text(function), prefix, strlen(prefix)) &&
        !strcmp(symbol_text(function) + strlen(prefix), claimers[i]))
      return true;
  return false;
}

typedef struct bundle_rule {
  const char *tag;
  size_t count;        // of its operands, or 0 for any
  const char *content; // completes "needs ... in its bundle"
  bool (*accepts)(mlirc_op *call, mlirc_range operands);
} bundle_rule;

// A call has at most one of each.
static const bundle_rule bundle_rules[] = {
    {"deopt"},
    {"gc-live"},
    {"gc-transition"},
    {"cfguardtarget", 1, "one operand"},
    {"clang.arc.attachedcall", 1, "a pointer result, and an objc_*AutoreleasedReturnValue function",
     is_claimer},
    {"convergencectrl", 1, "one token"},
    {"kcfi", 1, "one i32 constant", is_key},
    {"preallocated", 1, "one token"},
    {"ptrauth", 2, "an i32 constant and an i64", is_key},
};

static bool fits_bundle(mlirc_op *call, mlirc_range operands, const bundle_rule *rule) {
  return (!rule->count || operands.count == rule->count) &&
         (!rule->accepts || rule->accepts(call, operands));
}

static bool check_bundles(mlirc_op *call) {
  unsigned seen = 0;
  for (size_t i = 0, count = mlirc_llvm_bundle_count(call); i < count; i++) {
    for (unsigned r = 0; r < COUNT_OF(bundle_rules); r++) {
      const bundle_rule *rule = &bundle_rules[r];
      if (!mlirc_string_is(mlirc_llvm_bundle_tag(call, i), rule->tag))
        continue;
      if (seen >> r & 1)
        return mlirc_op_error(call, "can have only one \"%s\" bundle", rule->tag);
      if (!fits_bundle(call, mlirc_llvm_bundle_operands(call, i), rule))
        return mlirc_op_error(call, "needs %s in its \"%s\" bundle", rule->content, rule->tag);
      if (mlirc_llvm_callee(call) && !strcmp(rule->tag, "ptrauth"))
        return mlirc_op_error(call, "is direct, so can't have a \"ptrauth\" bundle");
      seen |= 1U << r;
    }
  }
  return true;
}

static bool check_plain_call(checker *check, mlirc_op *call) {
  if (is_entry_point_convention(mlirc_op_number(call, MLIRC_LLVM_PROP(CConv))))
    return mlirc_op_error(call, "is '%s', which no code can call", convention_text(call));
  if (!(mlirc_llvm_callee(call) ? check_direct_call : check_indirect_call)(check, call) ||
      !mc_check_call_attributes(check, call, mlirc_llvm_call_arguments(call)) ||
      !check_bundles(call))
    return false;
  return mlirc_op_number(call, MLIRC_LLVM_PROP(TailCallKind)) != MLIRC_LLVM_TAIL_CALL_MUST_TAIL ||
         check_must_tail(check, call);
}

// --- Intrinsics ---

//   pair ::= `[` position `,` metadata `]`
static bool is_metadata_pair(mlirc_attr *pair, uint64_t first, uint64_t last) {
  if (mlirc_attr_kind_of(pair) != MLIRC_ATTR_ARRAY || mlirc_array_count(pair) != 2)
    return false;
  mlirc_attr *position = mlirc_array_element(pair, 0);
  return mlirc_attr_kind_of(position) == MLIRC_ATTR_INTEGER && mc_llvm_integer_fits(position, 64) &&
         mlirc_integer_attr_unsigned(position) >= first &&
         mlirc_integer_attr_unsigned(position) <= last;
}

static bool check_metadata_arguments(checker *check, mlirc_op *op) {
  mlirc_attr *pairs = mlirc_op_attribute(op, MLIRC_LLVM_METADATA_ARGUMENTS);
  bool is_valid = !pairs || mlirc_attr_kind_of(pairs) == MLIRC_ATTR_ARRAY;
  uint64_t first = 0;
  for (size_t i = 0; is_valid && i < mlirc_array_count(pairs); i++) {
    mlirc_attr *pair = mlirc_array_element(pairs, i);
    is_valid = is_metadata_pair(pair, first, mlirc_llvm_call_arguments(op).count + i);
    if (is_valid && !mc_check_metadata(check, op, mlirc_array_element(pair, 1)))
      return false;
    first = is_valid ? mlirc_integer_attr_unsigned(mlirc_array_element(pair, 0)) + 1 : 0;
  }
  return is_valid || mlirc_op_error(op, "needs pairs of a rising position and metadata as its "
                                        "'" MLIRC_LLVM_METADATA_ARGUMENTS "'");
}

static bool is_thread_local_address(mlirc_op *source) {
  return mlirc_llvm_op_kind(source) == MLIRC_LLVM_ADDRESSOF &&
         mlirc_op_property(addressed_symbol(source), MLIRC_LLVM_PROP(thread_local_));
}

// A bitcast of a pointer does nothing, and becomes no instruction.
static mlirc_op *pointer_source(mlirc_op *op) {
  mlirc_op *source = mlirc_value_op(mlirc_op_operand(op, 0));
  // The limit also ends a circle, which unreachable code may have.
  for (int casts = 0; casts < 64 && mlirc_llvm_op_kind(source) == MLIRC_LLVM_BITCAST; casts++)
    source = mlirc_value_op(mlirc_op_operand(source, 0));
  return source;
}

static bool is_true(mlirc_value *condition) {
  mlirc_attr *value = integer_constant(condition);
  return value && mlirc_integer_attr_unsigned(value) & 1;
}

static bool check_intrinsic_values(checker *check, mlirc_op *op) {
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_INTR_VASTART:
    return mlirc_llvm_function_is_variadic(mlirc_llvm_symbol_type(check->function)) ||
           mlirc_op_error(op, "is in a function that is not variadic");
  case MLIRC_LLVM_INTR_LIFETIME_START:
  case MLIRC_LLVM_INTR_LIFETIME_END: {
    mlirc_llvm_kind source = mlirc_llvm_op_kind(pointer_source(op));
    return source == MLIRC_LLVM_ALLOCA || source == MLIRC_LLVM_POISON ||
           mlirc_op_error(op, "needs the result of an llvm.alloca");
  }
  case MLIRC_LLVM_INTR_ASSUME:
    return !mlirc_llvm_bundle_count(op) || is_true(mlirc_op_operand(op, 0)) ||
           mlirc_op_error(op, "has bundles, so its condition must be the constant true");
  case MLIRC_LLVM_INTR_CORO_END:
    return !mlirc_value_first_use(mlirc_op_result(op, 0)) ||
           mlirc_op_error(op, "gives nothing in LLVM 22, so its result can't be used");
  case MLIRC_LLVM_INTR_THREADLOCAL_ADDRESS:
    return is_thread_local_address(pointer_source(op)) ||
           mlirc_op_error(op, "needs the llvm.mlir.addressof of a thread_local global");
  default:
    return true;
  }
}

static bool check_intrinsic(checker *check, mlirc_op *op) {
  const mlirc_llvm_intrinsic *row = mlirc_llvm_intrinsic_of(mlirc_op_def_of(op));
  if (row->quirk == MLIRC_LLVM_QUIRK_DEBUG_RECORD)
    return mc_check_debug_record(check, op);
  for (const mlirc_llvm_intrinsic_property *each = row->properties; each && each->name; each++) {
    if (each->role == MLIRC_LLVM_ROLE_ALIGNMENT &&
        !mc_check_alignment(op, mlirc_op_number(op, each->name)))
      return false;
    if (each->role == MLIRC_LLVM_ROLE_IMMEDIATE &&
        !mc_check_type(check, op, mlirc_attr_type(mlirc_op_property(op, each->name))))
      return false;
  }
  if (mlirc_op_operand_group(op, "pass_thru").count > 1)
    return mlirc_op_error(op, "can have only one pass-through value");
  // Those that have attributes for their arguments take their operands first.
  return check_intrinsic_values(check, op) &&
         mc_check_call_attributes(check, op, (mlirc_range){0, mlirc_op_operand_count(op)});
}

static bool check_assembly(checker *check, mlirc_op *op, mlirc_range arguments) {
  return check_undeclared_types(op, arguments) && mc_check_call_attributes(check, op, arguments);
}

bool mc_check_call(checker *check, mlirc_op *op) {
  switch (mlirc_llvm_op_kind(op)) {
  case MLIRC_LLVM_CALL:
  case MLIRC_LLVM_INVOKE:
    return check_plain_call(check, op);
  case MLIRC_LLVM_CALL_INTRINSIC:
    return check_metadata_arguments(check, op) && check_bundles(op) &&
           mc_check_call_attributes(check, op, mlirc_llvm_call_arguments(op));
  case MLIRC_LLVM_INLINE_ASM:
    return check_assembly(check, op, (mlirc_range){0, mlirc_op_operand_count(op)});
  case MLIRC_LLVM_CALLBR:
    return mlirc_llvm_called_asm(op) ? check_assembly(check, op, mlirc_llvm_call_arguments(op))
                                     : mlirc_op_error(op, "can only call an llvm.mlir.asm");
  default:
    return check_intrinsic(check, op);
  }
}
