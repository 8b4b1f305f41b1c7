// The export check's rules for types: LLVM must have each, within its limits.
#include "checker.h"

enum {
  MAX_INTEGER_WIDTH = 1 << 23,
  MAX_ADDRESS_SPACE = (1 << 24) - 1,
  MAX_VECTOR_LENGTH = 1 << 20, // LLVM folds a constant vector lane by lane
  MAX_SPELLED_SIZE = 1 << 24,
};

typedef struct type_study {
  mlirc_context *ctx;
  pointer_map *known;
  record_pool *records;
  const char *fault;
} type_study;

static const type_facts *study(type_study *state, mlirc_type *type, unsigned depth);

static bool fail(type_study *state, mlirc_type *type, const char *reason) {
  state->fault = mlirc_format(state->ctx, "%s, %s", mlirc_type_text(type), reason);
  return false;
}

// Studies a type that is part of another, and adds to the facts of the whole.
static const type_facts *add_part(type_study *state, type_facts *whole, mlirc_type *part,
                                  unsigned depth) {
  const type_facts *facts = study(state, part, depth + 1);
  if (!facts)
    return NULL;
  whole->depth = facts->depth >= whole->depth ? facts->depth + 1 : whole->depth;
  bool is_named = mc_llvm_type_is(part, MLIRC_LLVM_TYPE_STRUCT) && mlirc_llvm_struct_name(part);
  whole->spelled_size += is_named ? 1 : facts->spelled_size;
  return facts;
}

// `size + count * each`, or 2^32 if that is less.
static uint64_t add_sizes(uint64_t size, uint64_t each, uint64_t count) {
  const uint64_t most = (uint64_t)1 << 32;
  return each && count > (most - size) / each ? most : size + count * each;
}

static bool study_members(type_study *state, mlirc_type *type, type_facts *whole, unsigned depth) {
  bool is_struct = mc_llvm_type_is(type, MLIRC_LLVM_TYPE_STRUCT);
  whole->is_sized = !is_struct || !mlirc_llvm_struct_is_opaque(type);
  size_t count = is_struct ? mlirc_llvm_member_count(type) : 1;
  for (size_t i = 0; i < count; i++) {
    mlirc_type *member = mlirc_llvm_member_type(type, i);
    const type_facts *facts = add_part(state, whole, member, depth);
    if (!facts)
      return false;
    if (!is_struct && mc_llvm_type_is(member, MLIRC_LLVM_TYPE_X86_AMX))
      return fail(state, type, "whose elements LLVM can't put in a row");
    // A struct with a scalable part has a size only if each field is the same scalable vector.
    bool is_irregular =
        is_struct && (facts->is_scalable || whole->is_scalable) &&
        (member != mlirc_llvm_member_type(type, 0) || !mlirc_llvm_is_scalable_vector(member));
    whole->is_sized &= facts->is_sized && !is_irregular;
    whole->is_scalable |= facts->is_scalable;
    whole->is_not_global |= facts->is_not_global;
    whole->is_not_local |= facts->is_not_local;
    whole->has_no_zero |= facts->has_no_zero;
    whole->rough_size = add_sizes(whole->rough_size, facts->rough_size,
                                  is_struct ? 1 : mlirc_llvm_member_count(type));
  }
  return true;
}

static bool study_vector(type_study *state, mlirc_type *type, type_facts *facts, unsigned depth) {
  if (mlirc_llvm_member_count(type) - 1 >= MAX_VECTOR_LENGTH)
    return fail(state, type, "whose length must be from 1 to 2^20");
  mlirc_type *element = mlirc_type_element(type);
  if (!mlirc_type_is_integer(element, 0) && !mc_llvm_type_is_float(element) &&
      !mc_llvm_type_is(element, MLIRC_LLVM_TYPE_POINTER))
    return fail(state, type, "whose elements LLVM can't put in a vector");
  facts->is_scalable = facts->is_not_global = mlirc_llvm_is_scalable_vector(type);
  return study_members(state, type, facts, depth);
}

static bool study_function(type_study *state, mlirc_type *type, type_facts *facts, unsigned depth) {
  for (size_t i = 0; i < mlirc_llvm_function_param_count(type); i++) {
    mlirc_type *param = mlirc_llvm_function_param(type, i);
    if (mc_llvm_type_is(param, MLIRC_LLVM_TYPE_LABEL))
      return fail(state, type, "which takes a label");
    if (mc_llvm_type_is(param, MLIRC_LLVM_TYPE_STRUCT) && mlirc_llvm_struct_is_opaque(param))
      return fail(state, type, "which takes an opaque struct");
    if (!add_part(state, facts, param, depth))
      return false;
  }
  return add_part(state, facts, mlirc_llvm_function_result(type), depth) != NULL;
}

// What LLVM knows of a target's type, by the start of its name. Any other has no size.
typedef struct target_rule {
  const char *prefix;
  int type_count; // -1 for any parameters
  int integer_count;
  bool is_scalable;
  bool is_global;
  bool is_local;
  bool has_zero;
} target_rule;

static const target_rule target_rules[] = {
    {"aarch64.svcount", 0, 0, .is_scalable = true, .is_local = true, .has_zero = true},
    {"riscv.vector.tuple", 1, 1, .is_scalable = true, .is_local = true, .has_zero = true},
    {"amdgcn.named.barrier", 0, 1, .is_global = true},
    {"spirv.", -1, .is_global = true, .is_local = true, .has_zero = true},
    {"dx.", -1, .is_global = true, .is_local = true},
};

static bool study_target(type_study *state, mlirc_type *type, type_facts *facts, unsigned depth) {
  size_t type_count = mlirc_llvm_target_type_count(type);
  for (size_t i = 0; i < type_count; i++)
    if (!add_part(state, facts, mlirc_llvm_target_type_param(type, i), depth))
      return false;
  const char *name = mlirc_string_attr_value(mlirc_llvm_target_name(type)).data;
  const target_rule *rule = target_rules;
  while (rule != target_rules + COUNT_OF(target_rules) &&
         strncmp(name, rule->prefix, strlen(rule->prefix)) != 0)
    rule++;
  facts->is_sized = rule != target_rules + COUNT_OF(target_rules);
  facts->is_scalable = facts->is_sized && rule->is_scalable;
  facts->is_not_global = !facts->is_sized || !rule->is_global;
  facts->is_not_local = !facts->is_sized || !rule->is_local;
  facts->has_no_zero = !facts->is_sized || !rule->has_zero;
  if (!facts->is_sized || rule->type_count < 0)
    return true;
  bool fits = type_count == (size_t)rule->type_count &&
              mlirc_llvm_target_integer_count(type) == (size_t)rule->integer_count &&
              (!type_count || mlirc_llvm_is_scalable_vector(mlirc_llvm_target_type_param(type, 0)));
  return fits || fail(state, type, "whose parameters are not those of the target");
}

static bool study_kind(type_study *state, mlirc_type *type, type_facts *facts, unsigned depth) {
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_FOREIGN:
    return fail(state, type, "which LLVM doesn't have");
  case MLIRC_LLVM_TYPE_INTEGER:
    return mlirc_type_width(type) - 1 < MAX_INTEGER_WIDTH ||
           fail(state, type, "whose width must be from 1 to 2^23");
  case MLIRC_LLVM_TYPE_POINTER:
    return mlirc_llvm_pointer_address_space(type) <= MAX_ADDRESS_SPACE ||
           fail(state, type, "whose address space must be below 2^24");
  case MLIRC_LLVM_TYPE_VECTOR:
    return study_vector(state, type, facts, depth);
  case MLIRC_LLVM_TYPE_ARRAY:
  case MLIRC_LLVM_TYPE_STRUCT:
    return study_members(state, type, facts, depth);
  case MLIRC_LLVM_TYPE_TARGET:
    return study_target(state, type, facts, depth);
  case MLIRC_LLVM_TYPE_FLOAT:
  case MLIRC_LLVM_TYPE_PPC_FP128:
    return true;
  case MLIRC_LLVM_TYPE_X86_AMX:
    facts->is_not_global = facts->has_no_zero = true;
    return true;
  default:
    facts->is_sized = false;
    facts->is_not_global = true;
    facts->has_no_zero = !mc_llvm_type_is(type, MLIRC_LLVM_TYPE_TOKEN);
    return !mc_llvm_type_is(type, MLIRC_LLVM_TYPE_FUNCTION) ||
           study_function(state, type, facts, depth);
  }
}

static bool study_new(type_study *state, mlirc_type *type, type_facts *facts, unsigned depth) {
  if (depth <= MLIRC_LLVM_MAX_TYPE_DEPTH && !study_kind(state, type, facts, depth))
    return false;
  if (depth > MLIRC_LLVM_MAX_TYPE_DEPTH || facts->depth > MLIRC_LLVM_MAX_TYPE_DEPTH)
    return fail(state, type, "which is part of a nest of more than 2500 types");
  return facts->spelled_size <= MAX_SPELLED_SIZE ||
         fail(state, type, "whose LLVM text would repeat too much; name its structs");
}

static const type_facts *study(type_study *state, mlirc_type *type, unsigned depth) {
  static const type_facts unfinished;
  const type_facts *known = mc_map_get(state->known, type);
  if (known == &unfinished) {
    fail(state, type, "which contains itself");
    return NULL;
  }
  if (known)
    return known;
  mc_map_put(state->ctx, state->known, type, (void *)&unfinished);
  type_facts *facts = mc_pool_alloc(state->ctx, state->records, sizeof *facts);
  *facts = (type_facts){
      .spelled_size = 1, .rough_size = 1 + (mlirc_type_width(type) / 8), .is_sized = true};
  if (!study_new(state, type, facts, depth))
    facts = NULL;
  mc_map_put(state->ctx, state->known, type, facts);
  return facts;
}

typedef struct fault_request {
  mlirc_type *type;
  const char *fault;
} fault_request;

static bool find_fault(void *user) {
  fault_request *request = user;
  pointer_map known = {0};
  record_pool records = {0};
  type_study state = {mlirc_type_context(request->type), &known, &records};
  study(&state, request->type, 0);
  mc_map_free(state.ctx, &known);
  mc_pool_free(state.ctx, &records);
  request->fault = state.fault;
  return true;
}

const char *mlirc_llvm_type_fault(mlirc_type *type) {
  fault_request request = {type};
  return mlirc_protect(mlirc_type_context(type), find_fault, &request) ? request.fault
                                                                       : "out of memory";
}

const type_facts *mc_check_type(checker *check, mlirc_op *op, mlirc_type *type) {
  type_study state = {check->ctx, &check->types, &check->records};
  const type_facts *facts = study(&state, type, 0);
  if (!facts)
    mlirc_op_error(op, "uses the type %s", state.fault);
  return facts;
}

bool mc_check_value_type(checker *check, mlirc_op *op, mlirc_type *type) {
  const type_facts *facts = mc_check_type(check, op, type);
  if (!facts || facts->is_sized)
    return facts != NULL;
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_VOID:
    // MLIR lets a call, assembly or `coro.end` that gives nothing say so with a result.
    if (mlirc_op_result_count(op) && !mlirc_value_first_use(mlirc_op_result(op, 0)) &&
        (mlirc_llvm_family_of(mlirc_llvm_op_kind(op)) == MLIRC_LLVM_FAMILY_CALL ||
         mlirc_llvm_op_kind(op) == MLIRC_LLVM_INTR_CORO_END))
      return true;
    break;
  case MLIRC_LLVM_TYPE_STRUCT:
    if (!mlirc_llvm_struct_is_opaque(type))
      return true;
    break;
  case MLIRC_LLVM_TYPE_FUNCTION:
  case MLIRC_LLVM_TYPE_LABEL:
  case MLIRC_LLVM_TYPE_METADATA:
    break;
  default:
    return true;
  }
  return mlirc_op_error(op, "has a value of type %s, which no value can have in LLVM",
                        mlirc_type_text(type));
}

const type_facts *mc_check_sized_type(checker *check, mlirc_op *op, mlirc_type *type) {
  const type_facts *facts = mc_check_type(check, op, type);
  if (!facts || facts->is_sized)
    return facts;
  mlirc_op_error(op, "needs the size of %s, which has none", mlirc_type_text(type));
  return NULL;
}

// LLVM allows 2^32 too, but LLVM-C takes an alignment in 32 bits.
bool mc_check_alignment(mlirc_op *op, uint64_t alignment) {
  return (!(alignment & (alignment - 1)) && alignment <= MLIRC_LLVM_MAX_ALIGNMENT) ||
         mlirc_op_error(op,
                        "has the alignment %" PRIu64 ", which must be a power of two up to 2^32",
                        alignment);
}
