// Imports locations and debug records.
#include "metadata_state.h"

// Calls that are inlined more deeply are placed at their caller.
enum { MAX_INLINING_DEPTH = 400 };

// --- Locations ---

static mlirc_attr *location_in(metadata_importer *importer, LLVMMetadataRef node, unsigned line,
                               unsigned column) {
  mlirc_attr *scope = mc_import_debug_node(importer, node);
  if (!scope)
    return NULL;
  mlirc_attr *file = mlirc_attr_field(scope, "file").attr;
  mlirc_attr *name = file ? mlirc_attr_field(file, "name").attr : text_attr(importer->owner, "");
  mlirc_attr *place = mlirc_file_location(name, line, column);
  return mlirc_fused_location(importer->ctx, &place, 1, scope);
}

mlirc_attr *mc_import_subprogram_location(metadata_importer *importer, LLVMMetadataRef subprogram) {
  return location_in(importer, subprogram, LLVMDISubprogramGetLine(subprogram), 0);
}

static size_t inlining_depth(mlirc_attr *location) {
  size_t depth = 0;
  for (; mlirc_attr_kind_of(location) == MLIRC_LOC_CALL_SITE; depth++)
    location = mlirc_location_child(location, 1);
  return depth;
}

mlirc_attr *mc_import_debug_location(metadata_importer *importer, LLVMMetadataRef location) {
  mlirc_attr *caller = NULL;
  for (; location && !(caller = mc_map_get(&importer->locations, location));
       location = LLVMDILocationGetInlinedAt(location))
    vec_push(importer->ctx, &importer->frames, location);
  while (importer->frames.count) {
    LLVMMetadataRef frame = vec_pop(&importer->frames);
    mlirc_attr *own = location_in(importer, LLVMDILocationGetScope(frame),
                                  LLVMDILocationGetLine(frame), LLVMDILocationGetColumn(frame));
    if (caller && inlining_depth(caller) >= MAX_INLINING_DEPTH)
      mc_drop_metadata(importer, "locations inlined more than %d deep", MAX_INLINING_DEPTH);
    else if (own)
      caller = caller ? mlirc_call_site_location(own, caller) : own;
    mc_map_put(importer->ctx, &importer->locations, frame, caller);
  }
  return caller;
}

mlirc_attr *mc_import_location(metadata_importer *importer, LLVMValueRef instruction) {
  return mc_import_debug_location(importer, LLVMInstructionGetDebugLoc(instruction));
}

// --- Records ---

#if HAS_LLVM_22

enum { DW_OP_CONSTU = 0x10, DW_OP_CONSTS, DW_OP_LLVM_ARG = 0x1005 };

void mc_import_note_debug_records(metadata_importer *importer, LLVMValueRef instruction,
                                  mlirc_op *op) {
  if (!importer->debug_nodes.count)
    return;
  for (LLVMDbgRecordRef record = LLVMGetFirstDbgRecord(instruction); record;
       record = LLVMGetNextDbgRecord(record))
    vec_push(importer->ctx, &importer->records, (noted_record){record, instruction, op});
}

// The text after a record's opening parenthesis. While its block is out of the function, the
// record prints at once, and refers to nodes by address.
static const char *print_record(metadata_importer *importer, const noted_record *noted) {
  LLVMBasicBlockRef block = LLVMGetInstructionParent(noted->instruction);
  LLVMValueRef function = LLVMGetBasicBlockParent(block);
  LLVMBasicBlockRef next = LLVMGetNextBasicBlock(block);
  LLVMRemoveBasicBlockFromParent(block);
  const char *text = mc_keep_printed(importer, LLVMPrintDbgRecordToString(noted->record));
  LLVMAppendExistingBasicBlock(function, block);
  if (next)
    LLVMMoveBasicBlockBefore(block, next);
  return strchr(text, '(') + 1;
}

static mlirc_attr *expression_of(metadata_importer *importer, const noted_record *noted) {
  return mc_import_debug_expression(importer, LLVMDbgVariableRecordGetExpression(noted->record));
}

static const mlirc_param *operation_at(mlirc_attr *expression, size_t index) {
  mlirc_attr *operations = mlirc_attr_params(expression)->attr;
  return index < mlirc_array_count(operations)
             ? mlirc_attr_params(mlirc_array_element(operations, index))
             : NULL;
}

// Whether a record has exactly one value. To ask LLVM-C for one of an empty list is to crash.
static bool has_one_value(metadata_importer *importer, const noted_record *noted) {
  mlirc_attr *expression = expression_of(importer, noted);
  if (!expression)
    return false;
  const mlirc_param *operation = operation_at(expression, 0);
  bool needs_no_value =
      operation && (operation->number == DW_OP_CONSTU || operation->number == DW_OP_CONSTS);
  for (size_t i = 0; (operation = operation_at(expression, i)); i++)
    if (operation[0].number == DW_OP_LLVM_ARG && operation[1].number)
      return false;
  bool is_suspect = importer->owner->text ? importer->has_empty_arglist : needs_no_value;
  return !is_suspect || !starts_with(print_record(importer, noted), "!DIArgList()");
}

static void find_value(metadata_importer *importer, noted_record *noted, import_value_fn value_of,
                       void *user) {
  if (LLVMDbgRecordGetKind(noted->record) == LLVMDbgRecordLabel)
    return;
  if (!has_one_value(importer, noted)) {
    mc_drop_metadata(importer, "the values of a debug record with a DIArgList");
    return;
  }
  LLVMValueRef value = LLVMDbgVariableRecordGetValue(noted->record, 0);
  noted->value = value ? value_of(value, user) : NULL;
}

// An expression for no value: just the fragment, if it has one.
static mlirc_attr *fragment_of(metadata_importer *importer, mlirc_attr *expression) {
  mlirc_attr *operations = expression ? mlirc_attr_params(expression)->attr : NULL;
  size_t count = mlirc_array_count(operations);
  mlirc_param fragment = {0};
  if (count && operation_at(expression, count - 1)->number == DW_OP_LLVM_FRAGMENT) {
    mlirc_attr *last = mlirc_array_element(operations, count - 1);
    fragment.attr = mlirc_array_attr(importer->ctx, &last, 1);
  }
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_DI_EXPRESSION, &fragment);
}

static void build_label(metadata_importer *importer, mlirc_builder *builder,
                        const noted_record *noted) {
  mlirc_attr *label =
      mc_import_debug_node(importer, mc_printed_node(print_record(importer, noted)));
  if (!label)
    return;
  mlirc_draft *draft = mlirc_build(builder, "llvm.intr.dbg.label");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(label), label);
  mc_finish(importer->owner, draft);
}

// A value that is not available becomes poison, which still ends the variable's earlier one.
static void build_variable(metadata_importer *importer, mlirc_builder *builder,
                           const noted_record *noted, import_value_fn value_of, void *user) {
  mlirc_attr *variable =
      mc_import_debug_node(importer, LLVMDbgVariableRecordGetVariable(noted->record));
  if (!variable)
    return;
  LLVMDbgRecordKind kind = LLVMDbgRecordGetKind(noted->record);
  if (kind == LLVMDbgRecordAssign)
    mc_drop_metadata(importer, "the address of each #dbg_assign, which becomes a #dbg_value");
  bool declares = kind == LLVMDbgRecordDeclare;
  mlirc_value *value = noted->value;
  mlirc_attr *expression = expression_of(importer, noted);
  if (!noted->is_available ||
      (declares && mlirc_llvm_type_kind_of(mlirc_value_type(value)) != MLIRC_LLVM_TYPE_POINTER)) {
    if (value)
      mc_drop_metadata(importer, "the value of a debug record that can't be used where it stands");
    value = value_of(LLVMGetPoison(LLVMPointerTypeInContext(importer->llvm, 0)), user);
    expression = fragment_of(importer, expression);
  }
  mlirc_draft *draft =
      mlirc_build(builder, declares ? "llvm.intr.dbg.declare" : "llvm.intr.dbg.value");
  mlirc_draft_add_operand(draft, declares ? "addr" : "value", value);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(varInfo), variable);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(locationExpr), expression);
  mc_finish(importer->owner, draft);
}

// Nothing may stand ahead of a pad, so its records follow it. NULL if they can't do that either.
static mlirc_op *place_for(mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  bool is_pad = kind == MLIRC_LLVM_LANDINGPAD || kind == MLIRC_LLVM_CLEANUPPAD ||
                kind == MLIRC_LLVM_CATCHPAD || kind == MLIRC_LLVM_CATCHSWITCH;
  return is_pad ? mlirc_op_next(op) : op;
}

// Each round is finished before the next, since adding an op would undo what dominance has found.
void mc_import_debug_records(metadata_importer *importer, mlirc_builder *builder,
                             import_value_fn value_of, void *user) {
  VEC_EACH(noted_record, noted, &importer->records) {
    find_value(importer, noted, value_of, user);
    noted->op = place_for(noted->op);
  }
  VEC_EACH(noted_record, noted, &importer->records)
    noted->is_available =
        noted->op && noted->value && mlirc_value_dominates(noted->value, noted->op) &&
        mlirc_llvm_type_kind_of(mlirc_value_type(noted->value)) != MLIRC_LLVM_TYPE_TOKEN;
  VEC_EACH(noted_record, noted, &importer->records) {
    LLVMMetadataRef source = LLVMDbgRecordGetDebugLoc(noted->record);
    mlirc_attr *location = mc_import_debug_location(importer, source);
    if (!noted->op || !location || inlining_depth(location) >= MAX_INLINING_DEPTH) {
      mc_drop_metadata(importer, "a debug record that has no place");
      continue;
    }
    mlirc_builder_before(builder, noted->op);
    mlirc_builder_set_location(builder, location);
    if (LLVMDbgRecordGetKind(noted->record) == LLVMDbgRecordLabel)
      build_label(importer, builder, noted);
    else
      build_variable(importer, builder, noted, value_of, user);
  }
  importer->records.count = 0;
}

#else

void mc_import_note_debug_records(metadata_importer *importer, LLVMValueRef instruction,
                                  mlirc_op *op) {
  (void)importer, (void)instruction, (void)op;
}

void mc_import_debug_records(metadata_importer *importer, mlirc_builder *builder,
                             import_value_fn value_of, void *user) {
  (void)builder, (void)value_of, (void)user;
  if (importer->debug_nodes.count)
    mc_drop_metadata(importer, "any debug records, which only LLVM 22 can read");
}

#endif
