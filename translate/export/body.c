// Exports a function's body: its blocks, the phis that stand for their arguments, and its values.
//
// Blocks keep the order of the text, and are filled in the order of dominance, so that a value is
// known before it is used. Only in unreachable code may a use come first; it gets a placeholder.
#include "exporter.h"

// --- Values ---

static LLVMValueRef make_placeholder(mlirc_exporter *exporter, mlirc_value *value) {
  LLVMValueRef poison = LLVMGetPoison(mc_export_type(exporter, mlirc_value_type(value)));
  placeholder made = {value, LLVMBuildFreeze(exporter->workshop_builder, poison, "")};
  vec_push(exporter->ctx, &exporter->placeholders, made);
  return made.instruction;
}

LLVMValueRef mc_export_value(mlirc_exporter *exporter, mlirc_value *value) {
  LLVMValueRef exported = mc_map_get(&exporter->values, value);
  if (exported)
    return exported;
  if (mlirc_llvm_family_of(mlirc_llvm_op_kind(mlirc_value_op(value))) == MLIRC_LLVM_FAMILY_CONSTANT)
    exported = mc_export_constant_op(exporter, mlirc_value_op(value));
  else
    exported = mc_finish_draft(exporter, value);
  if (!exported)
    return make_placeholder(exporter, value);
  mc_bind_value(exporter, value, exported);
  return exported;
}

void mc_bind_value(mlirc_exporter *exporter, mlirc_value *value, LLVMValueRef exported) {
  mc_map_put(exporter->ctx, &exporter->values, value, exported);
}

LLVMValueRef *mc_export_operands(mlirc_exporter *exporter, mlirc_op *op, mlirc_range range) {
  exporter->operands.count = 0;
  for (size_t i = range.first; i < range.first + range.count; i++)
    vec_push(exporter->ctx, &exporter->operands, exported_operand(exporter, op, i));
  return exporter->operands.items;
}

static void replace_placeholders(mlirc_exporter *exporter) {
  for (size_t i = 0; i < exporter->placeholders.count; i++) {
    placeholder made = exporter->placeholders.items[i];
    LLVMValueRef real = mc_export_value(exporter, made.value);
    // A cast that does nothing passes a placeholder on, perhaps in a circle.
    if (LLVMIsAInstruction(real) && LLVMGetInstructionParent(real) == exporter->workshop)
      real = LLVMGetPoison(LLVMTypeOf(real));
    LLVMReplaceAllUsesWith(made.instruction, real);
  }
  exporter->placeholders.count = 0;
}

void mc_forget_values(mlirc_exporter *exporter) {
  mc_map_clear(exporter->ctx, &exporter->values);
  mc_map_clear(exporter->ctx, &exporter->drafts);
  mc_map_clear(exporter->ctx, &exporter->sizes);
}

// --- Blocks ---

// A function's blocks are made when its body or the address of one is first needed.
typedef struct function_blocks {
  pointer_map tagged; // #llvm.blocktag -> block; filled in for the first address
  LLVMBasicBlockRef blocks[];
} function_blocks;

static function_blocks *blocks_of(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef function) {
  function_blocks *made = mc_map_get(&exporter->bodies, op);
  if (made)
    return made;
  size_t count = mlirc_region_block_count(mlirc_op_region(op, 0));
  made = mc_pool_alloc(exporter->ctx, &exporter->records,
                       sizeof *made + count * sizeof(LLVMBasicBlockRef));
  for (size_t i = 0; i < count; i++)
    made->blocks[i] = LLVMAppendBasicBlockInContext(exporter->llvm, function, "");
  mc_map_put(exporter->ctx, &exporter->bodies, op, made);
  return made;
}

LLVMValueRef mc_export_block_address(mlirc_exporter *exporter, mlirc_attr *address) {
  mlirc_attr *name = mlirc_attr_field(address, "function").attr;
  mlirc_op *op = mlirc_symbol_lookup(exporter->source, name);
  LLVMValueRef function = exported_symbol(exporter, name);
  function_blocks *made = blocks_of(exporter, op, function);
  if (!made->tagged.count)
    MLIRC_WALK(inner, op)
      if (mlirc_llvm_op_kind(inner) == MLIRC_LLVM_BLOCKTAG)
        mc_map_put(exporter->ctx, &made->tagged, mlirc_op_property(inner, MLIRC_LLVM_PROP(tag)),
                   mlirc_op_block(inner));
  mlirc_block *block = mc_map_get(&made->tagged, mlirc_attr_field(address, "tag").attr);
  return LLVMBlockAddress(function, made->blocks[mlirc_block_index(block)]);
}

// Makes a phi for an argument, at the end of the builder's block.
static LLVMValueRef build_phi(mlirc_exporter *exporter, mlirc_value *argument) {
  LLVMSetCurrentDebugLocation2(exporter->builder,
                               mc_export_argument_location(exporter->metadata, argument));
  return LLVMBuildPhi(exporter->builder, mc_export_type(exporter, mlirc_value_type(argument)), "");
}

static void bind_arguments(mlirc_exporter *exporter, mlirc_region *body, LLVMValueRef function) {
  size_t index = 0;
  MLIRC_EACH_BLOCK(block, body) {
    LLVMPositionBuilderAtEnd(exporter->builder, exporter->blocks[index]);
    for (size_t i = 0; i < mlirc_block_argument_count(block); i++) {
      mlirc_value *argument = mlirc_block_argument(block, i);
      mc_bind_value(exporter, argument,
                    index ? build_phi(exporter, argument) : LLVMGetParam(function, (unsigned)i));
    }
    index++;
  }
}

// --- Edges ---

static LLVMBasicBlockRef exported_block(const mlirc_exporter *exporter, mlirc_block *block) {
  return exporter->blocks[mlirc_block_index(block)];
}

// Where a block goes that holds nothing but a branch with `llvm.relay`. Otherwise NULL.
static mlirc_block *only_jump_of(const mlirc_block *block) {
  mlirc_op *first = mlirc_block_first_op(block);
  bool only_jumps = mlirc_op_attribute(first, MLIRC_LLVM_RELAY) &&
                    !mlirc_block_argument_count(block) &&
                    !mlirc_dictionary_count(mlirc_op_properties(first));
  return only_jumps ? mlirc_op_successor(first, 0) : NULL;
}

// An invoke or callbr can't pass its own result to a successor, so import puts a block on such an
// edge. This tells whether a block is one of those, and can still be left out.
static bool is_relay(mlirc_block *block) {
  mlirc_block *onward = only_jump_of(block);
  mlirc_op *op =
      onward && mlirc_block_first_edge(block) ? mlirc_edge_op(mlirc_block_first_edge(block)) : NULL;
  if (mlirc_llvm_family_of(mlirc_llvm_op_kind(op)) != MLIRC_LLVM_FAMILY_CALL ||
      only_jump_of(onward))
    return false;
  MLIRC_EACH_EDGE(edge, block)
    if (mlirc_edge_op(edge) != op)
      return false;
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++) {
    mlirc_block *other = mlirc_op_successor(op, i);
    if (other != block && (other == onward || only_jump_of(other) == onward))
      return false;
  }
  return true;
}

static bool pass_the_same(const mlirc_op *op, size_t edge, size_t other) {
  mlirc_range left = mlirc_op_successor_operands(op, edge);
  mlirc_range right = mlirc_op_successor_operands(op, other);
  for (size_t i = 0; i < left.count; i++)
    if (mlirc_op_operand(op, left.first + i) != mlirc_op_operand(op, right.first + i))
      return false;
  return true;
}

// A phi has one value for each predecessor. So when a branch names a block with arguments again,
// that edge gets a block of its own: always, as in MLIR, or in a verbatim module only if the values
// differ. Other terminators' edges can't be split, and the check has seen that they agree.
static void choose_targets(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef function) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  bool can_split = kind == MLIRC_LLVM_COND_BR || kind == MLIRC_LLVM_SWITCH;
  exporter->targets.count = 0;
  for (size_t i = 0; i < mlirc_op_successor_count(op); i++) {
    mlirc_block *block = mlirc_op_successor(op, i);
    if (is_relay(block))
      block = only_jump_of(block);
    block_entry *first = &exporter->entered_by.items[mlirc_block_index(block)];
    bool splits = can_split && first->op == op && mlirc_block_argument_count(block) &&
                  !(exporter->is_verbatim && pass_the_same(op, first->edge, i));
    if (first->op != op)
      *first = (block_entry){op, i};
    vec_push(exporter->ctx, &exporter->targets,
             splits ? LLVMAppendBasicBlockInContext(exporter->llvm, function, "")
                    : exported_block(exporter, block));
  }
}

static void connect_edge(mlirc_exporter *exporter, mlirc_op *op, size_t index,
                         LLVMBasicBlockRef from) {
  LLVMBasicBlockRef target = exporter->targets.items[index];
  if (is_relay(mlirc_op_successor(op, index))) {
    op = mlirc_block_first_op(mlirc_op_successor(op, index));
    index = 0;
  }
  mlirc_block *block = mlirc_op_successor(op, index);
  bool is_split = target != exported_block(exporter, block);
  if (is_split)
    LLVMPositionBuilderAtEnd(exporter->builder, target);

  mlirc_range operands = mlirc_op_successor_operands(op, index);
  for (size_t i = 0; i < operands.count; i++) {
    mlirc_value *argument = mlirc_block_argument(block, i);
    LLVMValueRef value = exported_operand(exporter, op, operands.first + i);
    if (is_split) {
      LLVMValueRef relay = build_phi(exporter, argument);
      LLVMAddIncoming(relay, &value, &from, 1);
      value = relay;
    }
    LLVMAddIncoming(mc_export_value(exporter, argument), &value, is_split ? &target : &from, 1);
  }
  if (is_split) {
    LLVMSetCurrentDebugLocation2(exporter->builder, mc_export_location(exporter->metadata, op));
    LLVMBuildBr(exporter->builder, exported_block(exporter, block));
  }
}

// --- Bodies ---

// Long chains of arithmetic on an address would fold into an expression too deep for LLVM to
// print. A freeze, which is never folded, ends one.
static void limit_folding(mlirc_exporter *exporter, mlirc_op *op) {
  LLVMValueRef value = mc_map_get(&exporter->values, mlirc_op_result(op, 0));
  if (!value || !LLVMIsAConstantExpr(value))
    return;
  size_t size = 1;
  for (int i = 0; i < LLVMGetNumOperands(value); i++) {
    map_value *known = mc_map_find(&exporter->sizes, LLVMGetOperand(value, (unsigned)i));
    size += known ? known->number : 0;
  }
  mc_map_slot(exporter->ctx, &exporter->sizes, value)->number = size;
  if (size > MLIRC_LLVM_MAX_EXPRESSION_SIZE)
    mc_bind_value(exporter, mlirc_op_result(op, 0), LLVMBuildFreeze(exporter->builder, value, ""));
}

static bool may_fold_to_expression(mlirc_llvm_kind kind) {
  return kind < MLIRC_LLVM_ALLOCA ? kind != MLIRC_LLVM_FOREIGN : kind == MLIRC_LLVM_GETELEMENTPTR;
}

static bool export_block(mlirc_exporter *exporter, mlirc_block *block, LLVMValueRef function) {
  if (is_relay(block)) {
    LLVMDeleteBasicBlock(exported_block(exporter, block));
    return true;
  }
  LLVMPositionBuilderAtEnd(exporter->builder, exported_block(exporter, block));
  mlirc_op *terminator = mlirc_block_last_op(block);
  choose_targets(exporter, terminator, function);
  MLIRC_EACH_OP(op, block) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
    // A constant is exported when it is first used.
    if (mlirc_llvm_family_of(kind) == MLIRC_LLVM_FAMILY_CONSTANT)
      continue;
    LLVMSetCurrentDebugLocation2(exporter->builder, mc_export_location(exporter->metadata, op));
    if (!mc_export_op(exporter, op))
      return false;
    if (may_fold_to_expression(kind))
      limit_folding(exporter, op);
  }
  // A hook may have gone on in a block of its own.
  LLVMBasicBlockRef end = LLVMGetInsertBlock(exporter->builder);
  for (size_t i = 0; i < exporter->targets.count; i++)
    connect_edge(exporter, terminator, i, end);
  return true;
}

bool mc_export_body(mlirc_exporter *exporter, mlirc_op *op, LLVMValueRef function) {
  mlirc_region *body = mlirc_op_region(op, 0);
  exporter->blocks = blocks_of(exporter, op, function)->blocks;
  vec_resize(exporter->ctx, &exporter->entered_by, mlirc_region_block_count(body));
  mc_export_metadata_enter(exporter->metadata, op);
  bind_arguments(exporter, body, function);

  for (mlirc_block *block = mlirc_region_entry(body); block;
       block = mlirc_block_next_in_dominance_order(block))
    if (!export_block(exporter, block, function))
      return false;
  MLIRC_EACH_BLOCK(block, body)
    if (!mlirc_block_is_reachable(block) && !export_block(exporter, block, function))
      return false;

  mc_export_metadata_leave(exporter->metadata, exporter->blocks, exporter->builder);
  replace_placeholders(exporter);
  mc_mend_frame(exporter, op, function);
  LLVMSetCurrentDebugLocation2(exporter->builder, NULL);
  mc_forget_values(exporter);
  return true;
}
