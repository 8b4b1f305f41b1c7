// Reads the values in the text that LLVM prints of debug info.
#include "debug_reader.h"

#include <stdlib.h>

const char *mc_print_debug_node(metadata_importer *importer, LLVMMetadataRef node) {
  LLVMValueRef value = LLVMMetadataAsValue(importer->llvm, node);
  return mc_keep_printed(importer, LLVMPrintValueToString(value));
}

LLVMMetadataRef mc_printed_node(const char *text) {
  if (!starts_with(text, "<0x"))
    return NULL;
  // NOLINTNEXTLINE(performance-no-int-to-ptr): the address is all that LLVM gives
  return (LLVMMetadataRef)(uintptr_t)strtoull(text + 1, NULL, 16);
}

mlirc_string mc_take_until(const char **at, char stop) {
  const char *start = *at;
  const char *end = start;
  for (size_t depth = 0; *end && (depth || (*end != stop && *end != ')')); end++) {
    depth += *end == '(' || *end == '{' || *end == '[' || *end == '<';
    depth -= *end == ')' || *end == '}' || *end == ']' || *end == '>';
    if (*end == '"')
      end = strchr(end + 1, '"');
  }
  *at = end + (*end == stop);
  *at += strspn(*at, " ");
  return (mlirc_string){start, (size_t)(end - start)};
}

mlirc_attr *mc_read_debug_string(metadata_importer *importer, mlirc_string quoted) {
  mlirc_string text = {quoted.data + 1, quoted.size - 2};
  return memchr(text.data, '\\', text.size) ? mc_unescape(importer->ctx, text.data, '"')
                                            : mlirc_string_attr(importer->ctx, text);
}

// --- Numbers ---

// The words that the dialect lacks, or has with another value.
static const mlirc_enum_def llvm_words = {
    .cases = MLIRC_CASES(
        {"NoDebug", 0}, {"FullDebug", 1},
        {"DIFlagMultipleInheritance", MLIRC_DI_MULTIPLE_INHERITANCE},
        {"DIFlagVirtualInheritance", MLIRC_DI_VIRTUAL_INHERITANCE},
        {"DIFlagIndirectVirtualBase", MLIRC_DI_FORWARD_DECLARATION | MLIRC_DI_VIRTUAL})};

static const mlirc_enum_case *find_case(const mlirc_enum_def *def, mlirc_string word) {
  const mlirc_enum_case *found = mlirc_enum_find(&llvm_words, word);
  if (!take_prefix(&word, "DIFlag"))
    take_prefix(&word, "DISPFlag");
  return found ? found : mlirc_enum_find(def, word);
}

// enumeration ::= word (` | ` word)*
static uint64_t read_enum(metadata_importer *importer, const mlirc_enum_def *def,
                          mlirc_string text) {
  uint64_t value = 0;
  while (text.size) {
    mlirc_string word = {text.data, strcspn(text.data, " ,)")};
    const mlirc_enum_case *found = find_case(def, word);
    if (found)
      value |= found->value;
    else if (!mlirc_string_is(word, "0"))
      mc_drop_metadata(importer, "the debug info constant %.*s", (int)word.size, word.data);
    text = (mlirc_string){text.data + word.size, text.size - word.size};
    if (!take_prefix(&text, " | "))
      break;
  }
  return value;
}

bool mc_read_debug_number(metadata_importer *importer, const mlirc_param_def *def,
                          mlirc_string text, mlirc_param *value) {
  if (def->kind == MLIRC_PARAM_ENUM)
    value->number = read_enum(importer, def->enumeration, text);
  else if (def->kind == MLIRC_PARAM_BOOL)
    value->number = *text.data == 't';
  else if (is_number(text))
    value->number = strtoull(text.data, NULL, 10); // which wraps a negative number
  else
    return false;
  return true;
}

mlirc_attr *mc_read_debug_integer(metadata_importer *importer, mlirc_string digits,
                                  unsigned width) {
  enum { DIGITS_IN_64_BITS = 18 };
  if (!width) // a digit needs less than 10/3 bits, and the sign needs one
    width = digits.size <= DIGITS_IN_64_BITS ? 64 : ((unsigned)digits.size * 10 / 3 + 65) / 64 * 64;
  if (width == 1)
    return mlirc_bool_attr(importer->ctx, *digits.data == 't');
  LLVMTypeRef type = LLVMIntTypeInContext(importer->llvm, width);
  return mc_import_literal(
      importer->owner, LLVMConstIntOfStringAndSize(type, digits.data, (unsigned)digits.size, 10));
}

// --- Expressions ---

// Takes the arguments that follow an opcode: numbers, and the encoding of a conversion.
static void read_arguments(metadata_importer *importer, const char **at) {
  const mlirc_attr_def *basic = mlirc_llvm_attr_def(MLIRC_LLVM_ATTR_DI_BASIC_TYPE);
  while (**at != ')' && !starts_with(*at, "DW_OP_")) {
    mlirc_string word = mc_take_until(at, ',');
    const mlirc_param_def *encoding = &basic->params[mlirc_param_index(basic->params, "encoding")];
    mlirc_param argument = {is_number(word) ? strtoull(word.data, NULL, 10)
                                            : read_enum(importer, encoding->enumeration, word)};
    vec_push(importer->ctx, &importer->words, argument);
  }
}

// expression ::= `!DIExpression(` (opcode (`, ` argument)*)* `)`
mlirc_attr *mc_read_debug_expression(metadata_importer *importer, const char *text) {
  const mlirc_attr_def *def = mlirc_llvm_attr_def(MLIRC_LLVM_ATTR_DI_EXPRESSION_ELEMENT);
  size_t start = importer->elements.count;
  for (const char *at = strchr(text, '(') + 1; *at != ')';) {
    const mlirc_enum_case *opcode =
        mlirc_enum_find(def->params->enumeration, mc_take_until(&at, ','));
    if (!opcode) {
      mc_drop_metadata(importer, "a DIExpression with an unknown operation");
      importer->elements.count = start;
      return NULL;
    }
    importer->words.count = 0;
    vec_push(importer->ctx, &importer->words, (mlirc_param){opcode->value});
    read_arguments(importer, &at);
    vec_push(importer->ctx, &importer->elements,
             mlirc_attr_get(importer->ctx, def, importer->words.items, importer->words.count));
  }
  mlirc_param operations = {.attr = importer->elements.count > start ? mc_pop_array(importer, start)
                                                                     : NULL};
  return mc_metadata_attr(importer, MLIRC_LLVM_ATTR_DI_EXPRESSION, &operations);
}

mlirc_attr *mc_import_debug_expression(metadata_importer *importer, LLVMMetadataRef expression) {
  mlirc_attr *attr = mc_map_get(&importer->expressions, expression);
  if (!attr) {
    attr = mc_read_debug_expression(importer, mc_print_debug_node(importer, expression));
    mc_map_put(importer->ctx, &importer->expressions, expression, attr);
  }
  return attr;
}
