// Gives a function or a call its lowered signature, while the code around it keeps the old values.
#include "rewrite.h"

#include "attributes.h"
#include "records.h"

enum { MAX_PIECES = COUNT_OF(((mlirc_abi_passing *)NULL)->pieces) };

// --- Functions ---

static place place_of(const c_value *indirect, mlirc_value *address) {
  return (place){address, indirect->passing->alignment};
}

// C lets nothing else reach the memory of an indirect argument or result.
static mlirc_value *add_address(coercer *coercer, mlirc_block *entry, const c_value *value,
                                mlirc_attr *location) {
  mlirc_value *address =
      mlirc_block_add_argument(entry, mlirc_llvm_pointer_type(coercer->ctx, 0), location);
  if (!value->is_in_memory)
    mc_map_put(coercer->ctx, &coercer->private_memory, address, address);
  return address;
}

// Whether the body can work on a record in the memory that the caller gives for it.
static bool stays_in_place(coercer *coercer, const c_value *value) {
  return value->is_in_memory && value->passing->mode == MLIRC_ABI_INDIRECT &&
         (value->passing->alignment >= mc_object_alignment(coercer->types, value) ||
          (is_nontrivial(value) && !value->passing->is_byval));
}

static mlirc_value *receive_indirect(coercer *coercer, const c_value *value, mlirc_value *address) {
  if (!value->is_in_memory)
    return mc_load_object(coercer, value, place_of(value, address));
  if (stays_in_place(coercer, value))
    return address;
  place aligned = mc_temporary(coercer, value);
  mc_copy_record(coercer, value, aligned, place_of(value, address));
  return aligned.base;
}

typedef struct result_memory {
  mlirc_value *address; // that the caller gives for an indirect result, or NULL
  mlirc_value *record;  // that the body fills for `abi.sret`, or NULL
} result_memory;

// Replaces the entry block's arguments.
static result_memory receive_arguments(coercer *coercer, mlirc_block *entry,
                                       const c_signature *signature) {
  result_memory result = {0};
  for (size_t i = signature->first; i <= signature->count; i++) {
    if (mc_result_address_precedes(signature, i))
      result.address = add_address(coercer, entry, &signature->result, NULL);
    if (i == signature->count)
      break;
    const c_value *argument = &signature->arguments[i];
    bool is_indirect = argument->passing->mode == MLIRC_ABI_INDIRECT;
    mlirc_value *old = mlirc_block_argument(entry, i);
    if (argument->passing->padding_bits)
      mlirc_block_add_argument(
          entry, mlirc_integer_type(coercer->ctx, argument->passing->padding_bits), NULL);
    mlirc_value *pieces[MAX_PIECES] = {NULL};
    for (size_t piece = 0; piece < lowered_count(argument); piece++)
      pieces[piece] =
          is_indirect
              ? add_address(coercer, entry, argument, mlirc_value_location(old))
              : mlirc_block_add_argument(entry, mc_piece_type(coercer->ctx, argument, piece),
                                         mlirc_value_location(old));
    if (mlirc_value_first_use(old))
      mlirc_value_replace_uses(old, is_indirect ? receive_indirect(coercer, argument, pieces[0])
                                                : mc_join(coercer, argument, pieces));
  }
  if (signature->first) {
    result.record = stays_in_place(coercer, &signature->result)
                        ? result.address
                        : mc_temporary(coercer, &signature->result).base;
    mlirc_value_replace_uses(mlirc_block_argument(entry, 0), result.record);
  }
  mlirc_block_erase_arguments(entry, 0, signature->count);
  return result;
}

static void rewrite_return(coercer *coercer, mlirc_op *op, const c_signature *signature,
                           result_memory result) {
  mc_build_before(coercer, op);
  mlirc_value *value = result.record ? result.record : mlirc_op_operand(op, 0);
  if (result.address && result.address != value)
    mc_store_object(coercer, &signature->result, value,
                    place_of(&signature->result, result.address));
  mc_emit_statement(coercer, "llvm.return",
                    mc_pack_result(coercer, &signature->result, value,
                                   mlirc_llvm_function_result(signature->lowered)));
  mlirc_op_erase(op);
}

void mc_rewrite_function(coercer *coercer, mlirc_op *function, const c_signature *signature) {
  mlirc_op_set_property(function, "arg_attrs",
                        mc_argument_attributes(coercer, signature, function));
  mlirc_op_set_property(function, "res_attrs", mc_result_attributes(coercer, signature, function));
  mlirc_op_set_property(function, "function_type", mlirc_type_attr(signature->lowered));
  mc_update_attributes(coercer, function, signature);
  mlirc_block *entry = body_of(function);
  if (!entry)
    return;
  mlirc_builder_before(coercer->builder, mlirc_block_first_op(entry));
  // A debugger stops at the first op that has a location, and by then the arguments must be whole.
  mlirc_builder_set_location(coercer->builder, NULL);
  result_memory result = receive_arguments(coercer, entry, signature);
  if (mc_travels_unchanged(coercer->ctx, &signature->result))
    return;
  MLIRC_EACH_BLOCK(block, mlirc_block_region(entry))
    if (mlirc_llvm_op_kind(mlirc_block_last_op(block)) == MLIRC_LLVM_RETURN)
      rewrite_return(coercer, mlirc_block_last_op(block), signature, result);
}

// --- Calls ---

typedef struct lowered_call {
  value_vec operands;
  value_vec copies; // the temporaries whose addresses the callee gets
  mlirc_value *result_address;
} lowered_call;

// The lifetime lets LLVM give the copies of different calls the same stack slot.
static mlirc_value *pass_address(coercer *coercer, const c_value *value, lowered_call *lowered) {
  mlirc_value *address = mc_temporary(coercer, value).base;
  mc_emit_statement(coercer, "llvm.intr.lifetime.start", address);
  vec_push(coercer->ctx, &lowered->copies, address);
  vec_push(coercer->ctx, &lowered->operands, address);
  return address;
}

// A non-trivial class in memory is passed and received where it is.
static bool is_passed_in_place(const c_value *value) {
  return value->is_in_memory && is_nontrivial(value) && value->passing->mode == MLIRC_ABI_INDIRECT;
}

static void pass_arguments(coercer *coercer, mlirc_op *call, const c_signature *signature,
                           lowered_call *lowered) {
  if (!mlirc_op_property(call, "callee"))
    vec_push(coercer->ctx, &lowered->operands, mlirc_op_operand(call, 0));
  size_t first = mlirc_llvm_call_arguments(call).first;
  for (size_t i = signature->first; i <= signature->count; i++) {
    if (mc_result_address_precedes(signature, i) && is_passed_in_place(&signature->result))
      vec_push(coercer->ctx, &lowered->operands, mlirc_op_operand(call, first));
    else if (mc_result_address_precedes(signature, i))
      lowered->result_address = pass_address(coercer, &signature->result, lowered);
    if (i == signature->count)
      break;
    const c_value *argument = &signature->arguments[i];
    mlirc_value *value = mc_promote(coercer, argument, mlirc_op_operand(call, first + i));
    if (argument->passing->padding_bits)
      vec_push(
          coercer->ctx, &lowered->operands,
          mlirc_llvm_build_poison(
              coercer->builder, mlirc_integer_type(coercer->ctx, argument->passing->padding_bits)));
    if (is_passed_in_place(argument) && !argument->passing->is_byval)
      vec_push(coercer->ctx, &lowered->operands, value);
    else if (argument->passing->mode == MLIRC_ABI_INDIRECT)
      mc_store_object(coercer, argument, value,
                      place_of(argument, pass_address(coercer, argument, lowered)));
    mlirc_value *pieces[MAX_PIECES] = {NULL};
    mc_split(coercer, argument, value, pieces);
    for (size_t piece = 0; piece < argument->passing->piece_count; piece++)
      vec_push(coercer->ctx, &lowered->operands, pieces[piece]);
  }
}

static void copy_successor(mlirc_draft *draft, mlirc_op *op, size_t index) {
  mlirc_context *ctx = mlirc_op_context(op);
  mlirc_range range = mlirc_op_successor_operands(op, index);
  value_vec operands = {0};
  for (size_t i = 0; i < range.count; i++)
    vec_push(ctx, &operands, mlirc_op_operand(op, range.first + i));
  mlirc_draft_add_successor(draft, mlirc_op_successor(op, index), operands.items, operands.count);
  vec_free(ctx, &operands);
}

// Sends the new invoke through a new block on the old one's normal edge, and returns the branch
// that ends that block.
static mlirc_op *split_normal_edge(coercer *coercer, mlirc_op *invoke, mlirc_draft *replacement) {
  mlirc_block *block = mlirc_op_block(invoke);
  mlirc_block *edge = mlirc_block_create(mlirc_block_region(block), mlirc_block_next(block));
  mlirc_draft_clear_successors(replacement);
  mlirc_draft_add_successor(replacement, edge, NULL, 0);
  copy_successor(replacement, invoke, 1);

  mlirc_draft *draft = mlirc_build(coercer->builder, "llvm.br");
  copy_successor(draft, invoke, 0);
  mlirc_op *branch = mlirc_draft_finish(draft);
  mlirc_op_move(branch, edge, NULL);
  return branch;
}

static mlirc_draft *draft_call(coercer *coercer, mlirc_op *call, const c_signature *signature,
                               const lowered_call *lowered) {
  mlirc_draft *draft = mlirc_build_like(coercer->builder, call);
  mlirc_draft_clear_operands(draft, "callee_operands");
  mlirc_draft_add_operands(draft, "callee_operands", lowered->operands.items,
                           lowered->operands.count);
  mlirc_draft_clear_results(draft);
  if (signature->result.passing->piece_count)
    mlirc_draft_add_result(draft, mlirc_llvm_function_result(signature->lowered));
  mlirc_draft_set_property(draft, "arg_attrs", mc_argument_attributes(coercer, signature, call));
  mlirc_draft_set_property(draft, "res_attrs", mc_result_attributes(coercer, signature, call));
  if (mlirc_op_property(call, "var_callee_type"))
    mlirc_draft_set_property(draft, "var_callee_type", mlirc_type_attr(signature->lowered));
  // `tail` promises that the callee touches none of the caller's stack.
  if (signature->uses_memory && mlirc_llvm_op_kind(call) == MLIRC_LLVM_CALL &&
      mlirc_op_number(call, "TailCallKind") == MLIRC_LLVM_TAIL_CALL_TAIL)
    mlirc_draft_set_number(draft, "TailCallKind", MLIRC_LLVM_TAIL_CALL_NONE);
  return draft;
}

static void receive_result(coercer *coercer, mlirc_value *old, mlirc_op *call,
                           const c_signature *signature, mlirc_value *result_address) {
  mlirc_value *packed = mlirc_op_result_count(call) ? mlirc_op_result(call, 0) : NULL;
  mlirc_value_replace_uses(old, result_address
                                    ? mc_load_object(coercer, &signature->result,
                                                     place_of(&signature->result, result_address))
                                    : mc_unpack_result(coercer, &signature->result, packed));
}

// The callee has filled other memory, so an argument may have pointed to the destination.
static void receive_record(coercer *coercer, mlirc_value *destination, mlirc_op *call,
                           const c_value *result, mlirc_value *result_address) {
  if (!result_address && !mlirc_op_result_count(call))
    return;
  mlirc_value *record =
      result_address ? result_address : mc_unpack_result(coercer, result, mlirc_op_result(call, 0));
  mc_copy_record(coercer, result, (place){destination, result->alignment},
                 (place){record, result->view.type->alignment});
}

void mc_rewrite_call(coercer *coercer, mlirc_op *call, const c_signature *signature) {
  mc_build_before(coercer, call);
  lowered_call lowered = {0};
  pass_arguments(coercer, call, signature, &lowered);
  mlirc_draft *draft = draft_call(coercer, call, signature, &lowered);

  bool is_used = mlirc_op_result_count(call) && mlirc_value_first_use(mlirc_op_result(call, 0));
  bool has_sequel = lowered.copies.count || signature->first ||
                    (is_used && !mc_travels_unchanged(coercer->ctx, &signature->result));
  mlirc_op *sequel = has_sequel && mlirc_llvm_op_kind(call) == MLIRC_LLVM_INVOKE
                         ? split_normal_edge(coercer, call, draft)
                         : call;
  mlirc_op *replacement = mlirc_draft_finish(draft);
  mc_update_attributes(coercer, replacement, signature);

  mlirc_builder_before(coercer->builder, sequel);
  if (is_used)
    receive_result(coercer, mlirc_op_result(call, 0), replacement, signature,
                   lowered.result_address);
  if (signature->first)
    receive_record(coercer, mlirc_op_operand(call, mlirc_llvm_call_arguments(call).first),
                   replacement, &signature->result, lowered.result_address);
  VEC_EACH(mlirc_value *, copy, &lowered.copies)
    mc_emit_statement(coercer, "llvm.intr.lifetime.end", *copy);
  mlirc_op_erase(call);
  vec_free(coercer->ctx, &lowered.operands);
  vec_free(coercer->ctx, &lowered.copies);
}
