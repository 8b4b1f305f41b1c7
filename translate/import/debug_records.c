// Imports debug records, and the debug info that is attached to instructions.
#include "debug_reader.h"

#include "snippet.h"

static mlirc_attr *import_assign_id(metadata_importer *importer, LLVMMetadataRef node) {
  mlirc_attr *attr = mc_map_get(&importer->assign_ids, node);
  if (!attr) {
    mlirc_param id = {.attr = mlirc_distinct_attr(importer->ctx, NULL)};
    attr = mlirc_llvm_attr(importer->ctx, MLIRC_LLVM_ATTR_DI_ASSIGN_ID, &id);
    mc_map_put(importer->ctx, &importer->assign_ids, node, attr);
  }
  return attr;
}

bool mc_import_debug_attachment(metadata_importer *importer, mlirc_op *op, const char *kind,
                                LLVMMetadataRef node) {
  const debug_attachment *row = mc_debug_attachments;
  while (row->kind && strcmp(row->kind, kind) != 0)
    row++;
  if (!row->kind)
    return false;
  mlirc_attr *value = NULL;
  if (!strcmp(row->attribute, MLIRC_LLVM_ASSIGN_ID))
    value = import_assign_id(importer, node);
  else if (LLVMGetMetadataKind(node) == LLVMMDTupleMetadataKind)
    value = mlirc_llvm_di_void(importer->ctx);
  else
    value = mc_import_debug_node(importer, node);
  mlirc_op_set_attribute(op, row->attribute, value);
  return true;
}

#if HAS_LLVM_22

void mc_import_note_debug_records(metadata_importer *importer, LLVMValueRef instruction,
                                  mlirc_op *op) {
  if (!importer->debug_nodes.count)
    return;
  for (LLVMDbgRecordRef record = LLVMGetFirstDbgRecord(instruction); record;
       record = LLVMGetNextDbgRecord(record))
    vec_push(importer->ctx, &importer->records, (noted_record){record, instruction, op});
}

// --- Reading what LLVM-C has no getter for ---

// The function whose records are being printed, and what was done to it for that.
typedef struct record_reader {
  metadata_importer *importer;
  LLVMValueRef function;
  LLVMBasicBlockRef detached, following;
  bool has_names;
  pointer_map addresses; // by name
  VEC(LLVMValueRef) named;
} record_reader;

static void reattach(record_reader *reader) {
  if (!reader->detached)
    return;
  LLVMAppendExistingBasicBlock(reader->function, reader->detached);
  if (reader->following)
    LLVMMoveBasicBlockBefore(reader->detached, reader->following);
  reader->detached = NULL;
}

// While its block is out of the function, a record prints at once, and refers to nodes by address.
static const char *print_record(record_reader *reader, const noted_record *noted) {
  LLVMBasicBlockRef block = LLVMGetInstructionParent(noted->instruction);
  if (block != reader->detached) {
    reattach(reader);
    reader->detached = block;
    reader->following = LLVMGetNextBasicBlock(block);
    LLVMRemoveBasicBlockFromParent(block);
  }
  return strchr(mc_keep_printed(reader->importer, LLVMPrintDbgRecordToString(noted->record)), '#');
}

static void name_value(record_reader *reader, LLVMValueRef value) {
  mlirc_context *ctx = reader->importer->ctx;
  if (type_kind_of(value) == LLVMVoidTypeKind)
    return;
  if (!name_of(value).size) {
    vec_push(ctx, &reader->named, value);
    LLVMSetValueName2(value, "v", 1); // LLVM adds a number
  }
  if (type_kind_of(value) == LLVMPointerTypeKind)
    mc_map_put(ctx, &reader->addresses, mlirc_string_attr(ctx, name_of(value)), value);
}

// To print a value that has no name, LLVM would go through the whole module. Also, only the text
// tells an assignment's address. So each value has a name while records are printed.
static void name_values(record_reader *reader) {
  LLVMContextRef llvm = reader->importer->llvm;
  LLVMBool discards_names = LLVMContextShouldDiscardValueNames(llvm);
  LLVMContextSetDiscardValueNames(llvm, false);
  for (LLVMValueRef each = LLVMGetFirstParam(reader->function); each; each = LLVMGetNextParam(each))
    name_value(reader, each);
  for (LLVMBasicBlockRef block = LLVMGetFirstBasicBlock(reader->function); block;
       block = LLVMGetNextBasicBlock(block))
    for (LLVMValueRef each = LLVMGetFirstInstruction(block); each;
         each = LLVMGetNextInstruction(each))
      name_value(reader, each);
  LLVMContextSetDiscardValueNames(llvm, discards_names);
}

static void add_value(record_reader *reader, noted_record *noted, LLVMValueRef value) {
  metadata_importer *importer = reader->importer;
  value = value ? value : LLVMGetPoison(LLVMPointerTypeInContext(importer->llvm, 0));
  vec_push(importer->ctx, &importer->record_values, (record_value){value});
  noted->values.count++;
}

// name ::= string | (letter | digit | `-` | `$` | `.` | `_`)+
static mlirc_string spelled_name(const char *at) {
  return (mlirc_string){at, *at == '"' ? strcspn(at + 1, "\"") + 2 : strcspn(at, " ,)")};
}

static mlirc_attr *read_name(metadata_importer *importer, mlirc_string name) {
  return *name.data == '"' ? mc_read_debug_string(importer, name)
                           : mlirc_string_attr(importer->ctx, name);
}

// Parses a constant with a stand-in for its global. NULL if it names more than one variable.
static LLVMValueRef parse_address(metadata_importer *importer, mlirc_string text) {
  const char *sigil = memchr(text.data, '@', text.size);
  mlirc_string name = sigil ? spelled_name(sigil + 1) : mlirc_string_of("unused");
  LLVMValueRef global =
      sigil ? LLVMGetNamedGlobal(importer->owner->input,
                                 mlirc_string_attr_value(read_name(importer, name)).data)
            : NULL;
  if (sigil && !global)
    return NULL;
  importer->text.count = 0;
  mc_buffer_printf(&importer->text, "@%.*s = external addrspace(%u) global i8 @0 = global %.*s",
                   (int)name.size, name.data,
                   global ? LLVMGetPointerAddressSpace(LLVMTypeOf(global)) : 0, (int)text.size,
                   text.data);
  return mc_parse_constant(importer->ctx, importer->llvm, mc_buffer_string(&importer->text),
                           global);
}

// address ::= type (`%` name | constant)
static LLVMValueRef read_address(record_reader *reader, mlirc_string text) {
  metadata_importer *importer = reader->importer;
  const char *at = text.data;
  mc_take_until(&at, ' ');
  if (starts_with(at, "addrspace"))
    mc_take_until(&at, ' ');
  if (*at == '%')
    return mc_map_get(&reader->addresses, read_name(importer, spelled_name(at + 1)));
  if (*text.data == '!' || starts_with(text.data, "ptr poison"))
    return NULL;
  if (starts_with(text.data, "ptr undef"))
    return LLVMGetUndef(LLVMPointerTypeInContext(importer->llvm, 0));
  LLVMValueRef constant = parse_address(importer, text);
  if (!constant)
    mc_drop_metadata(importer, "the address of a #dbg_assign that is an unusual constant");
  return constant;
}

// record ::= `#dbg_` kind `(` values `, ` variable `, ` expression (`, ` id `, ` address `, `
// expression)? `, ` location `)`
static void read_printed(record_reader *reader, noted_record *noted) {
  if (!reader->has_names)
    name_values(reader);
  reader->has_names = true;
  const char *text = print_record(reader, noted);
  const char *at = strchr(text, '(') + 1;
  if (noted->kind == MLIRC_LLVM_INTR_DBG_LABEL) {
    noted->node = mc_printed_node(at);
    return;
  }
  if (starts_with(text, "#dbg_declare_value"))
    noted->kind = MLIRC_LLVM_INTR_DBG_DECLARE_VALUE;
  unsigned count = 1;
  if (starts_with(at, "!DIArgList(")) {
    count = 0;
    for (const char *value = strchr(at, '(') + 1; *value != ')'; count++)
      mc_take_until(&value, ',');
    if (noted->kind != MLIRC_LLVM_INTR_DBG_ASSIGN)
      noted->kind = MLIRC_LLVM_INTR_DBG_VALUE_LIST;
  }
  for (unsigned i = 0; i < count; i++)
    add_value(reader, noted, LLVMDbgVariableRecordGetValue(noted->record, i));
  if (noted->kind != MLIRC_LLVM_INTR_DBG_ASSIGN)
    return;
  for (int skipped = 0; skipped < 3; skipped++)
    mc_take_until(&at, ',');
  noted->node = mc_printed_node(mc_take_until(&at, ',').data);
  add_value(reader, noted, read_address(reader, mc_take_until(&at, ',')));
  noted->address_expression = mc_read_debug_expression(reader->importer, at);
}

static mlirc_attr *expression_of(metadata_importer *importer, const noted_record *noted) {
  return mc_import_debug_expression(importer, LLVMDbgVariableRecordGetExpression(noted->record));
}

// Whether a record may have a list of values. To ask LLVM-C for one of an empty list is to crash.
static bool may_have_list(metadata_importer *importer, const noted_record *noted) {
  mlirc_attr *expression = expression_of(importer, noted);
  mlirc_attr *operations = expression ? mlirc_attr_params(expression)->attr : NULL;
  for (size_t i = 0; i < mlirc_array_count(operations); i++) {
    uint64_t opcode = mlirc_attr_params(mlirc_array_element(operations, i))->number;
    bool needs_no_value = !i && (opcode == MLIRC_DW_OP_constu || opcode == MLIRC_DW_OP_consts);
    if (opcode == MLIRC_DW_OP_LLVM_arg || (needs_no_value && !importer->owner->text))
      return true;
  }
  return !expression || importer->has_empty_arglist;
}

static void read_record(record_reader *reader, noted_record *noted) {
  static const mlirc_llvm_kind kinds[] = {[LLVMDbgRecordLabel] = MLIRC_LLVM_INTR_DBG_LABEL,
                                          [LLVMDbgRecordDeclare] = MLIRC_LLVM_INTR_DBG_DECLARE,
                                          [LLVMDbgRecordValue] = MLIRC_LLVM_INTR_DBG_VALUE,
                                          [LLVMDbgRecordAssign] = MLIRC_LLVM_INTR_DBG_ASSIGN};
  noted->kind = kinds[LLVMDbgRecordGetKind(noted->record)];
  noted->values.first = reader->importer->record_values.count;
  if (noted->kind == MLIRC_LLVM_INTR_DBG_LABEL || noted->kind == MLIRC_LLVM_INTR_DBG_ASSIGN ||
      may_have_list(reader->importer, noted))
    read_printed(reader, noted);
  else
    add_value(reader, noted, LLVMDbgVariableRecordGetValue(noted->record, 0));
}

static bool read_records(void *user) {
  record_reader *reader = user;
  VEC_EACH(noted_record, noted, &reader->importer->records)
    read_record(reader, noted);
  return true;
}

// The input may be the caller's, so it is put back as it was, even when memory runs out.
static bool read_and_restore(metadata_importer *importer) {
  LLVMBasicBlockRef block = LLVMGetInstructionParent(importer->records.items->instruction);
  record_reader reader = {importer, LLVMGetBasicBlockParent(block)};
  bool is_read = mlirc_protect(importer->ctx, read_records, &reader);
  reattach(&reader);
  VEC_EACH(LLVMValueRef, value, &reader.named)
    LLVMSetValueName2(*value, "", 0);
  vec_free(importer->ctx, &reader.named);
  mc_map_free(importer->ctx, &reader.addresses);
  return is_read;
}

// --- Building ---

// Nothing may stand ahead of a pad, so its records follow it. NULL if they can't do that either.
static mlirc_op *place_for(mlirc_op *op) {
  mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
  bool is_pad = kind == MLIRC_LLVM_LANDINGPAD || kind == MLIRC_LLVM_CLEANUPPAD ||
                kind == MLIRC_LLVM_CATCHPAD || kind == MLIRC_LLVM_CATCHSWITCH;
  if (!is_pad)
    return op;
  do
    op = mlirc_op_next(op);
  while (op && mlirc_op_attribute(op, MLIRC_LLVM_PHI));
  return op;
}

static record_value *value_at(metadata_importer *importer, const noted_record *noted,
                              size_t index) {
  return &importer->record_values.items[noted->values.first + index];
}

static bool is_describable(mlirc_value *value) {
  return mlirc_llvm_type_kind_of(mlirc_value_type(value)) != MLIRC_LLVM_TYPE_TOKEN;
}

static bool is_usable(const noted_record *noted, mlirc_value *value) {
  return mlirc_value_dominates(value, noted->op) && is_describable(value) &&
         (noted->kind != MLIRC_LLVM_INTR_DBG_DECLARE ||
          mlirc_llvm_type_kind_of(mlirc_value_type(value)) == MLIRC_LLVM_TYPE_POINTER);
}

// Whether another record of the variable stands between a record and its value, later in its block.
static bool is_overtaken(metadata_importer *importer, const noted_record *noted,
                         mlirc_value *value) {
  LLVMMetadataRef variable = LLVMDbgVariableRecordGetVariable(noted->record);
  for (const noted_record *later = noted + 1; later <= &vec_last(&importer->records); later++) {
    if (mlirc_op_block(later->op) != mlirc_op_block(noted->op) ||
        mlirc_value_dominates(value, later->op))
      break;
    if (later->kind != MLIRC_LLVM_INTR_DBG_LABEL &&
        LLVMDbgVariableRecordGetVariable(later->record) == variable)
      return true;
  }
  return false;
}

// LLVM lets a record name a value that is not defined where it stands, and its back end takes that
// for poison. If the value follows in the block, the record counts again from there. A declaration
// holds wherever it stands, so it just moves.
static void check_values(metadata_importer *importer, noted_record *noted) {
  for (size_t i = 0; noted->op && i < noted->values.count; i++) {
    record_value *each = value_at(importer, noted, i);
    if (!each->value || is_usable(noted, each->value))
      continue;
    mlirc_op *source = mlirc_value_op(each->value);
    mlirc_op *after =
        source && !mlirc_value_dominates(each->value, noted->op) ? mlirc_op_next(source) : NULL;
    if (after && noted->kind == MLIRC_LLVM_INTR_DBG_DECLARE) {
      noted->op = after;
      if (is_usable(noted, each->value))
        continue;
    } else if (after && noted->kind == MLIRC_LLVM_INTR_DBG_VALUE &&
               mlirc_op_block(after) == mlirc_op_block(noted->op) && is_describable(each->value) &&
               !is_overtaken(importer, noted, each->value)) {
      noted->late_value = each->value;
    }
    each->value = NULL;
  }
}

static mlirc_value *operand_of(metadata_importer *importer, const noted_record *noted, size_t index,
                               import_value_fn value_of, void *user) {
  const record_value *each = value_at(importer, noted, index);
  if (each->value)
    return each->value;
  LLVMTypeRef type = LLVMTypeOf(each->source);
  if (!LLVMTypeIsSized(type) || noted->kind == MLIRC_LLVM_INTR_DBG_DECLARE)
    type = LLVMPointerTypeInContext(importer->llvm, 0);
  return value_of(LLVMGetPoison(type), user);
}

static const char *op_name(mlirc_llvm_kind kind) {
  switch (kind) {
  case MLIRC_LLVM_INTR_DBG_ASSIGN:
    return "llvm.intr.dbg.assign";
  case MLIRC_LLVM_INTR_DBG_DECLARE:
    return "llvm.intr.dbg.declare";
  case MLIRC_LLVM_INTR_DBG_DECLARE_VALUE:
    return "llvm.intr.dbg.declare_value";
  case MLIRC_LLVM_INTR_DBG_VALUE:
    return "llvm.intr.dbg.value";
  default:
    return "llvm.intr.dbg.value_list";
  }
}

static void build_record(metadata_importer *importer, mlirc_builder *builder,
                         const noted_record *noted, import_value_fn value_of, void *user) {
  if (noted->kind == MLIRC_LLVM_INTR_DBG_LABEL) {
    mlirc_attr *label = mc_import_debug_node(importer, noted->node);
    if (label)
      mlirc_llvm_build_dbg_label(builder, label);
    return;
  }
  mlirc_attr *variable =
      mc_import_debug_node(importer, LLVMDbgVariableRecordGetVariable(noted->record));
  mlirc_attr *expression = expression_of(importer, noted);
  if (!variable || !expression)
    return;
  mlirc_draft *draft = mlirc_build(builder, op_name(noted->kind));
  for (size_t i = 0; i < noted->values.count; i++)
    mlirc_draft_add_operand(draft, NULL, operand_of(importer, noted, i, value_of, user));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(varInfo), variable);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(locationExpr), expression);
  if (noted->kind == MLIRC_LLVM_INTR_DBG_ASSIGN) {
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(assignId),
                             import_assign_id(importer, noted->node));
    mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(addressExpr), noted->address_expression);
  }
  mc_finish(importer->owner, draft);
  if (noted->late_value) {
    mlirc_builder_after(builder, mlirc_value_op(noted->late_value));
    mlirc_llvm_build_dbg_value(builder, variable, noted->late_value, expression);
  }
}

// Each round is finished before the next, since adding an op would undo what dominance has found.
void mc_import_debug_records(metadata_importer *importer, mlirc_builder *builder,
                             import_value_fn value_of, void *user) {
  if (!importer->records.count)
    return;
  if (!read_and_restore(importer)) {
    importer->owner->failed = true;
    return;
  }
  VEC_EACH(record_value, each, &importer->record_values)
    each->value = value_of(each->source, user);
  VEC_EACH(noted_record, noted, &importer->records) {
    noted->op = place_for(noted->op);
    check_values(importer, noted);
  }
  VEC_EACH(noted_record, noted, &importer->records) {
    mlirc_attr *location =
        mc_import_record_location(importer, LLVMDbgRecordGetDebugLoc(noted->record));
    if (!noted->op || !location) {
      mc_drop_metadata(importer, "a debug record that has no place");
      continue;
    }
    mlirc_builder_before(builder, noted->op);
    mlirc_builder_set_location(builder, location);
    build_record(importer, builder, noted, value_of, user);
  }
  importer->records.count = importer->record_values.count = 0;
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
