// Reads what LLVM-C has no getter for out of LLVM's own text.
#include "getters.h"

#include "llvm_text.h"
#include "spelling.h"

#include <mlirc/text.h>

#include <stdlib.h>

void mc_prober_init(prober *probe, mlirc_context *ctx, LLVMContextRef llvm, const char *text) {
  *probe = (prober){
      .ctx = ctx,
      .scratch = LLVMModuleCreateWithNameInContext("", llvm),
      .builder = LLVMCreateBuilderInContext(llvm),
      .may_have_marked_allocas = !text || strstr(text, "inalloca") || strstr(text, "swifterror"),
      .may_have_inrange = !text || strstr(text, "inrange"),
  };
}

void mc_prober_dispose(prober *probe) {
  LLVMDisposeMessage(probe->printed);
  LLVMDisposeBuilder(probe->builder);
  LLVMDisposeModule(probe->scratch);
}

// --- Reading the text ---

static const char *keep(prober *probe, char *printed) {
  LLVMDisposeMessage(probe->printed);
  probe->printed = printed;
  return printed;
}

static const char *print_value(prober *probe, LLVMValueRef value) {
  return keep(probe, LLVMPrintValueToString(value));
}

// The end of the word at `at`. A word runs to a space or comma that is not in quotes.
static const char *word_end(const char *at) {
  at += strcspn(at, " ,\n\"");
  while (*at == '"') {
    at = strchr(at + 1, '"') + 1;
    at += strcspn(at, " ,\n\"");
  }
  return at;
}

// Moves `word` to the next one on its line. Start from an empty word.
static bool next_word(mlirc_string *word) {
  const char *at = word->data + word->size;
  at += strspn(at, " ,");
  *word = (mlirc_string){at, (size_t)(word_end(at) - at)};
  return word->size;
}

// The first word on the line that begins with `prefix`, from the end of that prefix; or NULL.
static const char *after_prefix(const char *line, const char *prefix) {
  for (mlirc_string word = {line, 0}; next_word(&word);)
    if (starts_with(word.data, prefix))
      return word.data + strlen(prefix);
  return NULL;
}

static const char *next_line(const char *line) {
  const char *end = strchr(line, '\n');
  return end ? end + 1 : NULL;
}

static uint64_t read_hex(const char *digits, size_t count) {
  uint64_t value = 0;
  for (size_t i = 0; i < count; i++)
    value = value << 4 | (uint64_t)(digits[i] <= '9' ? digits[i] - '0' : digits[i] - 'A' + 10);
  return value;
}

// text ::= (character | `\\` | `\` hex hex)*
mlirc_attr *mc_unescape(mlirc_context *ctx, const char *at, char end) {
  text_buffer name = {ctx};
  for (; *at != end; at++) {
    char character = *at;
    if (character == '\\' && *++at != '\\')
      character = (char)read_hex(at++, 2);
    mc_buffer_add_char(&name, character);
  }
  mlirc_attr *attr = mlirc_string_attr(ctx, mc_buffer_string(&name));
  mc_buffer_free(&name);
  return attr;
}

// name ::= `"` text `"` | bare-word
static mlirc_attr *read_name(mlirc_context *ctx, const char *at) {
  return *at == '"' ? mc_unescape(ctx, at + 1, '"')
                    : mlirc_string_attr(ctx, (mlirc_string){at, strcspn(at, " (),=\n")});
}

static mlirc_attr *read_integer(mlirc_context *ctx, const char *digits, unsigned width) {
  text_buffer text = {ctx};
  mc_buffer_append(&text, digits, strspn(digits, "-0123456789"));
  mc_buffer_printf(&text, " : i%u", width);
  mlirc_attr *attr = mlirc_attr_from_text(ctx, mc_buffer_string(&text).data);
  mc_buffer_free(&text);
  return attr;
}

// --- Scratch values ---

static LLVMTypeRef byte_type(prober *probe) {
  return LLVMInt8TypeInContext(LLVMGetModuleContext(probe->scratch));
}

static LLVMValueRef add_scratch_function(prober *probe) {
  LLVMTypeRef byte = byte_type(probe);
  return LLVMAddFunction(probe->scratch, "", LLVMFunctionType(byte, &byte, 1, false));
}

// declare i8 @0(i8 ATTRIBUTE)
static const char *print_attribute(prober *probe, LLVMAttributeRef attribute) {
  LLVMValueRef function = add_scratch_function(probe);
  LLVMAddAttributeAtIndex(function, 1, attribute);
  const char *text = print_value(probe, function);
  LLVMDeleteFunction(function);
  return strstr(text, "(i8 ") + strlen("(i8 ");
}

// To print an operand or a metadata node, LLVM would number all that it can reach.
static void isolate(LLVMValueRef instruction) {
  for (int i = 0, count = LLVMGetNumOperands(instruction); i < count; i++)
    LLVMSetOperand(instruction, i, LLVMGetPoison(LLVMTypeOf(LLVMGetOperand(instruction, i))));
  size_t count = 0;
  LLVMValueMetadataEntry *entries =
      LLVMInstructionGetAllMetadataOtherThanDebugLoc(instruction, &count);
  for (unsigned i = 0; i < count; i++)
    LLVMSetMetadata(instruction, LLVMValueMetadataEntriesGetKind(entries, i), NULL);
  LLVMDisposeValueMetadataEntries(entries);
  LLVMInstructionSetDebugLoc(instruction, NULL);
}

static const char *print_instruction(prober *probe, LLVMValueRef instruction) {
  LLVMValueRef function = add_scratch_function(probe);
  LLVMContextRef llvm = LLVMGetModuleContext(probe->scratch);
  LLVMPositionBuilderAtEnd(probe->builder, LLVMAppendBasicBlockInContext(llvm, function, ""));
  LLVMValueRef copy = LLVMInstructionClone(instruction);
  isolate(copy);
  LLVMInsertIntoBuilder(probe->builder, copy);
  const char *text = print_value(probe, copy);
  LLVMDeleteFunction(function);
  return text;
}

void mc_delete_body(prober *probe, LLVMValueRef function) {
  // Only deleting a whole function is safe whatever its blocks use of each other.
  LLVMValueRef holder = add_scratch_function(probe);
  for (LLVMBasicBlockRef block; (block = LLVMGetFirstBasicBlock(function));) {
    LLVMRemoveBasicBlockFromParent(block);
    LLVMAppendExistingBasicBlock(holder, block);
  }
  LLVMDeleteFunction(holder);
}

// --- Getters ---

mlirc_attr *mc_get_attribute_name(prober *probe, LLVMAttributeRef attribute) {
  return read_name(probe->ctx, print_attribute(probe, attribute));
}

// range(i32 LOWER, UPPER)
void mc_get_range(prober *probe, LLVMAttributeRef range, mlirc_attr *bounds[2]) {
  char *at = NULL;
  unsigned width = (unsigned)strtoul(print_attribute(probe, range) + strlen("range(i"), &at, 10);
  bounds[0] = read_integer(probe->ctx, at + 1, width);
  bounds[1] = read_integer(probe->ctx, strchr(at, ',') + 2, width);
}

// The integers in the parentheses that open at `at`, as an array<i64>.
static mlirc_attr *read_offsets(mlirc_context *ctx, const char *at) {
  VEC(int64_t) offsets = {0};
  int depth = 0;
  do {
    char *end = NULL;
    if (*at == '-' || is_digit(*at))
      vec_push(ctx, &offsets, strtoll(at, &end, 10));
    depth += (*at == '(') - (*at == ')');
    at = end ? end : at + 1;
  } while (depth);
  mlirc_attr *array =
      mlirc_dense_array_attr(mlirc_integer_type(ctx, 64), offsets.items, offsets.count);
  vec_free(ctx, &offsets);
  return array;
}

// initializes((0, 4), (8, 12))
mlirc_attr *mc_get_spans(prober *probe, LLVMAttributeRef attribute) {
  return read_offsets(probe->ctx, strchr(print_attribute(probe, attribute), '('));
}

// @0 = external global i8, comdat($NAME)
mlirc_attr *mc_get_comdat_name(prober *probe, LLVMComdatRef comdat) {
  LLVMValueRef global = LLVMAddGlobal(probe->scratch, byte_type(probe), "");
  LLVMSetComdat(global, comdat);
  const char *name = strchr(print_value(probe, global), '$');
  LLVMDeleteGlobal(global);
  return read_name(probe->ctx, name ? name + 1 : "");
}

mlirc_attr *mc_get_sync_scope(prober *probe, LLVMValueRef atomic) {
#if HAS_LLVM_22
  enum { SYSTEM_SCOPE = 1 };
  if (LLVMGetAtomicSyncScopeID(atomic) == SYSTEM_SCOPE)
    return NULL;
#endif
  const char *name = after_prefix(print_instruction(probe, atomic), "syncscope(");
  return name ? read_name(probe->ctx, name) : NULL;
}

// i64 sub nuw nsw (...)
overflow_flags mc_get_overflow_flags(prober *probe, LLVMValueRef value) {
  if (!LLVMIsConstant(value))
    return (overflow_flags){LLVMGetNUW(value), LLVMGetNSW(value)};
  overflow_flags flags = {0};
  if (LLVMGetConstOpcode(value) == LLVMTrunc)
    return flags;
  for (mlirc_string word = {print_value(probe, value), 0}; next_word(&word) && *word.data != '(';) {
    flags.nuw |= mlirc_string_is(word, "nuw");
    flags.nsw |= mlirc_string_is(word, "nsw");
  }
  return flags;
}

alloca_marks mc_get_alloca_marks(prober *probe, LLVMValueRef alloca) {
  if (!probe->may_have_marked_allocas)
    return (alloca_marks){0};
  const char *text = print_instruction(probe, alloca);
  return (alloca_marks){.inalloca = after_prefix(text, "inalloca"),
                        .swifterror = after_prefix(text, "swifterror")};
}

mlirc_attr *mc_get_number(prober *probe, LLVMValueRef constant, mlirc_type *type) {
  unsigned width = mlirc_type_width(type);
  LLVMTypeKind kind = LLVMGetTypeKind(LLVMTypeOf(constant));
  if (kind == LLVMPPC_FP128TypeKind) {
    const char *digits = after_prefix(print_value(probe, constant), "0xM");
    return mlirc_number_attr(type, (uint64_t[]){read_hex(digits, 16), read_hex(digits + 16, 16)});
  }
  // Going through a double would change a signalling NaN.
  if (kind != LLVMIntegerTypeKind)
    constant = LLVMConstBitCast(constant,
                                LLVMIntTypeInContext(LLVMGetModuleContext(probe->scratch), width));
  if (width <= 64)
    return mlirc_number_attr(type, (uint64_t[]){LLVMConstIntGetZExtValue(constant)});
  mlirc_attr *bits = read_integer(probe->ctx, strchr(print_value(probe, constant), ' ') + 1, width);
  return bits ? mlirc_number_attr(type, mlirc_number_attr_words(bits)) : NULL;
}

// ptr getelementptr inbounds nuw inrange(-16, 8) (...)
mlirc_attr *mc_get_inrange(prober *probe, LLVMValueRef constant) {
  // Printing a nameless global numbers its module, and `inrange` is for vtables, which have names.
  LLVMValueRef base = LLVMGetOperand(constant, 0);
  size_t size = 0;
  LLVMGetValueName2(base, &size);
  if (!probe->may_have_inrange || !LLVMIsAGlobalValue(base) || !size)
    return NULL;
  const char *text = strstr(print_value(probe, constant), "getelementptr");
  const char *open = text ? strchr(text, '(') : NULL;
  return open && starts_with(open - strlen("inrange"), "inrange") ? read_offsets(probe->ctx, open)
                                                                  : NULL;
}

bool mc_is_dso_local_equivalent(prober *probe, LLVMValueRef constant) {
  return after_prefix(print_value(probe, constant), "dso_local_equivalent");
}

// --- The module's text ---

LLVMValueRef mc_next_symbol(LLVMModuleRef module, LLVMValueRef symbol) {
  static const struct {
    LLVMValueKind kind;
    LLVMValueRef (*first)(LLVMModuleRef);
    LLVMValueRef (*next)(LLVMValueRef);
  } lists[] = {
      {LLVMGlobalVariableValueKind, LLVMGetFirstGlobal, LLVMGetNextGlobal},
      {LLVMGlobalAliasValueKind, LLVMGetFirstGlobalAlias, LLVMGetNextGlobalAlias},
      {LLVMGlobalIFuncValueKind, LLVMGetFirstGlobalIFunc, LLVMGetNextGlobalIFunc},
      {LLVMFunctionValueKind, LLVMGetFirstFunction, LLVMGetNextFunction},
  };
  LLVMValueRef next = NULL;
  bool passed = !symbol;
  for (size_t i = 0; i < COUNT_OF(lists) && !next; i++) {
    if (passed) {
      next = lists[i].first(module);
    } else if (lists[i].kind == LLVMGetValueKind(symbol)) {
      next = lists[i].next(symbol);
      passed = true;
    }
  }
  return next;
}

// attributes #0 = { "key"="value" "key" keyword }
static mlirc_attr *read_group(mlirc_context *ctx, const char *line) {
  attr_vec entries = {0};
  for (mlirc_string word = {strchr(line, '{'), 1}; next_word(&word) && *word.data != '}';) {
    mlirc_attr *pair[2] = {read_name(ctx, word.data)};
    const char *equals = *word.data == '"' ? strchr(word.data + 1, '"') + 1 : "";
    if (*equals == '=')
      pair[1] = read_name(ctx, equals + 1);
    vec_push(ctx, &entries, pair[1] ? mlirc_array_attr(ctx, pair, 2) : pair[0]);
  }
  mlirc_attr *group = mlirc_array_attr(ctx, entries.items, entries.count);
  vec_free(ctx, &entries);
  return group;
}

typedef VEC(const char *) line_vec;

static symbol_traits read_traits(mlirc_context *ctx, const char *line, const line_vec *groups) {
  symbol_traits traits = {0};
  attr_vec marks = {0};
  for (mlirc_string word = {line, 0}; next_word(&word);) {
    const char *next = word.data + word.size + 1;
    traits.dso_local |= mlirc_string_is(word, "dso_local");
    if (mlirc_string_is(word, "code_model"))
      traits.code_model = read_name(ctx, next);
    else if (mlirc_string_is(word, "partition"))
      traits.partition = read_name(ctx, next);
    else if (mlirc_string_is(word, "align"))
      traits.has_largest_alignment = starts_with(next, "4294967296");
    else if (word.data[word.size - 1] == ')' && !starts_with(word.data, "comdat"))
      traits.has_largest_alignment = false; // that was a parameter's
    else if (*line == '@' &&
             (starts_with(word.data, "sanitize_") || starts_with(word.data, "no_sanitize_")))
      vec_push(ctx, &marks, mlirc_string_attr(ctx, word));
    size_t group = *line == '@' && *word.data == '#' ? strtoul(word.data + 1, NULL, 10) : SIZE_MAX;
    if (group < groups->count)
      traits.attributes = read_group(ctx, groups->items[group]);
  }
  traits.sanitizer_marks = marks.count ? mlirc_array_attr(ctx, marks.items, marks.count) : NULL;
  vec_free(ctx, &marks);
  return traits;
}

bool mc_each_symbol_traits(prober *probe, LLVMModuleRef module,
                           bool (*visit)(LLVMValueRef, const symbol_traits *, void *), void *user) {
  line_vec symbols = {0};
  line_vec groups = {0};
  for (const char *line = keep(probe, LLVMPrintModuleToString(module)); line;
       line = next_line(line)) {
    if (*line == '@' || starts_with(line, "define ") || starts_with(line, "declare "))
      vec_push(probe->ctx, &symbols, line);
    else if (starts_with(line, "attributes #"))
      vec_push(probe->ctx, &groups, line);
  }

  bool going = true;
  LLVMValueRef symbol = NULL;
  for (size_t i = 0; going && i < symbols.count; i++) {
    symbol = mc_next_symbol(module, symbol);
    symbol_traits traits = read_traits(probe->ctx, symbols.items[i], &groups);
    going = visit(symbol, &traits, user);
  }
  vec_free(probe->ctx, &symbols);
  vec_free(probe->ctx, &groups);
  return going;
}
