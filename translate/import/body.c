// Imports the body of a function: its blocks, its terminators, and its phis as block arguments.
//
// Blocks keep their order, but are filled in reverse post-order, where every value comes before
// its uses. That need not hold among the unreachable ones, which come last.
#include "importer.h"

typedef struct block_info {
  LLVMBasicBlockRef source;
  mlirc_block *block;
  bool is_visited;
  bool is_pad;
  unsigned next_successor; // for the depth-first search
  size_t phi_count;
  size_t first_row;   // 1 + the index of the first row that this block passes to a successor
  mlirc_block *relay; // on the way here from the invoke or callbr being imported
  size_t incoming;    // the inputs of the row that the block being filled passes to this one
} block_info;

// What the phis of `target` take from one predecessor. Searching each phi for each edge instead
// would be quadratic in the predecessors.
typedef struct phi_row {
  block_info *target;
  size_t inputs; // the first of them
  size_t next;   // as `first_row`
} phi_row;

typedef struct body_importer {
  importer *im;
  VEC(block_info) blocks;
  pointer_map infos;
  VEC(block_info *) post_order;
  VEC(phi_row) rows;
  VEC(LLVMValueRef) inputs;
  value_vec arguments;
  bool has_block_address;
} body_importer;

static block_info *info_of(const body_importer *body, LLVMBasicBlockRef block) {
  return mc_map_get(&body->infos, block);
}

// --- Blocks ---

static void list_blocks(body_importer *body, LLVMValueRef function) {
  mlirc_context *ctx = body->im->ctx;
  LLVMBasicBlockRef block = LLVMGetEntryBasicBlock(function);
  do
    vec_push(ctx, &body->blocks, (block_info){.source = block});
  while ((block = LLVMGetNextBasicBlock(block)));
  VEC_EACH(block_info, info, &body->blocks)
    mc_map_put(ctx, &body->infos, info->source, info);
}

// Lists the blocks that can be reached from `root`, and that have not been visited.
static void order_blocks(body_importer *body, block_info *root) {
  mlirc_context *ctx = body->im->ctx;
  VEC(block_info *) path = {0};
  root->is_visited = true;
  vec_push(ctx, &path, root);
  while (path.count) {
    block_info *info = vec_last(&path);
    LLVMValueRef terminator = LLVMGetBasicBlockTerminator(info->source);
    if (info->next_successor == LLVMGetNumSuccessors(terminator)) {
      vec_push(ctx, &body->post_order, vec_pop(&path));
      continue;
    }
    block_info *successor = info_of(body, LLVMGetSuccessor(terminator, info->next_successor++));
    if (!successor->is_visited)
      vec_push(ctx, &path, successor);
    successor->is_visited = true;
  }
  vec_free(ctx, &path);
}

static bool has_address_taken(LLVMBasicBlockRef block) {
  LLVMUseRef use = LLVMGetFirstUse(LLVMBasicBlockAsValue(block));
  while (use && !LLVMIsABlockAddress(LLVMGetUser(use)))
    use = LLVMGetNextUse(use);
  return use;
}

static void add_argument(importer *im, mlirc_block *block, LLVMValueRef value,
                         mlirc_attr *location) {
  mc_map_put(im->ctx, &im->scope.values, value,
             mlirc_block_add_argument(block, type_of(im, value), location));
}

// Where the inputs that `predecessor` gives the phis of `target` begin. Makes the row if need be.
static size_t row_for(body_importer *body, block_info *predecessor, block_info *target) {
  mlirc_context *ctx = body->im->ctx;
  if (!predecessor->first_row || body->rows.items[predecessor->first_row - 1].target != target) {
    phi_row row = {target, body->inputs.count, predecessor->first_row};
    vec_push(ctx, &body->rows, row);
    vec_resize(ctx, &body->inputs, row.inputs + target->phi_count);
    predecessor->first_row = body->rows.count;
  }
  return body->rows.items[predecessor->first_row - 1].inputs;
}

static void import_phis(body_importer *body, block_info *info) {
  importer *im = body->im;
  LLVMValueRef first = LLVMGetFirstInstruction(info->source);
  LLVMValueRef rest = first;
  for (; LLVMIsAPHINode(rest); rest = LLVMGetNextInstruction(rest))
    info->phi_count++;
  info->is_pad =
      LLVMIsALandingPadInst(rest) || LLVMIsAFuncletPadInst(rest) || LLVMIsACatchSwitchInst(rest);

  LLVMValueRef phi = first;
  for (size_t column = 0; column < info->phi_count; column++, phi = LLVMGetNextInstruction(phi)) {
    add_argument(im, info->block, phi, mc_import_location(im->metadata, phi));
    for (unsigned i = 0, count = LLVMCountIncoming(phi); i < count; i++) {
      size_t row = row_for(body, info_of(body, LLVMGetIncomingBlock(phi, i)), info);
      body->inputs.items[row + column] = LLVMGetIncomingValue(phi, i);
    }
  }
}

static void create_blocks(body_importer *body, mlirc_region *region) {
  VEC_EACH(block_info, info, &body->blocks) {
    info->block = mlirc_block_create(region, NULL);
    import_phis(body, info);
  }
}

static void tag_block(body_importer *body, const block_info *info) {
  importer *im = body->im;
  mlirc_op *first = mlirc_block_first_op(info->block);
  if (mlirc_llvm_op_kind(first) == MLIRC_LLVM_CATCHSWITCH)
    mc_import_refuse(im, "the address of a block that begins with a 'catchswitch'");
  mlirc_builder_before(im->builder, info->is_pad ? mlirc_op_next(first) : first);
  mlirc_builder_set_location(im->builder, NULL);
  mlirc_draft *draft = mlirc_build(im->builder, "llvm.blocktag");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(tag), mc_import_block_tag(im, info->source));
  mc_finish(im, draft);
  body->has_block_address = true;
}

// --- Terminators ---

// Points each successor at the row that this block passes it.
static void select_rows(body_importer *body, const block_info *info) {
  for (size_t row = info->first_row; row; row = body->rows.items[row - 1].next)
    body->rows.items[row - 1].target->incoming = body->rows.items[row - 1].inputs;
}

static void add_edge(body_importer *body, mlirc_draft *draft, const block_info *target) {
  importer *im = body->im;
  body->arguments.count = 0;
  for (size_t i = 0; i < target->phi_count; i++)
    vec_push(im->ctx, &body->arguments,
             mc_import_value(im, body->inputs.items[target->incoming + i]));
  if (!im->failed)
    mlirc_draft_add_successor(draft, target->block, body->arguments.items, body->arguments.count);
}

static void add_successors(body_importer *body, mlirc_draft *draft, LLVMValueRef terminator,
                           unsigned first, unsigned end) {
  for (unsigned i = first; i < end; i++)
    add_edge(body, draft, info_of(body, LLVMGetSuccessor(terminator, i)));
}

// A terminator with all of its successors, and LLVM's first operand in `group` unless that is NULL.
static mlirc_draft *start_terminator(body_importer *body, LLVMValueRef terminator, const char *name,
                                     const char *group) {
  mlirc_draft *draft = mlirc_build(body->im->builder, name);
  mc_add_operands(body->im, draft, group, terminator, 0, group ? 1 : 0);
  add_successors(body, draft, terminator, 0, LLVMGetNumSuccessors(terminator));
  return draft;
}

static mlirc_draft *start_switch(body_importer *body, LLVMValueRef terminator) {
  importer *im = body->im;
  mlirc_draft *draft = start_terminator(body, terminator, "llvm.switch", "value");
  unsigned case_count = LLVMGetNumSuccessors(terminator) - 1;
  text_buffer data = {im->ctx};
  for (unsigned i = 1; i <= case_count; i++)
    mc_append_number(im, &data, LLVMGetSwitchCaseValue(terminator, i));
  if (case_count && !im->failed) {
    mlirc_type *type =
        mlirc_vector_type(type_of(im, LLVMGetOperand(terminator, 0)), case_count, false);
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(case_values),
                             mlirc_dense_elements_attr(type, data.items, data.count));
  }
  mc_buffer_free(&data);
  return draft;
}

// LLVM has the unwind destination ahead of the handlers.
static mlirc_draft *start_catchswitch(body_importer *body, LLVMValueRef terminator) {
  mlirc_draft *draft = mlirc_build(body->im->builder, "llvm.catchswitch");
  unsigned end = LLVMGetNumSuccessors(terminator);
  unsigned unwind_count = end - LLVMGetNumHandlers(terminator);
  mc_add_operands(body->im, draft, "parent", terminator, 0, 1);
  add_successors(body, draft, terminator, unwind_count, end);
  add_successors(body, draft, terminator, 0, unwind_count);
  mlirc_draft_set_number(draft, MLIRC_LLVM_PROP(has_unwind_dest), unwind_count);
  mc_add_result(body->im, draft, terminator);
  return draft;
}

static bool passes(const body_importer *body, const block_info *target, LLVMValueRef value) {
  for (size_t i = 0; i < target->phi_count; i++)
    if (body->inputs.items[target->incoming + i] == value)
      return true;
  return false;
}

static void bind(importer *im, LLVMValueRef instruction, mlirc_op *op) {
  if (!op || !mlirc_op_result_count(op))
    return;
  map_value *slot = mc_map_slot(im->ctx, &im->scope.values, instruction);
  mlirc_value *stand_in = slot->pointer;
  slot->pointer = mlirc_op_result(op, 0);
  if (stand_in && stand_in != slot->pointer) {
    mlirc_value_replace_uses(stand_in, mlirc_op_result(op, 0));
    mlirc_op_erase(mlirc_value_op(stand_in));
  }
}

// For an invoke or callbr. An op can't pass its own result to a successor, so such an edge goes
// through a new block.
static mlirc_op *import_branching_call(body_importer *body, LLVMValueRef call) {
  importer *im = body->im;
  mlirc_draft *draft = mc_import_call(im, call);
  unsigned count = draft ? LLVMGetNumSuccessors(call) : 0;
  for (unsigned i = 0; i < count; i++) {
    block_info *target = info_of(body, LLVMGetSuccessor(call, i));
    if (!target->relay && passes(body, target, call))
      target->relay = mlirc_block_create(mlirc_block_region(target->block), target->block);
    if (target->relay)
      mlirc_draft_add_successor(draft, target->relay, NULL, 0);
    else
      add_edge(body, draft, target);
  }
  mlirc_op *op = mc_finish(im, draft);
  bind(im, call, op);

  for (unsigned i = 0; i < count && op; i++) {
    block_info *target = info_of(body, LLVMGetSuccessor(call, i));
    if (!target->relay)
      continue;
    mlirc_builder_at_end(im->builder, target->relay);
    target->relay = NULL;
    draft = mlirc_build(im->builder, "llvm.br");
    set_mark(im, draft, MLIRC_LLVM_RELAY);
    add_edge(body, draft, target);
    op = mc_finish(im, draft) ? op : NULL;
  }
  return op;
}

// NULL after an error, and for a call that is dropped.
static mlirc_op *import_instruction(body_importer *body, LLVMValueRef instruction) {
  importer *im = body->im;
  LLVMOpcode opcode = LLVMGetInstructionOpcode(instruction);
  mlirc_draft *draft = NULL;
  switch (opcode) {
  case LLVMCall:
    draft = mc_import_call(im, instruction);
    break;
  case LLVMInvoke:
  case LLVMCallBr:
    return import_branching_call(body, instruction);
  case LLVMRet:
    draft = start_terminator(body, instruction, "llvm.return",
                             LLVMGetNumOperands(instruction) ? "arg" : NULL);
    break;
  case LLVMBr:
    draft = LLVMIsConditional(instruction)
                ? start_terminator(body, instruction, "llvm.cond_br", "condition")
                : start_terminator(body, instruction, "llvm.br", NULL);
    break;
  case LLVMSwitch:
    draft = start_switch(body, instruction);
    break;
  case LLVMIndirectBr:
    draft = start_terminator(body, instruction, "llvm.indirectbr", "addr");
    break;
  case LLVMUnreachable:
    draft = start_terminator(body, instruction, "llvm.unreachable", NULL);
    break;
  case LLVMResume:
    draft = start_terminator(body, instruction, "llvm.resume", "value");
    break;
  case LLVMCatchSwitch:
    draft = start_catchswitch(body, instruction);
    break;
  case LLVMCatchRet:
    draft = start_terminator(body, instruction, "llvm.catchret", "pad");
    break;
  case LLVMCleanupRet:
    draft = start_terminator(body, instruction, "llvm.cleanupret", "pad");
    break;
  default:
    return mc_import_operation(im, im->builder, instruction, opcode);
  }
  return draft ? mc_finish(im, draft) : NULL;
}

// --- The body ---

// A block argument has no attributes, so a cast to its own type carries its phi's, or a copy if it
// is an aggregate. That must be the argument's only use.
static void mark_phi(body_importer *body, const block_info *info, LLVMValueRef phi) {
  importer *im = body->im;
  bool has_flags = LLVMCanValueUseFastMathFlags(phi) && LLVMGetFastMathFlags(phi);
  bool has_metadata = mc_has_attachments(im->metadata, phi);
  if (!has_flags && !has_metadata)
    return;
  im->instruction = phi;
  mlirc_value *argument = mc_import_value(im, phi);
  if (mlirc_llvm_op_kind(mlirc_block_first_op(info->block)) == MLIRC_LLVM_CATCHSWITCH ||
      (info->is_pad && mlirc_value_first_use(argument))) {
    if (has_metadata)
      mc_import_refuse(im,
                       "metadata on a phi that a pad uses, or that is ahead of a 'catchswitch'");
    else
      mc_import_drop(im, "the flags of a phi that a pad uses, or that is ahead of a 'catchswitch'",
                     NULL);
    return;
  }
  bool is_aggregate =
      type_kind_of(phi) == LLVMStructTypeKind || type_kind_of(phi) == LLVMArrayTypeKind;
  mlirc_builder_set_location(im->builder, NULL);
  mlirc_draft *draft =
      mlirc_build(im->builder, is_aggregate ? "llvm.intr.ssa.copy" : "llvm.bitcast");
  mlirc_draft_add_operand(draft, NULL, argument);
  mc_add_result(im, draft, phi);
  set_mark(im, draft, MLIRC_LLVM_PHI);
  mc_import_fastmath(im, draft, phi, false);
  mlirc_op *op = mc_finish(im, draft);
  if (!op)
    return;
  mc_map_put(im->ctx, &im->scope.values, phi, mlirc_op_result(op, 0));
  mc_import_instruction_metadata(im->metadata, phi, op);
}

static void add_instruction(body_importer *body, LLVMValueRef instruction) {
  importer *im = body->im;
  im->instruction = instruction;
  mlirc_builder_set_location(im->builder, mc_import_location(im->metadata, instruction));
  mlirc_op *op = import_instruction(body, instruction);
  if (!op)
    return;
  bind(im, instruction, op);
  mc_import_instruction_metadata(im->metadata, instruction, op);
  mc_import_note_debug_records(im->metadata, instruction, op);
}

static void fill_block(body_importer *body, const block_info *info) {
  importer *im = body->im;
  select_rows(body, info);
  mlirc_builder_at_end(im->builder, info->block);
  LLVMValueRef next = LLVMGetFirstInstruction(info->source);
  for (size_t i = 0; i < info->phi_count; i++)
    next = LLVMGetNextInstruction(next);
  if (info->is_pad) { // nothing may stand ahead of it
    add_instruction(body, next);
    next = LLVMGetNextInstruction(next);
  }
  for (LLVMValueRef phi = LLVMGetFirstInstruction(info->source); LLVMIsAPHINode(phi) && !im->failed;
       phi = LLVMGetNextInstruction(phi))
    mark_phi(body, info, phi);
  for (; next && !im->failed; next = LLVMGetNextInstruction(next))
    add_instruction(body, next);
}

static mlirc_value *debug_value(LLVMValueRef value, void *user) {
  importer *im = user;
  return LLVMIsConstant(value) ? mc_import_value(im, value) : mc_map_get(&im->scope.values, value);
}

static void fill_blocks(body_importer *body, LLVMValueRef function) {
  importer *im = body->im;
  mlirc_block *entry = body->blocks.items->block;
  for (unsigned i = 0, count = LLVMCountParams(function); i < count; i++)
    add_argument(im, entry, LLVMGetParam(function, i), NULL);

  // Constants go ahead of this op, which stands in for the first instruction.
  mlirc_builder_at_end(im->scope.builder, entry);
  mlirc_op *marker = mlirc_draft_finish(mlirc_build(im->scope.builder, "llvm.unreachable"));
  mlirc_builder_before(im->scope.builder, marker);

  VEC_EACH(block_info, root, &body->blocks) {
    if (!root->is_visited)
      order_blocks(body, root);
    while (body->post_order.count && !im->failed)
      fill_block(body, vec_pop(&body->post_order));
  }
  im->instruction = NULL;
  if (!im->failed)
    mc_import_debug_records(im->metadata, im->builder, debug_value, im);
  mlirc_builder_at_end(im->scope.builder, NULL);
  mlirc_op_erase(marker);
}

void mc_import_body(importer *im, LLVMValueRef function, mlirc_op *op) {
  body_importer body = {im};
  list_blocks(&body, function);
  create_blocks(&body, mlirc_op_region(op, 0));
  fill_blocks(&body, function);
  VEC_EACH(block_info, info, &body.blocks)
    if (!im->failed && has_address_taken(info->source))
      tag_block(&body, info);

  // The ops of later functions then take the place of this one's instructions in memory.
  if (im->source && !im->failed && !body.has_block_address)
    mc_delete_body(&im->probe, function);

  mc_map_clear(im->ctx, &im->scope.values);
  mc_map_free(im->ctx, &body.infos);
  vec_free(im->ctx, &body.blocks);
  vec_free(im->ctx, &body.post_order);
  vec_free(im->ctx, &body.rows);
  vec_free(im->ctx, &body.inputs);
  vec_free(im->ctx, &body.arguments);
}
