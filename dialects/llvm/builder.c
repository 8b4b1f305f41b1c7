// The typed builders. Each fills in a draft, which reports a NULL operand, type or block itself.
#include "check/checker.h"
#include "ops/intrinsic.h"
#include "ops/ops.h"

#include <mlirc/llvm_builder.h>
#include <mlirc/text.h>

mlirc_value *mlirc_llvm_result(const mlirc_op *op) {
  return op && mlirc_op_result_count(op) ? mlirc_op_result(op, 0) : NULL;
}

static mlirc_value *finish(mlirc_draft *draft) {
  return mlirc_llvm_result(mlirc_draft_finish(draft));
}

// Reports, and returns NULL for the builder to return in turn.
static void *refuse(mlirc_builder *builder, const char *name, const char *needed) {
  if (builder)
    mlirc_report(mlirc_builder_context(builder), MLIRC_ERROR, NULL, "building %s needs %s", name,
                 needed);
  return NULL;
}

static bool has_kind(const mlirc_type *type, mlirc_llvm_type_kind kind) {
  return type && mc_llvm_type_is(type, kind);
}

static mlirc_type *type_of(const mlirc_value *value) {
  return value ? mlirc_value_type(value) : NULL;
}

static mlirc_draft *build_on(mlirc_builder *builder, const char *name, const char *group,
                             mlirc_value *operand) {
  mlirc_draft *draft = mlirc_build(builder, name);
  mlirc_draft_add_operand(draft, group, operand);
  return draft;
}

static mlirc_draft *build_typed(mlirc_builder *builder, const char *name, mlirc_type *result) {
  mlirc_draft *draft = mlirc_build(builder, name);
  mlirc_draft_add_result(draft, result);
  return draft;
}

static void add_values(mlirc_draft *draft, const char *group, mlirc_llvm_values values) {
  mlirc_draft_add_operands(draft, group, values.items, values.count);
}

static void add_jump(mlirc_draft *draft, mlirc_llvm_jump jump) {
  mlirc_draft_add_successor(draft, jump.block, jump.arguments.items, jump.arguments.count);
}

// The descriptor of `kind` in the table of one family, or NULL.
static const mlirc_op_def *find_kind(const mlirc_op_def *table, mlirc_llvm_kind kind) {
  while (table->name && table->kind != (int)kind)
    table++;
  return table->name ? table : NULL;
}

static bool check_value(void *user) {
  mlirc_op *op = user;
  mlirc_type *type =
      mlirc_op_result_count(op) ? mlirc_op_result_type(op, 0) : mlirc_llvm_symbol_type(op);
  return mc_check_constant(NULL, op, mlirc_llvm_constant_value(op), type);
}

// Gives a new constant or global back if its value fits its type, and otherwise erases it.
static mlirc_op *keep_if_fitting(mlirc_op *op) {
  if (!op || mlirc_protect(mlirc_op_context(op), check_value, op))
    return op;
  mlirc_op_erase(op);
  return NULL;
}

// --- Symbols ---

static mlirc_attr *reference_to(const mlirc_op *symbol) {
  mlirc_attr *name = symbol ? mlirc_symbol_name(symbol) : NULL;
  return name ? mlirc_symbol_ref_attr(&name, 1) : NULL;
}

static mlirc_draft *build_symbol(mlirc_builder *builder, const char *op_name, mlirc_op *module,
                                 const char *name, mlirc_llvm_linkage linkage) {
  if (!builder || !name || !module || !mlirc_op_has_trait(module, MLIRC_SYMBOL_TABLE))
    return refuse(builder, op_name, "a module and a name");
  mlirc_draft *draft = mlirc_build(builder, op_name);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(sym_name),
                           mlirc_string_attr(mlirc_op_context(module), mlirc_string_of(name)));
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(linkage), linkage);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(unnamed_addr), MLIRC_LLVM_UNNAMED_ADDR_NONE);
  return draft;
}

static mlirc_op *finish_symbol(mlirc_draft *draft, mlirc_op *module) {
  mlirc_op *symbol = mlirc_draft_finish(draft);
  if (symbol)
    mlirc_op_move(symbol, mlirc_module_body(module), NULL);
  return symbol;
}

mlirc_op *mlirc_llvm_add_function(mlirc_builder *builder, mlirc_op *module, const char *name,
                                  mlirc_type *type, mlirc_llvm_linkage linkage) {
  if (!has_kind(type, MLIRC_LLVM_TYPE_FUNCTION))
    return refuse(builder, "llvm.func", "an LLVM function type");
  mlirc_draft *draft = build_symbol(builder, "llvm.func", module, name, linkage);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(function_type), mlirc_type_attr(type));
  return finish_symbol(draft, module);
}

mlirc_op *mlirc_llvm_declare_function(mlirc_builder *builder, mlirc_op *module, const char *name,
                                      mlirc_type *type) {
  mlirc_attr *key =
      module && name ? mlirc_string_attr(mlirc_op_context(module), mlirc_string_of(name)) : NULL;
  mlirc_op *found = key && type ? mlirc_symbol_lookup(module, key) : NULL;
  if (!found)
    return mlirc_llvm_add_function(builder, module, name, type, MLIRC_LLVM_LINKAGE_EXTERNAL);
  if (mlirc_llvm_op_kind(found) == MLIRC_LLVM_FUNC && mlirc_llvm_symbol_type(found) == type)
    return found;
  mlirc_op_error(found, "takes the name '%s', which is needed for a function of type %s", name,
                 mlirc_type_text(type));
  return NULL;
}

mlirc_op *mlirc_llvm_add_global(mlirc_builder *builder, mlirc_op *module, const char *name,
                                mlirc_type *type, mlirc_llvm_linkage linkage, mlirc_attr *value) {
  if (!type)
    return refuse(builder, "llvm.mlir.global", "a type");
  mlirc_draft *draft = build_symbol(builder, "llvm.mlir.global", module, name, linkage);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(global_type), mlirc_type_attr(type));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(value), value);
  mlirc_op *global = finish_symbol(draft, module);
  return value ? keep_if_fitting(global) : global;
}

mlirc_op *mlirc_llvm_add_string(mlirc_builder *builder, mlirc_op *module, const char *name,
                                mlirc_string text) {
  mlirc_context *ctx = builder ? mlirc_builder_context(builder) : NULL;
  mlirc_attr *given = ctx ? mlirc_string_attr(ctx, text) : NULL;
  if (!given)
    return NULL;
  mlirc_string terminated = {mlirc_string_attr_value(given).data, text.size + 1};
  mlirc_op *global = mlirc_llvm_add_global(
      builder, module, name, mlirc_llvm_array_type(mlirc_integer_type(ctx, 8), terminated.size),
      MLIRC_LLVM_LINKAGE_PRIVATE, mlirc_string_attr(ctx, terminated));
  bool done =
      mlirc_op_set_number(global, MLIRC_LLVM_PROP(constant), true) &&
      mlirc_op_set_number(global, MLIRC_LLVM_PROP(unnamed_addr), MLIRC_LLVM_UNNAMED_ADDR_GLOBAL);
  return done ? global : NULL;
}

mlirc_block *mlirc_llvm_add_block(mlirc_op *symbol) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(symbol);
  if (kind != MLIRC_LLVM_FUNC && kind != MLIRC_LLVM_GLOBAL) {
    if (symbol)
      mlirc_op_error(symbol, "is no function or global, so can't be given a block");
    return NULL;
  }
  mlirc_block *block = mlirc_block_create(mlirc_op_region(symbol, 0), NULL);
  if (!block || kind != MLIRC_LLVM_FUNC || block != mlirc_llvm_body(symbol))
    return block;
  mlirc_type *type = mlirc_llvm_symbol_type(symbol);
  for (size_t i = 0; i < mlirc_llvm_function_param_count(type); i++)
    if (!mlirc_block_add_argument(block, mlirc_llvm_function_param(type, i),
                                  mlirc_op_location(symbol)))
      return NULL;
  return block;
}

bool mlirc_llvm_set_personality(mlirc_op *function, mlirc_op *personality) {
  mlirc_attr *name = reference_to(personality);
  return function && name && mlirc_op_set_property(function, MLIRC_LLVM_PROP(personality), name);
}

// --- Constants ---

static mlirc_op *build_constant(mlirc_builder *builder, mlirc_type *type, mlirc_attr *value) {
  if (!value)
    return refuse(builder, "llvm.mlir.constant", "a value");
  mlirc_draft *draft = build_typed(builder, "llvm.mlir.constant", type);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(value), value);
  return mlirc_draft_finish(draft);
}

mlirc_value *mlirc_llvm_build_constant(mlirc_builder *builder, mlirc_type *type,
                                       mlirc_attr *value) {
  return mlirc_llvm_result(keep_if_fitting(build_constant(builder, type, value)));
}

mlirc_value *mlirc_llvm_build_integer(mlirc_builder *builder, mlirc_type *type, int64_t value) {
  if (!has_kind(type, MLIRC_LLVM_TYPE_INTEGER))
    return refuse(builder, "llvm.mlir.constant", "an integer type for an integer");
  mlirc_attr *number = mlirc_integer_attr(type, value);
  return number ? mlirc_llvm_result(build_constant(builder, type, number)) : NULL;
}

mlirc_value *mlirc_llvm_build_float(mlirc_builder *builder, mlirc_type *type, double value) {
  if (!has_kind(type, MLIRC_LLVM_TYPE_FLOAT))
    return refuse(builder, "llvm.mlir.constant", "a float type for a float");
  mlirc_attr *rounded = mlirc_float_attr(type, value);
  return rounded ? mlirc_llvm_result(build_constant(builder, type, rounded)) : NULL;
}

mlirc_value *mlirc_llvm_build_zero(mlirc_builder *builder, mlirc_type *type) {
  return finish(build_typed(builder, "llvm.mlir.zero", type));
}

mlirc_value *mlirc_llvm_build_poison(mlirc_builder *builder, mlirc_type *type) {
  return finish(build_typed(builder, "llvm.mlir.poison", type));
}

static mlirc_type *address_type(mlirc_op *symbol) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(symbol);
  if (kind == MLIRC_LLVM_ALIAS) {
    mlirc_op *last = mlirc_llvm_body(symbol) ? mlirc_block_last_op(mlirc_llvm_body(symbol)) : NULL;
    return last && mlirc_op_operand_count(last) ? mlirc_op_operand_type(last, 0) : NULL;
  }
  uint64_t space = mlirc_op_number(symbol, kind == MLIRC_LLVM_IFUNC ? MLIRC_LLVM_PROP(address_space)
                                                                    : MLIRC_LLVM_PROP(addr_space));
  return mlirc_llvm_pointer_type(mlirc_op_context(symbol), (unsigned)space);
}

mlirc_value *mlirc_llvm_build_addressof(mlirc_builder *builder, mlirc_op *symbol) {
  mlirc_attr *name = reference_to(symbol);
  if (!name)
    return refuse(builder, "llvm.mlir.addressof", "a symbol");
  mlirc_draft *draft = build_typed(builder, "llvm.mlir.addressof", address_type(symbol));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(global_name), name);
  return finish(draft);
}

// --- Computing ---

static mlirc_draft *build_pair(mlirc_builder *builder, const char *name, mlirc_value *lhs,
                               mlirc_value *rhs) {
  mlirc_draft *draft = build_on(builder, name, "lhs", lhs);
  mlirc_draft_add_operand(draft, "rhs", rhs);
  return draft;
}

mlirc_value *mlirc_llvm_build_binary(mlirc_builder *builder, mlirc_llvm_kind kind, mlirc_value *lhs,
                                     mlirc_value *rhs) {
  const mlirc_op_def *def = find_kind(mc_llvm_binary_ops, kind);
  return def ? finish(build_pair(builder, def->name, lhs, rhs))
             : refuse(builder, "a binary op", "a kind such as MLIRC_LLVM_ADD");
}

mlirc_value *mlirc_llvm_build_cast(mlirc_builder *builder, mlirc_llvm_kind kind, mlirc_value *value,
                                   mlirc_type *type) {
  const mlirc_op_def *def = find_kind(mc_llvm_cast_ops, kind);
  if (!def)
    return refuse(builder, "a cast", "a kind such as MLIRC_LLVM_ZEXT");
  mlirc_draft *draft = build_on(builder, def->name, "arg", value);
  mlirc_draft_add_result(draft, type);
  return finish(draft);
}

mlirc_value *mlirc_llvm_build_fneg(mlirc_builder *builder, mlirc_value *value) {
  return finish(build_on(builder, "llvm.fneg", "operand", value));
}

static mlirc_value *finish_comparison(mlirc_draft *draft, uint64_t predicate) {
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(predicate), predicate);
  return finish(draft);
}

mlirc_value *mlirc_llvm_build_icmp(mlirc_builder *builder, mlirc_llvm_icmp_predicate predicate,
                                   mlirc_value *lhs, mlirc_value *rhs) {
  return finish_comparison(build_pair(builder, "llvm.icmp", lhs, rhs), predicate);
}

mlirc_value *mlirc_llvm_build_fcmp(mlirc_builder *builder, mlirc_llvm_fcmp_predicate predicate,
                                   mlirc_value *lhs, mlirc_value *rhs) {
  return finish_comparison(build_pair(builder, "llvm.fcmp", lhs, rhs), predicate);
}

mlirc_value *mlirc_llvm_build_select(mlirc_builder *builder, mlirc_value *condition,
                                     mlirc_value *if_true, mlirc_value *if_false) {
  mlirc_draft *draft = build_on(builder, "llvm.select", "condition", condition);
  mlirc_draft_add_operand(draft, "trueValue", if_true);
  mlirc_draft_add_operand(draft, "falseValue", if_false);
  return finish(draft);
}

// Starts an op on a member of an aggregate, and gives that member's type. NULL if there is none.
static mlirc_draft *build_on_member(mlirc_builder *builder, const char *name,
                                    mlirc_value *aggregate, int64_t index, mlirc_type **member) {
  *member = aggregate ? mc_llvm_member_type(mlirc_value_type(aggregate), index) : NULL;
  if (!*member)
    return refuse(builder, name, "a struct or array that has a member at that index");
  mlirc_draft *draft = build_on(builder, name, "container", aggregate);
  mlirc_type *i64 = mlirc_integer_type(mlirc_type_context(*member), 64);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(position),
                           mlirc_dense_array_attr(i64, &index, 1));
  return draft;
}

mlirc_value *mlirc_llvm_build_extractvalue(mlirc_builder *builder, mlirc_value *aggregate,
                                           int64_t index) {
  mlirc_type *type = NULL;
  mlirc_draft *draft = build_on_member(builder, "llvm.extractvalue", aggregate, index, &type);
  mlirc_draft_add_result(draft, type);
  return finish(draft);
}

mlirc_value *mlirc_llvm_build_insertvalue(mlirc_builder *builder, mlirc_value *aggregate,
                                          int64_t index, mlirc_value *member) {
  mlirc_type *type = NULL;
  mlirc_draft *draft = build_on_member(builder, "llvm.insertvalue", aggregate, index, &type);
  mlirc_draft_add_operand(draft, "value", member);
  return finish(draft);
}

// --- Memory ---

mlirc_value *mlirc_llvm_build_alloca(mlirc_builder *builder, mlirc_type *type, mlirc_value *count) {
  if (!type)
    return refuse(builder, "llvm.alloca", "a type");
  mlirc_context *ctx = mlirc_type_context(type);
  if (!count)
    count = mlirc_llvm_build_integer(builder, mlirc_integer_type(ctx, 32), 1);
  mlirc_draft *draft = build_on(builder, "llvm.alloca", "arraySize", count);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(elem_type), mlirc_type_attr(type));
  mlirc_draft_add_result(draft, mlirc_llvm_pointer_type(ctx, 0));
  return finish(draft);
}

// The entry block of the function, of any dialect, that holds a block. NULL if there is none.
static mlirc_block *entry_around(const mlirc_block *block) {
  mlirc_op *op = block ? mlirc_region_op(mlirc_block_region(block)) : NULL;
  while (op && !mlirc_op_has_trait(op, MLIRC_ISOLATED_FROM_ABOVE))
    op = mlirc_op_parent(op);
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  bool is_function = kind == MLIRC_LLVM_FUNC || (op && kind == MLIRC_LLVM_FOREIGN &&
                                                 !mlirc_op_has_trait(op, MLIRC_SYMBOL_TABLE));
  return is_function ? mlirc_llvm_body(op) : NULL;
}

// The very start of the block is the one place that is ahead of every insertion point.
mlirc_value *mlirc_llvm_build_entry_alloca(mlirc_builder *builder, mlirc_type *type) {
  mlirc_block *entry = builder ? entry_around(mlirc_builder_block(builder)) : NULL;
  if (!entry)
    return refuse(builder, "llvm.alloca", "an insertion point in a function");
  mlirc_builder_state state = mlirc_builder_save(builder);
  mlirc_builder_at_start(builder, entry);
  mlirc_builder_locate_at(builder, mlirc_region_op(mlirc_block_region(entry)));
  mlirc_value *slot = mlirc_llvm_build_alloca(builder, type, NULL);
  mlirc_builder_restore(builder, state);
  return slot;
}

mlirc_value *mlirc_llvm_build_load(mlirc_builder *builder, mlirc_type *type, mlirc_value *address) {
  mlirc_draft *draft = build_on(builder, "llvm.load", "addr", address);
  mlirc_draft_add_result(draft, type);
  return finish(draft);
}

mlirc_op *mlirc_llvm_build_store(mlirc_builder *builder, mlirc_value *value, mlirc_value *address) {
  mlirc_draft *draft = build_on(builder, "llvm.store", "value", value);
  mlirc_draft_add_operand(draft, "addr", address);
  return mlirc_draft_finish(draft);
}

// What stands for an index in `rawConstantIndices`. MLIR keeps only 29 bits of a constant one.
static int32_t raw_index(const mlirc_value *index) {
  enum { LIMIT = 1 << 28 };
  mlirc_attr *value = index && llvm_value_kind(index) == MLIRC_LLVM_CONSTANT
                          ? mlirc_llvm_constant_value(mlirc_value_op(index))
                          : NULL;
  if (!value || mlirc_attr_kind_of(value) != MLIRC_ATTR_INTEGER ||
      mlirc_attr_type(value) != type_of(index) || mlirc_type_width(type_of(index)) > 64)
    return MLIRC_LLVM_DYNAMIC_INDEX;
  int64_t number = mlirc_integer_attr_signed(value);
  return number >= -LIMIT && number < LIMIT ? (int32_t)number : MLIRC_LLVM_DYNAMIC_INDEX;
}

static mlirc_value *finish_gep(mlirc_draft *draft, mlirc_type *type, mlirc_type *result,
                               const int32_t *raw, size_t count) {
  mlirc_type *i32 = mlirc_integer_type(mlirc_type_context(type), 32);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(rawConstantIndices),
                           mlirc_dense_array_attr(i32, raw, count));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(elem_type), mlirc_type_attr(type));
  mlirc_draft_add_result(draft, result);
  return finish(draft);
}

mlirc_value *mlirc_llvm_build_gep(mlirc_builder *builder, mlirc_type *type, mlirc_value *base,
                                  mlirc_llvm_values indices) {
  if (!type || !base || !indices.count)
    return refuse(builder, "llvm.getelementptr", "a type, a base and an index");
  mlirc_context *ctx = mlirc_type_context(type);
  int32_t *raw = mlirc_alloc(ctx, indices.count * sizeof *raw);
  if (!raw)
    return NULL;
  mlirc_draft *draft = build_on(builder, "llvm.getelementptr", "base", base);
  mlirc_type *result = type_of(base);
  for (size_t i = 0; i < indices.count; i++) {
    mlirc_type *index_type = type_of(indices.items[i]);
    raw[i] = raw_index(indices.items[i]);
    if (raw[i] == MLIRC_LLVM_DYNAMIC_INDEX)
      mlirc_draft_add_operand(draft, "dynamicIndices", indices.items[i]);
    if (has_kind(index_type, MLIRC_LLVM_TYPE_VECTOR) && has_kind(result, MLIRC_LLVM_TYPE_POINTER))
      result =
          mlirc_vector_type(result, mlirc_type_dimension(index_type, 0), is_scalable(index_type));
  }
  mlirc_value *address = finish_gep(draft, type, result, raw, indices.count);
  mlirc_free(ctx, raw, indices.count * sizeof *raw);
  return address;
}

mlirc_value *mlirc_llvm_build_member_address(mlirc_builder *builder, mlirc_type *type,
                                             mlirc_value *base, int32_t index) {
  if (!type || !base || !mc_llvm_member_type(type, index))
    return refuse(builder, "llvm.getelementptr", "a base, and a type with a member at that index");
  mlirc_draft *draft = build_on(builder, "llvm.getelementptr", "base", base);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(noWrapFlags), MLIRC_LLVM_GEP_INBOUNDS);
  return finish_gep(draft, type, type_of(base), (int32_t[]){0, index}, 2);
}

// --- Control flow ---

mlirc_op *mlirc_llvm_build_br(mlirc_builder *builder, mlirc_llvm_jump jump) {
  mlirc_draft *draft = mlirc_build(builder, "llvm.br");
  add_jump(draft, jump);
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_llvm_build_cond_br(mlirc_builder *builder, mlirc_value *condition,
                                   mlirc_llvm_jump if_true, mlirc_llvm_jump if_false) {
  mlirc_draft *draft = build_on(builder, "llvm.cond_br", "condition", condition);
  add_jump(draft, if_true);
  add_jump(draft, if_false);
  return mlirc_draft_finish(draft);
}

typedef struct case_list {
  mlirc_draft *draft;
  mlirc_type *type;
  const mlirc_llvm_case *cases;
  size_t count;
} case_list;

static bool add_cases(void *user) {
  const case_list *list = user;
  mlirc_context *ctx = mlirc_type_context(list->type);
  attr_vec values = {0};
  for (size_t i = 0; i < list->count; i++) {
    vec_push(ctx, &values, mlirc_integer_attr(list->type, list->cases[i].value));
    add_jump(list->draft, list->cases[i].jump);
  }
  mlirc_attr *elements = mc_llvm_case_values(list->type, values.items, values.count);
  mlirc_draft_set_property(list->draft, MLIRC_LLVM_PROP(case_values), elements);
  vec_free(ctx, &values);
  return elements;
}

mlirc_op *mlirc_llvm_build_switch(mlirc_builder *builder, mlirc_value *value,
                                  mlirc_llvm_jump otherwise, const mlirc_llvm_case *cases,
                                  size_t count) {
  if (!has_kind(type_of(value), MLIRC_LLVM_TYPE_INTEGER))
    return refuse(builder, "llvm.switch", "an integer");
  case_list list = {build_on(builder, "llvm.switch", "value", value), type_of(value), cases, count};
  add_jump(list.draft, otherwise);
  if (count && !mlirc_protect(mlirc_type_context(list.type), add_cases, &list))
    return NULL;
  return mlirc_draft_finish(list.draft);
}

mlirc_op *mlirc_llvm_build_return(mlirc_builder *builder, mlirc_value *value) {
  return mlirc_draft_finish(build_on(builder, "llvm.return", "arg", value));
}

mlirc_op *mlirc_llvm_build_return_void(mlirc_builder *builder) {
  return mlirc_draft_finish(mlirc_build(builder, "llvm.return"));
}

mlirc_op *mlirc_llvm_build_unreachable(mlirc_builder *builder) {
  return mlirc_draft_finish(mlirc_build(builder, "llvm.unreachable"));
}

// --- Calls ---

static mlirc_type *callee_type(const mlirc_llvm_call *call) {
  switch (mlirc_llvm_op_kind(call->function)) {
  case MLIRC_LLVM_FUNC:
    return mlirc_llvm_symbol_type(call->function);
  case MLIRC_LLVM_IFUNC:
    return mlirc_llvm_symbol_type(call->function);
  default:
    return call->function ? NULL : call->type;
  }
}

// NULL unless the call is seen to reach a function.
static mlirc_attr *callee_convention(const mlirc_llvm_call *call) {
  mlirc_op *callee = call->function;
  if (call->address && llvm_value_kind(call->address) == MLIRC_LLVM_ADDRESSOF)
    callee = addressed_symbol(mlirc_value_op(call->address));
  return callee ? mlirc_op_property(callee, MLIRC_LLVM_PROP(CConv)) : NULL;
}

typedef struct bundle_list {
  mlirc_context *ctx;
  mlirc_draft *draft;
  const mlirc_llvm_call *call;
  attr_vec tags;
} bundle_list;

static void add_bundle(bundle_list *list, mlirc_llvm_bundle bundle) {
  vec_push(list->ctx, &list->tags, mlirc_string_attr(list->ctx, mlirc_string_of(bundle.tag)));
  add_values(list->draft, "op_bundle_operands", bundle.operands);
}

static bool add_bundles(void *user) {
  bundle_list *list = user;
  const mlirc_llvm_call *call = list->call;
  if (call->funclet)
    add_bundle(list, (mlirc_llvm_bundle){"funclet", {&call->funclet, 1}});
  for (size_t i = 0; i < call->bundle_count; i++)
    add_bundle(list, call->bundles[i]);
  mlirc_draft_set_property(list->draft, MLIRC_LLVM_PROP(op_bundle_tags),
                           mlirc_array_attr(list->ctx, list->tags.items, list->tags.count));
  vec_free(list->ctx, &list->tags);
  return true;
}

static mlirc_draft *build_call_like(mlirc_builder *builder, const char *name,
                                    const mlirc_llvm_call *call) {
  mlirc_type *type = call ? callee_type(call) : NULL;
  if (!has_kind(type, MLIRC_LLVM_TYPE_FUNCTION) || (call->function && call->address))
    return refuse(builder, name, "either a function, or an address and its LLVM function type");
  for (size_t i = 0; i < call->bundle_count; i++)
    if (!call->bundles[i].tag)
      return refuse(builder, name, "a tag for each bundle");

  mlirc_draft *draft = mlirc_build(builder, name);
  if (call->function)
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(callee), reference_to(call->function));
  else
    mlirc_draft_add_operand(draft, "callee_operands", call->address);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(CConv), callee_convention(call));
  add_values(draft, "callee_operands", call->arguments);
  if (mlirc_llvm_function_is_variadic(type))
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(var_callee_type), mlirc_type_attr(type));
  if (!is_void(mlirc_llvm_function_result(type)))
    mlirc_draft_add_result(draft, mlirc_llvm_function_result(type));
  if (!call->funclet && !call->bundle_count)
    return draft;
  bundle_list list = {mlirc_type_context(type), draft, call};
  return mlirc_protect(list.ctx, add_bundles, &list) ? draft : NULL;
}

mlirc_op *mlirc_llvm_build_call(mlirc_builder *builder, const mlirc_llvm_call *call) {
  return mlirc_draft_finish(build_call_like(builder, "llvm.call", call));
}

mlirc_op *mlirc_llvm_build_invoke(mlirc_builder *builder, const mlirc_llvm_call *call,
                                  mlirc_llvm_jump normal, mlirc_llvm_jump unwind) {
  mlirc_draft *draft = build_call_like(builder, "llvm.invoke", call);
  add_jump(draft, normal);
  add_jump(draft, unwind);
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_llvm_build_intrinsic(mlirc_builder *builder, mlirc_llvm_kind kind, mlirc_type *type,
                                     mlirc_llvm_values operands) {
  const mlirc_op_def *def = find_kind(mc_llvm_intrinsic_ops, kind);
  if (!def)
    return refuse(builder, "an intrinsic", "a kind such as MLIRC_LLVM_INTR_SQRT");
  for (size_t i = 0; i < operands.count; i++)
    if (!def->operands || !def->operands[i].name || def->operands[i].segments)
      return refuse(builder, def->name, "fewer operands");
  mlirc_draft *draft = mlirc_build(builder, def->name);
  for (size_t i = 0; i < operands.count; i++)
    mlirc_draft_add_operand(draft, def->operands[i].name, operands.items[i]);
  if (type)
    mlirc_draft_add_result(draft, type);
  return mlirc_draft_finish(draft);
}

// --- Exceptions ---

mlirc_value *mlirc_llvm_build_landingpad(mlirc_builder *builder, mlirc_type *type, bool cleanup,
                                         mlirc_llvm_values clauses) {
  mlirc_draft *draft = build_typed(builder, "llvm.landingpad", type);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(cleanup), cleanup);
  add_values(draft, "clauses", clauses);
  return finish(draft);
}

mlirc_op *mlirc_llvm_build_resume(mlirc_builder *builder, mlirc_value *exception) {
  return mlirc_draft_finish(build_on(builder, "llvm.resume", "value", exception));
}

static mlirc_draft *build_within(mlirc_builder *builder, const char *name, mlirc_value *parent) {
  return build_on(builder, name, "parent",
                  parent ? parent : finish(mlirc_build(builder, "llvm.mlir.none")));
}

mlirc_value *mlirc_llvm_build_cleanuppad(mlirc_builder *builder, mlirc_value *parent,
                                         mlirc_llvm_values arguments) {
  mlirc_draft *draft = build_within(builder, "llvm.cleanuppad", parent);
  add_values(draft, "args", arguments);
  return finish(draft);
}

mlirc_value *mlirc_llvm_build_catchswitch(mlirc_builder *builder, mlirc_value *parent,
                                          const mlirc_llvm_jump *handlers, size_t count,
                                          mlirc_llvm_jump unwind) {
  mlirc_draft *draft = build_within(builder, "llvm.catchswitch", parent);
  for (size_t i = 0; i < count; i++)
    add_jump(draft, handlers[i]);
  if (unwind.block)
    add_jump(draft, unwind);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(has_unwind_dest), unwind.block != NULL);
  return finish(draft);
}

mlirc_value *mlirc_llvm_build_catchpad(mlirc_builder *builder, mlirc_value *catchswitch,
                                       mlirc_llvm_values arguments) {
  mlirc_draft *draft = build_on(builder, "llvm.catchpad", "parent", catchswitch);
  add_values(draft, "args", arguments);
  return finish(draft);
}

mlirc_op *mlirc_llvm_build_catchret(mlirc_builder *builder, mlirc_value *pad,
                                    mlirc_llvm_jump jump) {
  mlirc_draft *draft = build_on(builder, "llvm.catchret", "pad", pad);
  add_jump(draft, jump);
  return mlirc_draft_finish(draft);
}

mlirc_op *mlirc_llvm_build_cleanupret(mlirc_builder *builder, mlirc_value *pad,
                                      mlirc_llvm_jump unwind) {
  mlirc_draft *draft = build_on(builder, "llvm.cleanupret", "pad", pad);
  if (unwind.block)
    add_jump(draft, unwind);
  return mlirc_draft_finish(draft);
}
