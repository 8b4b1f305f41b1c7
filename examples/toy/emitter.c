// Turns the checked tree into ops of `func`, `arith`, `scf` and `eh`, with `llvm` for memory and C.
// A builder that is given NULL returns NULL, so only the finished module needs a check.
#include "emitter.h"

#include <mlirc/func.h>
#include <mlirc/llvm_abi.h>
#include <mlirc/scf.h>

// --- Types ---

static mlirc_type *type_of(toy_emitter *self, const toy_node *node) {
  if (!node->type)
    return mlirc_llvm_void_type(self->ctx);
  if (node->type->kind == TOY_STR)
    return mlirc_llvm_pointer_type(self->ctx, 0);
  return mlirc_integer_type(self->ctx, node->type->kind == TOY_BOOL ? 1 : 32);
}

toy_types toy_types_of(toy_emitter *self, toy_node *list) {
  toy_types types = {0};
  TOY_EACH(node, list)
    types.items[types.count++] = type_of(self, node);
  return types;
}

// Some targets widen an `int` on its way to or from C, so it must state its sign.
static bool is_signed(const toy_node *node) {
  return node->type && (node->type->kind == TOY_INT || node->type->kind == TOY_ENUM);
}

static void mark_signs(toy_emitter *self, mlirc_op *op, const toy_node *node) {
  mlirc_attr *unit = mlirc_unit_attr(self->ctx);
  size_t index = 0;
  for (const toy_node *item = node->list; item; item = item->next, index++)
    if (is_signed(item))
      mlirc_llvm_set_argument_attribute(op, index, "llvm.signext", unit);
  if (is_signed(node))
    mlirc_llvm_set_result_attribute(op, "llvm.signext", unit);
}

// --- Expressions ---

static mlirc_value *emit_value(toy_emitter *self, toy_node *node);

toy_values toy_emit_arguments(toy_emitter *self, toy_node *node) {
  toy_values values = {0};
  TOY_EACH(argument, node->list)
    values.items[values.count++] = emit_value(self, argument);
  toy_locate(self, node->location);
  return values;
}

static mlirc_op *emit_call(toy_emitter *self, toy_node *node) {
  toy_values arguments = toy_emit_arguments(self, node);
  mlirc_op *callee = node->target->symbol;
  if (node->target->kind == TOY_FUNCTION)
    return mlirc_func_build_call(self->builder, callee, arguments.items, arguments.count);
  mlirc_llvm_call call = {.function = callee, .arguments = {arguments.items, arguments.count}};
  mlirc_op *op = mlirc_llvm_build_call(self->builder, &call);
  if (node->target->is_variadic)
    mark_signs(self, op, node);
  return op;
}

static mlirc_value *emit_string(toy_emitter *self, const toy_node *node) {
  const char *name = mlirc_format(self->ctx, "string.%zu", self->string_count++);
  mlirc_op *global = mlirc_llvm_add_string(self->builder, self->module, name, node->string);
  return mlirc_llvm_build_addressof(self->builder, global);
}

// `&&` and `||` run their right side only if the left doesn't decide.
static mlirc_value *emit_logic(toy_emitter *self, toy_node *node, mlirc_value *left) {
  mlirc_type *type = type_of(self, node);
  mlirc_op *choice = mlirc_scf_build_if(self->builder, left, true, &type, 1);
  size_t undecided = node->binary->kind == MLIRC_ARITH_ANDI ? MLIRC_SCF_THEN : MLIRC_SCF_ELSE;
  for (size_t side = MLIRC_SCF_THEN; side <= MLIRC_SCF_ELSE; side++) {
    mlirc_builder_at_end(self->builder, mlirc_scf_block(choice, side));
    mlirc_value *result = side == undecided ? emit_value(self, node->right) : left;
    mlirc_scf_build_yield(self->builder, &result, 1);
  }
  mlirc_builder_after(self->builder, choice);
  return mlirc_op_result(choice, 0);
}

static mlirc_value *emit_binary(toy_emitter *self, toy_node *node) {
  mlirc_builder *builder = self->builder;
  const toy_operator *binary = node->binary;
  mlirc_value *left = emit_value(self, node->left);
  if (binary->operation == TOY_LOGIC)
    return emit_logic(self, node, left);
  mlirc_value *right = emit_value(self, node->right);
  toy_locate(self, node->location);
  if (binary->operation != TOY_ARITHMETIC)
    return mlirc_arith_build_cmpi(builder, binary->predicate, left, right);
  if (binary->kind == MLIRC_ARITH_DIVSI)
    return toy_build_div(builder, left, right);
  if (binary->kind != MLIRC_ARITH_REMSI)
    return mlirc_arith_build_binary(builder, binary->kind, left, right);
  mlirc_value *quotient = toy_build_div(builder, left, right);
  mlirc_value *whole = mlirc_arith_build_binary(builder, MLIRC_ARITH_MULI, quotient, right);
  return mlirc_arith_build_binary(builder, MLIRC_ARITH_SUBI, left, whole);
}

static mlirc_value *emit_value(toy_emitter *self, toy_node *node) {
  toy_locate(self, node->location);
  switch (node->kind) {
  case TOY_NUMBER:
    return mlirc_arith_build_integer(self->builder, type_of(self, node), node->number);
  case TOY_STRING:
    return emit_string(self, node);
  case TOY_NAME:
    if (node->target->kind == TOY_CONSTANT)
      return mlirc_arith_build_integer(self->builder, type_of(self, node), node->target->number);
    return mlirc_llvm_build_load(self->builder, type_of(self, node), node->target->slot);
  case TOY_CALL:
    return mlirc_op_result(emit_call(self, node), 0);
  default:
    return emit_binary(self, node);
  }
}

// --- Statements ---

// A variable lives in memory, where a handler sees its latest value. `argument` counts the
// parameters of a function from 1, and is 0 for any other variable.
static void emit_variable(toy_emitter *self, toy_node *node, mlirc_value *value,
                          unsigned argument) {
  // Storing a parameter has no line, so that a breakpoint on the function comes after it.
  toy_locate(self, argument ? NULL : node->location);
  node->slot = mlirc_llvm_build_entry_alloca(self->builder, type_of(self, node));
  mlirc_llvm_build_store(self->builder, value, node->slot);
  toy_locate(self, node->location);
  toy_describe_variable(self, node, argument);
}

// The variables of a function or a handler start as the arguments of the builder's block.
static void emit_parameters(toy_emitter *self, toy_node *node) {
  mlirc_block *block = mlirc_builder_block(self->builder);
  unsigned count = 0;
  TOY_EACH(variable, node->list) {
    mlirc_value *value = mlirc_block_argument(block, count++);
    emit_variable(self, variable, value, node->kind == TOY_FUNCTION ? count : 0);
  }
}

// A block, or a handler with its variables. Either is a scope for the debugger.
static void emit_block(toy_emitter *self, toy_node *node) {
  mlirc_attr *outer = self->scope;
  toy_describe_block(self, node);
  const toy_node *block = node->kind == TOY_CATCH ? node->body : node;
  if (node->kind == TOY_CATCH)
    emit_parameters(self, node);
  TOY_EACH(statement, block->list)
    toy_emit_statement(self, statement);
  self->scope = outer;
  toy_locate(self, block->end);
}

static void emit_branch(toy_emitter *self, mlirc_block *block, toy_node *body) {
  mlirc_builder_at_end(self->builder, block);
  toy_emit_statement(self, body);
  mlirc_scf_build_yield(self->builder, NULL, 0);
}

static void emit_if(toy_emitter *self, toy_node *node) {
  mlirc_value *condition = emit_value(self, node->left);
  mlirc_op *choice = mlirc_scf_build_if(self->builder, condition, node->right != NULL, NULL, 0);
  emit_branch(self, mlirc_scf_block(choice, MLIRC_SCF_THEN), node->body);
  if (node->right)
    emit_branch(self, mlirc_scf_block(choice, MLIRC_SCF_ELSE), node->right);
  mlirc_builder_after(self->builder, choice);
}

// Opens an `eh.block`, and gives the label by which an exit leaves it.
static mlirc_value *open_block(toy_emitter *self, mlirc_type *result, size_t count) {
  mlirc_op *block = mlirc_eh_build_block(self->builder, &result, count);
  mlirc_builder_at_end(self->builder, mlirc_eh_body(block));
  return mlirc_eh_label(block);
}

// Ends the one that the builder is in, and returns it.
static mlirc_op *close_block(toy_emitter *self, mlirc_value *result, size_t count) {
  mlirc_op *block = mlirc_op_parent(mlirc_eh_build_yield(self->builder, &result, count));
  mlirc_builder_after(self->builder, block);
  return block;
}

// `break` leaves a block around the loop, and `continue` a block around its body.
static void emit_while(toy_emitter *self, toy_node *node) {
  node->exit_label = open_block(self, NULL, 0);
  mlirc_op *loop = mlirc_scf_build_while(self->builder, NULL, 0, NULL, 0);
  mlirc_builder_at_end(self->builder, mlirc_scf_block(loop, MLIRC_SCF_BEFORE));
  mlirc_scf_build_condition(self->builder, emit_value(self, node->left), NULL, 0);

  mlirc_builder_at_end(self->builder, mlirc_scf_block(loop, MLIRC_SCF_AFTER));
  node->repeat_label = open_block(self, NULL, 0);
  toy_emit_statement(self, node->body);
  close_block(self, NULL, 0);
  mlirc_scf_build_yield(self->builder, NULL, 0);

  mlirc_builder_after(self->builder, loop);
  close_block(self, NULL, 0);
}

// `break`, `continue` or `return`. The exit runs each `defer` and `finally` on its way.
static void emit_jump(toy_emitter *self, toy_node *node) {
  const toy_node *target = node->target;
  mlirc_value *label = node->kind == TOY_CONTINUE ? target->repeat_label : target->exit_label;
  mlirc_value *result = node->left ? emit_value(self, node->left) : NULL;
  mlirc_eh_build_exit(self->builder, label, &result, node->left ? 1 : 0);
}

void toy_emit_statement(toy_emitter *self, toy_node *node) {
  toy_locate(self, node->location);
  switch (node->kind) {
  case TOY_VARIABLE:
    emit_variable(self, node, emit_value(self, node->right), 0);
    break;
  case TOY_ASSIGN:
    mlirc_llvm_build_store(self->builder, emit_value(self, node->right), node->left->target->slot);
    break;
  case TOY_CALL:
    emit_call(self, node);
    break;
  case TOY_BLOCK:
  case TOY_CATCH:
    emit_block(self, node);
    break;
  case TOY_IF:
    emit_if(self, node);
    break;
  case TOY_WHILE:
    emit_while(self, node);
    break;
  case TOY_THROW:
    toy_emit_throw(self, node);
    break;
  case TOY_TRY:
    toy_emit_try(self, node);
    break;
  case TOY_DEFER:
  case TOY_FINALLY:
    toy_emit_action(self, node);
    break;
  default:
    emit_jump(self, node);
  }
}

// --- Declarations ---

// It is an `llvm.func`, since `func.call` can't pass a variable number of arguments.
static void declare_extern(toy_emitter *self, toy_node *node) {
  toy_types parameters = toy_types_of(self, node->list);
  mlirc_type *type = mlirc_llvm_function_type(type_of(self, node), parameters.items,
                                              parameters.count, node->is_variadic);
  node->symbol = mlirc_llvm_declare_function(self->builder, self->module, node->name->text, type);
  mlirc_op_set_attribute(node->symbol, MLIRC_ABI_MARK_C, mlirc_unit_attr(self->ctx));
  mark_signs(self, node->symbol, node);
}

// The prefix keeps a function such as `abort` apart from C's, which generated code may call.
static void declare_function(toy_emitter *self, toy_node *node) {
  toy_types parameters = toy_types_of(self, node->list);
  mlirc_type *result = type_of(self, node);
  mlirc_type *type = mlirc_function_type(self->ctx, parameters.items, parameters.count, &result,
                                         node->type ? 1 : 0);
  bool is_main = !strcmp(node->name->text, "main");
  const char *name = is_main ? "main" : mlirc_format(self->ctx, "toy.%s", node->name->text);
  toy_describe_function(self, node);
  node->symbol = mlirc_func_add_function(self->builder, self->module, name, type, !is_main);
}

// `return` leaves a block around the body.
static void define_function(toy_emitter *self, toy_node *node) {
  mlirc_builder *builder = self->builder;
  mlirc_type *type = type_of(self, node);
  size_t count = node->type ? 1 : 0;
  self->scope = mlirc_llvm_location_scope(mlirc_op_location(node->symbol));
  mlirc_builder_at_end(builder, mlirc_func_add_block(node->symbol));
  emit_parameters(self, node);
  toy_locate(self, node->body->location);
  node->exit_label = open_block(self, type, count);
  toy_emit_statement(self, node->body);
  // The checker has proved that a function with a result never gets here.
  mlirc_op *body = close_block(self, count ? mlirc_llvm_build_poison(builder, type) : NULL, count);
  mlirc_value *result = count ? mlirc_op_result(body, 0) : NULL;
  mlirc_func_build_return(builder, &result, count);
}

mlirc_op *toy_emit(toy_program *program, const char *triple, bool has_debug_info) {
  mlirc_context *ctx = program->ctx;
  toy_emitter self = {
      .ctx = ctx, .builder = mlirc_builder_create(ctx), .module = mlirc_module_create(ctx, NULL)};
  if (triple)
    mlirc_op_set_attribute(self.module, "llvm.target_triple",
                           mlirc_string_attr(ctx, mlirc_string_of(triple)));
  if (has_debug_info)
    toy_describe_program(&self, mlirc_source_name(program->source));

  TOY_EACH(node, program->declarations) {
    self.scope = NULL;
    toy_locate(&self, node->location);
    if (node->kind == TOY_EXCEPTION)
      toy_emit_exception(&self, node);
    else if (node->kind == TOY_EXTERN)
      declare_extern(&self, node);
    else if (node->kind == TOY_FUNCTION)
      declare_function(&self, node);
  }
  TOY_EACH(node, program->declarations)
    if (node->kind == TOY_FUNCTION)
      define_function(&self, node);
  return mlirc_verify(self.module) ? self.module : NULL;
}
