// Writes nodes, locations and records as LLVM's text.
#include "export/debug_writer.h"
#include "export/exporter.h"

#define BLANK "0000000000"

static void add_text(node_writer *writer, const char *text) {
  mc_buffer_add_text(&writer->text, text);
}

static void add_number(node_writer *writer, uint64_t number) {
  char digits[20];
  size_t first = sizeof digits;
  do
    digits[--first] = (char)('0' + number % 10);
  while (number /= 10);
  mc_buffer_append(&writer->text, digits + first, sizeof digits - first);
}

static void add_signed(node_writer *writer, int64_t number) {
  add_text(writer, number < 0 ? "-" : "");
  add_number(writer, number < 0 ? -(uint64_t)number : (uint64_t)number);
}

// --- Values ---

static void write_reference(node_writer *writer, const debug_node *node) {
  if (node && node->is_ref && !node->target) {
    add_text(writer, "!");
    vec_push(writer->ctx, &writer->blanks, (blank){writer->text.count, node});
    add_text(writer, BLANK);
    return;
  }
  add_text(writer, node ? "!" : "null");
  if (node)
    add_number(writer, node->is_ref ? node->target->number : node->number);
}

static void write_references(node_writer *writer, const debug_node_vec *nodes) {
  add_text(writer, "!{");
  for (size_t i = 0; i < nodes->count; i++) {
    add_text(writer, i ? "," : "");
    write_reference(writer, nodes->items[i]);
  }
  add_text(writer, "}");
}

static void write_expression(node_writer *writer, mlirc_attr *expression) {
  mc_flatten_expression(writer->exporter, expression);
  add_text(writer, "!DIExpression(");
  for (size_t i = 0; i < writer->exporter->words.count; i++) {
    add_text(writer, i ? "," : "");
    add_number(writer, writer->exporter->words.items[i]);
  }
  add_text(writer, ")");
}

// A number with its type, as in `i64 8`.
static const char *constant_text(node_writer *writer, mlirc_attr *number) {
  mlirc_exporter *owner = writer->exporter->owner;
  LLVMValueRef constant = mc_export_constant(owner, number, mlirc_attr_type(number));
  return mc_take_message(owner, LLVMPrintValueToString(constant));
}

static void write_integer(node_writer *writer, mlirc_attr *integer, bool is_unsigned) {
  if (mlirc_type_width(mlirc_attr_type(integer)) > 64) {
    // LLVM prints a number as signed, so an unsigned one gets a bit more.
    unsigned width = mlirc_type_width(mlirc_attr_type(integer));
    LLVMTypeRef type = LLVMIntTypeInContext(writer->exporter->llvm, width + is_unsigned);
    LLVMValueRef constant =
        LLVMConstIntOfArbitraryPrecision(type, (width + 63) / 64, mlirc_number_attr_words(integer));
    const char *text = mc_take_message(writer->exporter->owner, LLVMPrintValueToString(constant));
    add_text(writer, strchr(text, ' ') + 1);
  } else if (is_unsigned) {
    add_number(writer, mlirc_integer_attr_unsigned(integer));
  } else {
    add_signed(writer, mlirc_integer_attr_signed(integer));
  }
}

static void write_operand(node_writer *writer, mlirc_attr *attr);

static void write_elements(node_writer *writer, mlirc_attr *array) {
  add_text(writer, "{");
  for (size_t i = 0; i < mlirc_array_count(array); i++) {
    add_text(writer, i ? "," : "");
    write_operand(writer, mlirc_array_element(array, i));
  }
  add_text(writer, "}");
}

// The text can't name the module's symbols. It has stand-ins, which are replaced once those exist.
static void write_symbol(node_writer *writer, mlirc_attr *symbol) {
  add_text(writer, "ptr @");
  add_number(writer, writer->exporter->debug_symbols.count);
  vec_push(writer->ctx, &writer->exporter->debug_symbols, symbol);
}

// Writes anything that can be an operand of a tuple.
static void write_operand(node_writer *writer, mlirc_attr *attr) {
  switch (mlirc_attr_kind_of(attr)) {
  case MLIRC_ATTR_STRING:
    add_text(writer, "!");
    mc_add_quoted(&writer->text, mlirc_string_attr_value(attr));
    return;
  case MLIRC_ATTR_ARRAY:
    add_text(writer, "!");
    write_elements(writer, attr);
    return;
  case MLIRC_ATTR_INTEGER:
    mc_buffer_printf(&writer->text, "i%u ", mlirc_type_width(mlirc_attr_type(attr)));
    write_integer(writer, attr, false);
    return;
  case MLIRC_ATTR_FLOAT:
    add_text(writer, constant_text(writer, attr));
    return;
  case MLIRC_ATTR_SYMBOL_REF:
    write_symbol(writer, attr);
    return;
  default:
    break;
  }
  if (is_kind(attr, MLIRC_LLVM_ATTR_DI_EXPRESSION)) {
    write_expression(writer, attr);
  } else if (is_kind(attr, MLIRC_LLVM_ATTR_DI_ANNOTATION)) {
    add_text(writer, "!{");
    write_operand(writer, field(attr, "name"));
    add_text(writer, ",");
    write_operand(writer, field(attr, "value"));
    add_text(writer, "}");
  } else {
    write_reference(writer, mc_known_debug_node(writer, attr));
  }
}

// --- Fields ---

// LLVM's parser gives a positive term of a fraction no sign bit, so in a signed type it would turn
// into another number. Both are negated instead: the export check has seen that their signs agree.
static bool must_negate(mlirc_attr *node, mlirc_attr *term) {
  return is_kind(node, MLIRC_LLVM_ATTR_DI_FIXED_POINT_TYPE) &&
         mlirc_attr_field(node, "encoding").number == MLIRC_DW_ATE_signed_fixed &&
         !mlirc_llvm_is_negative(term);
}

static void write_attr(node_writer *writer, mlirc_attr *node, const mlirc_param_def *def,
                       mlirc_attr *attr) {
  const mlirc_llvm_di_field *spelling = def->data;
  bool takes_bare_number = def->attr == &mlirc_is_integer_attr || !def->attr;
  if (def->attr == &mlirc_is_string_attr) {
    mc_add_quoted(&writer->text, attr ? mlirc_string_attr_value(attr) : mlirc_string_of(""));
  } else if (def->kind == MLIRC_PARAM_LIST || spelling->is_inline) {
    add_text(writer, spelling->is_inline ? "" : "!");
    write_elements(writer, attr);
  } else if (!attr) {
    bool is_expression = is_kind(node, MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE_EXPRESSION);
    add_text(writer, is_expression ? "!DIExpression()" : "null");
  } else if (takes_bare_number && !spelling->is_typed &&
             mlirc_attr_kind_of(attr) == MLIRC_ATTR_INTEGER) {
    add_text(writer, def->attr == &mlirc_is_integer_attr && must_negate(node, attr) ? "-" : "");
    write_integer(writer, attr, mlirc_attr_field(node, "isUnsigned").number);
  } else {
    write_operand(writer, attr);
  }
}

static void write_value(node_writer *writer, mlirc_attr *node, const mlirc_param_def *def,
                        mlirc_param value) {
  if (def->kind == MLIRC_PARAM_ATTR || def->kind == MLIRC_PARAM_LIST)
    write_attr(writer, node, def, value.attr);
  else if (def->kind == MLIRC_PARAM_BOOL)
    add_text(writer, value.number ? "true" : "false");
  else if (def->kind == MLIRC_PARAM_SIGNED)
    add_signed(writer, (int64_t)value.number);
  else if (((const mlirc_llvm_di_field *)def->data)->is_keyword)
    add_text(writer, mlirc_enum_keyword(def->enumeration, value.number));
  else
    add_number(writer, value.number);
}

static bool is_empty(mlirc_attr *string) { return !mlirc_string_attr_value(string).size; }

// Whether a field has a value that LLVM must not be given.
static bool is_withheld(mlirc_attr *node, const mlirc_param_def *def, mlirc_param value) {
  if (is_kind(node, MLIRC_LLVM_ATTR_DI_COMPILE_UNIT))
    return !strcmp(def->name, "globals") || (!strcmp(def->name, "sourceLanguage") &&
                                             mlirc_attr_field(node, "sourceLanguageName").number);
  // The dialect demands a file of a global variable, so one with no name stands for none.
  return is_kind(node, MLIRC_LLVM_ATTR_DI_GLOBAL_VARIABLE) && !strcmp(def->name, "file") &&
         is_empty(field(value.attr, "name")) && is_empty(field(value.attr, "directory"));
}

static bool is_absent(const mlirc_param_def *def, mlirc_param value) {
  return value.number == def->default_number ||
         (def->attr == &mlirc_is_string_attr && is_empty(value.attr));
}

// Writes `field: value` for each, after `separator` and then after commas.
static void write_fields(node_writer *writer, mlirc_attr *node, const char *separator) {
  const mlirc_param_def *def = mlirc_attr_def_of(node)->params;
  bool is_first_list = true;
  for (const mlirc_param *value = mlirc_attr_params(node); def->name; def++, value++) {
    const mlirc_llvm_di_field *spelling = def->data;
    bool is_required = spelling->is_required;
    if (def->kind == MLIRC_PARAM_LIST && is_first_list) {
      is_required |= !value->attr && mlirc_attr_field(node, "hasEmptyList").number;
      is_first_list = false;
    }
    if (!spelling->name || (!is_required && is_absent(def, *value)) ||
        is_withheld(node, def, *value))
      continue;
    add_text(writer, separator);
    add_text(writer, spelling->name);
    add_text(writer, ": ");
    write_value(writer, node, def, *value);
    separator = ",";
  }
}

// --- Nodes ---

static void open_node(node_writer *writer, const debug_node *node, bool is_distinct,
                      const char *name) {
  write_reference(writer, node);
  add_text(writer, is_distinct ? "=distinct !" : "=!");
  add_text(writer, name);
  add_text(writer, "(");
}

// MLIR 22 has no place for this flag, without which LLVM refuses the tag.
static mlirc_attr *with_implied_flags(mlirc_attr *attr) {
  if (!is_kind(attr, MLIRC_LLVM_ATTR_DI_DERIVED_TYPE) ||
      mlirc_attr_field(attr, "tag").number != MLIRC_DW_TAG_variable)
    return attr;
  uint64_t flags = mlirc_attr_field(attr, "flags").number | MLIRC_DI_STATIC_MEMBER;
  return mlirc_llvm_di_with(attr, "flags", (mlirc_param){flags});
}

void mc_write_debug_node(node_writer *writer, const debug_node *node) {
  open_node(writer, node, mc_is_distinct_node(node->attr), mlirc_attr_def_of(node->attr)->data);
  write_fields(writer, with_implied_flags(node->attr), "");
  add_text(writer, ")\n");
}

void mc_write_debug_unit(node_writer *writer, const compile_unit *unit) {
  open_node(writer, unit->node, true, mlirc_attr_def_of(unit->node->attr)->data);
  write_fields(writer, unit->node->attr, "");
  if (unit->globals.count || field(unit->node->attr, "globals")) {
    add_text(writer, ",globals: ");
    write_references(writer, &unit->globals);
  }
  add_text(writer, ")\n");
}

void mc_write_assign_id(node_writer *writer, const debug_node *node) {
  open_node(writer, node, true, "DIAssignID");
  add_text(writer, ")\n");
}

void mc_write_debug_location(node_writer *writer, const debug_node *node, mlirc_attr *place,
                             const debug_node *inlined_at, mlirc_attr *mark) {
  unsigned column = mlirc_file_location_column(place);
  open_node(writer, node, mark && field(mark, "id"), "DILocation");
  add_text(writer, "line: ");
  add_number(writer, mlirc_file_location_line(place));
  add_text(writer, ",column: ");
  add_number(writer, column > UINT16_MAX ? 0 : column);
  add_text(writer, ",scope: ");
  write_reference(writer, node->scope);
  if (inlined_at) {
    add_text(writer, ",inlinedAt: ");
    write_reference(writer, inlined_at);
  }
  if (mark)
    write_fields(writer, mark, ",");
  add_text(writer, ")\n");
}

// --- Records ---
//
// They are written in one function, with a block for each of ours that has any. debug_records.c
// says what becomes of those.

// The type of an operand's stand-in. The text can't name a struct, so that becomes another type.
static const char *stand_in_type(node_writer *writer, pointer_map *texts, mlirc_op *record,
                                 size_t index) {
  mlirc_value *value = mlirc_op_operand(record, index);
  const char *text = mc_map_get(texts, mlirc_value_type(value));
  if (text)
    return text;
  LLVMTypeRef type = mc_export_type(writer->exporter->owner, mlirc_value_type(value));
  text = mc_take_message(writer->exporter->owner, LLVMPrintTypeToString(type));
  if (!LLVMTypeIsSized(type) || strchr(text, '%')) {
    mlirc_op_report(
        record, MLIRC_WARNING,
        "the record gives its variable no value, since LLVM-C can't put %s in such a record",
        mlirc_type_text(mlirc_value_type(value)));
    text = "i1";
  }
  mc_map_put(writer->ctx, texts, mlirc_value_type(value), (void *)text);
  return text;
}

static void write_stand_ins(node_writer *writer, pointer_map *types, mlirc_op *op,
                            mlirc_range range, size_t first_number) {
  for (size_t i = range.first; i < range.first + range.count; i++)
    mc_buffer_printf(&writer->text, "%s%s %%%zu", i > range.first ? "," : "",
                     stand_in_type(writer, types, op, i), first_number + i);
}

static bool names_arguments(mlirc_attr *expression) {
  mlirc_attr *operations = expression ? field(expression, "operations") : NULL;
  for (size_t i = 0; i < mlirc_array_count(operations); i++)
    if (mlirc_attr_params(mlirc_array_element(operations, i))->number == MLIRC_DW_OP_LLVM_arg)
      return true;
  return false;
}

// The stand-ins for its operands are numbered from `number`.
static void write_record(node_writer *writer, pointer_map *types, const written_record *record,
                         size_t number) {
  mlirc_op *op = record->op;
  mlirc_attr *expression = mlirc_op_property(op, MLIRC_LLVM_PROP(locationExpr));
  for (size_t i = 0; i < mlirc_op_operand_count(op); i++)
    mc_buffer_printf(&writer->text, "%%%zu=freeze %s poison\n", number + i,
                     stand_in_type(writer, types, op, i));
  size_t count = mlirc_op_operand_count(op) - (record->assign_id != NULL);
  bool declares = mlirc_llvm_op_kind(op) == MLIRC_LLVM_INTR_DBG_DECLARE_VALUE;
  bool is_list = !declares && (!record->assign_id || count != 1 || names_arguments(expression));
  add_text(writer, record->assign_id ? "#dbg_assign("
                   : declares        ? "#dbg_declare_value("
                                     : "#dbg_value(");
  add_text(writer, is_list ? "!DIArgList(" : "");
  write_stand_ins(writer, types, op, (mlirc_range){0, count}, number);
  add_text(writer, is_list ? ")," : ",");
  write_operand(writer, mlirc_op_property(op, MLIRC_LLVM_PROP(varInfo)));
  add_text(writer, ",");
  write_expression(writer, expression);
  add_text(writer, ",");
  if (record->assign_id) {
    write_reference(writer, record->assign_id);
    add_text(writer, ",");
    write_stand_ins(writer, types, op, (mlirc_range){count, 1}, number);
    add_text(writer, ",");
    write_expression(writer, mlirc_op_property(op, MLIRC_LLVM_PROP(addressExpr)));
    add_text(writer, ",");
  }
  write_reference(writer, record->location);
  add_text(writer, ")\nfence seq_cst\n");
}

// LLVM's parser keeps records only in a module that has this flag and passes the verifier.
static void write_records(node_writer *writer) {
  add_text(writer, "!llvm.module.flags=!{!2147483647}\n"
                   "!2147483647=!{i32 2,!\"Debug Info Version\",i32 3}\n!llvm.dbg.cu=!{");
  for (size_t i = 0; i < writer->units.count; i++) {
    add_text(writer, i ? "," : "");
    write_reference(writer, writer->units.items[i]->node);
  }
  add_text(writer, "}\ndefine void @records() {\n");
  pointer_map types = {0};
  size_t number = 1; // the entry block has 0
  mlirc_block *block = NULL;
  VEC_EACH(written_record, record, &writer->records) {
    if (mlirc_op_block(record->op) != block) {
      block = mlirc_op_block(record->op);
      add_text(writer, "unreachable\nfence seq_cst\n");
      number++;
    }
    write_record(writer, &types, record, number);
    number += mlirc_op_operand_count(record->op);
  }
  add_text(writer, "unreachable\n}\n");
  mc_map_free(writer->ctx, &types);
}

void mc_finish_debug_text(node_writer *writer) {
  VEC_EACH(blank, each, &writer->blanks) {
    char *digit = writer->text.items + each->offset + strlen(BLANK);
    for (size_t number = each->ref->target->number; number; number /= 10)
      *--digit = (char)('0' + number % 10);
  }
  for (size_t i = 0; i < writer->exporter->debug_symbols.count; i++)
    mc_buffer_printf(&writer->text, "@%zu=external global i8\n", i);
  if (writer->records.count)
    write_records(writer);
  add_text(writer, "!nodes=");
  write_references(writer, &writer->nodes);
}
