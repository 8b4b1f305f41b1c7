// Writes the C header of a module: a declaration of each function and global that it exports.
#include "c_writer.h"
#include "globals.h"
#include "header_tags.h"
#include "signature.h"
#include "variant.h"
#include "vec.h"

typedef struct header {
  mlirc_op *module;
  const char *guard;
  mlirc_write_fn write;
  void *user;
  mlirc_context *ctx;
  c_types types;
  c_writer writer;
  pointer_map names; // the string attributes of the identifiers that are taken
  text_buffer declarations;
} header;

// --- Symbols ---

static mlirc_string name_of(mlirc_op *symbol) {
  return mlirc_string_attr_value(mlirc_symbol_name(symbol));
}

static const char *identifier_of(header *header, mlirc_op *symbol) {
  return mc_is_c_identifier(name_of(symbol))
             ? name_of(symbol).data
             : mc_claim_identifier(header->ctx, &header->names, name_of(symbol));
}

// The name in the object file. LLVM leaves one that begins with byte 1 as it is.
static mlirc_string linker_name(header *header, mlirc_string name) {
  if (name.data[0] == '\1')
    return (mlirc_string){name.data + 1, name.size - 1};
  char mangling = mlirc_llvm_layout_data(header->types.layout)->mangling;
  bool has_prefix = mangling == 'o' || (mangling == 'x' && name.data[0] != '?');
  return has_prefix ? mlirc_string_of(mlirc_format(header->ctx, "_%s", name.data)) : name;
}

static void write_label_with_quotes(text_buffer *out, mlirc_string label, const char *quote) {
  mc_buffer_printf(out, " __asm__(\"%s", quote);
  for (size_t i = 0; i < label.size; i++) {
    unsigned char c = (unsigned char)label.data[i];
    bool starts_trigraph = c == '?' && i && label.data[i - 1] == '?';
    if (c < ' ' || c > '~')
      mc_buffer_printf(out, "\\%03o", c);
    else if (c == '"' || c == '\\')
      mc_buffer_printf(out, "%s\\%c", *quote ? "\\\\" : "", c);
    else
      mc_buffer_printf(out, "%s%c", starts_trigraph ? "\\" : "", c);
  }
  mc_buffer_printf(out, "%s\")", quote);
}

// GCC hands a label to the assembler as it is, so an odd one needs quotes that clang must not get.
static void write_label(header *header, text_buffer *out, mlirc_string name) {
  static const char plain[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz_.0123456789";
  mlirc_string label = linker_name(header, name);
  if (strspn(label.data, plain) == label.size && !strspn(label.data, "0123456789")) {
    write_label_with_quotes(out, label, "");
    return;
  }
  mc_buffer_add_text(out, "\n#ifdef __clang__\n   ");
  write_label_with_quotes(out, label, "");
  mc_buffer_add_text(out, "\n#else\n   ");
  write_label_with_quotes(out, label, "\\\"");
  mc_buffer_add_text(out, "\n#endif\n    ");
}

static void add_declaration(header *header, mlirc_op *symbol, text_buffer *text) {
  text_buffer *out = &header->declarations;
  mc_buffer_printf(out, "%s%s", header->writer.uses_extension ? "__extension__ " : "",
                   mc_buffer_string(text).data);
  if (!mc_is_c_identifier(name_of(symbol)))
    write_label(header, out, name_of(symbol));
  mc_buffer_add_text(out, ";\n");
  header->writer.uses_extension = false;
  mc_buffer_free(text);
}

// --- Functions ---

// Without the mark nothing is lowered, so the value must travel just as C would pass it anyway.
static bool check_unmarked(header *header, const c_value *value, mlirc_attr *attributes,
                           bool is_result) {
  const mlirc_abi_passing *passing = value->passing;
  if (llvm_is_aggregate(value->type))
    return mc_c_types_fail(&header->types, "is an aggregate by value; mark the function 'abi.c'");
  if (!mc_travels_unchanged(header->ctx, value) || passing->is_inreg || passing->padding_bits)
    return mc_c_types_fail(&header->types, "travels another way in C; mark the function 'abi.c'");
  bool c_extends = value->is_extended;
  if (c_extends && has_extension(attributes) && !extends_as_c(attributes, value))
    return mc_c_types_fail(&header->types,
                           "is extended with its top bit in C; mark the function 'abi.c'");
  // C reads a bool's whole byte, even where it doesn't count on the rest of the register.
  bool c_needs_extension = c_extends || value->view.type->kind == MLIRC_ABI_BOOL;
  if (is_result && c_needs_extension && !has_extension(attributes))
    return mc_c_types_fail(
        &header->types, "is not extended as C expects; mark it 'llvm.signext' or 'llvm.zeroext'");
  if (!is_result && value->view.type->bits < 32 && has_extension(attributes) && !c_extends)
    return mc_c_types_fail(&header->types,
                           "counts on an extension that C doesn't make; mark the function 'abi.c'");
  return true;
}

static bool check_value(header *header, mlirc_op *function, const c_signature *signature,
                        size_t index) {
  bool is_result = index == signature->count;
  const c_value *value = value_at(signature, index);
  mlirc_attr *attributes = attributes_of(function, index, signature->count);
  const char *subject = mc_value_name(header->ctx, index, signature->count);
  if (mlirc_dictionary_find(attributes, MLIRC_ABI_MARK_NONTRIVIAL))
    mc_c_types_fail(&header->types, "is a non-trivial C++ class");
  else if (mlirc_dictionary_find(attributes, "llvm.sret"))
    mc_c_types_fail(&header->types, "has 'llvm.sret'; return the value and use 'abi.c' instead");
  else if (mlirc_op_attribute(function, MLIRC_ABI_MARK_C) ||
           check_unmarked(header, value, attributes, is_result))
    return true;
  return mc_c_types_report(&header->types, function, subject);
}

static bool check_function(header *header, mlirc_op *function, const c_signature *signature) {
  if (signature->is_instance_method)
    return mlirc_op_error(function, "can't be stated in C: it is an instance method");
  if (signature->count == signature->first && mlirc_llvm_function_is_variadic(signature->original))
    return mlirc_op_error(function, "can't be stated in C: it has no argument ahead of '...'");
  for (size_t i = 0; i <= signature->count; i++)
    if (!check_value(header, function, signature, i))
      return false;
  return true;
}

// C passes a wide vector by the flags that it is compiled with, so those must be the function's.
static void require_features(header *header, text_buffer *out, const c_signature *signature) {
  static const struct {
    unsigned bits;
    const char *macro;
  } levels[] = {{256, "__AVX__"}, {512, "__AVX512F__"}};
  for (size_t i = 0; i < COUNT_OF(levels); i++) {
    bool has_level = signature->vector_bits >= levels[i].bits;
    if (!mc_travels_alike(&header->types, signature, levels[i].bits / 2, levels[i].bits))
      mc_buffer_printf(
          out,
          "\n#if%sdef %s\n__attribute__((unavailable(\"its vectors are passed %s %s\")))\n#endif\n",
          has_level ? "n" : "", levels[i].macro, has_level ? "with" : "without", levels[i].macro);
  }
}

static bool declare_function(header *header, mlirc_op *symbol, mlirc_op *function) {
  const c_signature *signature = mc_c_signature(&header->types, function, NULL);
  if (!signature || !check_function(header, function, signature))
    return false;
  mlirc_context *ctx = header->ctx;
  const char *name = identifier_of(header, symbol);
  text_buffer text = {ctx};
  require_features(header, &text, signature);
  if (mlirc_op_number(function, "CConv") == MLIRC_LLVM_CC_X86_STDCALL)
    mc_buffer_add_text(&text, "__attribute__((stdcall)) ");
  if (mlirc_op_number(function, "CConv") == MLIRC_LLVM_CC_PTX_KERNEL)
    mc_buffer_add_text(&text, "__attribute__((nvptx_kernel)) ");
  mc_write_declaration(&header->writer, &text, signature->result.view.type, name,
                       mlirc_format(ctx, "%s_result", name));
  mc_buffer_add_text(&text, signature->count > signature->first ? "(" : "(void");
  for (size_t i = signature->first; i < signature->count; i++) {
    mc_buffer_add_text(&text, i > signature->first ? ", " : "");
    mc_write_declaration(&header->writer, &text, signature->arguments[i].view.type, "",
                         mlirc_format(ctx, "%s_arg%zu", name, i - signature->first));
  }
  mc_buffer_add_text(&text, mlirc_llvm_function_is_variadic(signature->original) ? ", ...)" : ")");
  add_declaration(header, symbol, &text);
  return true;
}

// --- Globals ---

// Lowering aligns a global that states no alignment. A computed address has only its type's.
static bool check_alignment(c_types *types, mlirc_op *symbol, mlirc_type *type,
                            const c_view *view) {
  mlirc_op *global = mc_resolve_global(symbol);
  unsigned long long own =
      global ? mlirc_op_number(global, "alignment") : mc_llvm_layout(types, type)->alignment;
  unsigned assumed = mlirc_abi_global_alignment(types->abi, view->type);
  return !own || own >= assumed ||
         mlirc_op_error(symbol, "can't be stated in C: it is aligned to %llu, and C assumes %u; %s",
                        own, assumed,
                        global ? "raise its alignment, or leave that out" : "make it a global");
}

static bool declare_object(header *header, mlirc_op *symbol) {
  c_types *types = &header->types;
  bool is_global = mlirc_llvm_op_kind(symbol) == MLIRC_LLVM_GLOBAL;
  mlirc_type *type = type_property(symbol, is_global ? "global_type" : "alias_type");
  const c_view *view = mc_object_view(types, symbol);
  if (!view || !mc_c_check_same_layout(types, type, view))
    return mc_c_types_report(types, symbol, "its value");
  if (view->has_spare_bits)
    return mlirc_op_error(symbol, "can't be stated in C: it holds an integer that ends within a "
                                  "byte, whose other bits C may set; widen that integer");
  if (!check_alignment(types, symbol, type, view))
    return false;
  if (is_global && mlirc_op_number(symbol, "addr_space"))
    return mlirc_op_error(symbol, "can't be stated in C: it is not in address space 0");

  mlirc_context *ctx = header->ctx;
  const char *name = identifier_of(header, symbol);
  bool is_constant = is_global && mlirc_op_property(symbol, "constant");
  const mlirc_abi_type *element = view->type;
  while (element->kind == MLIRC_ABI_ARRAY)
    element = element->element;
  // Ahead of a pointer's type, `const` would be about what it points to.
  bool const_follows = is_constant && element->kind == MLIRC_ABI_POINTER;
  text_buffer text = {ctx};
  mc_buffer_printf(&text, "extern %s%s",
                   mlirc_op_property(symbol, "thread_local_") ? "__thread " : "",
                   is_constant && !const_follows ? "const " : "");
  mc_write_declaration(&header->writer, &text, view->type,
                       const_follows ? mlirc_format(ctx, "const %s", name) : name,
                       mlirc_format(ctx, "%s_type", name));
  add_declaration(header, symbol, &text);
  return true;
}

static bool declare(header *header, mlirc_op *symbol) {
  mlirc_op *function = mlirc_llvm_resolve_function(symbol);
  return function ? declare_function(header, symbol, function) : declare_object(header, symbol);
}

// --- The file ---

static const char prologue[] =
    "#include <stdbool.h>\n"
    "#include <stddef.h>\n"
    "#include <stdint.h>\n"
    "\n"
    "#ifdef __clang__\n"
    "#pragma clang diagnostic push\n"
    "#pragma clang diagnostic ignored \"-Wextern-c-compat\"\n"
    "#endif\n"
    "#ifdef __cplusplus\n"
    "#define MLIRC_STATIC_ASSERT(condition) static_assert(condition, #condition)\n"
    "extern \"C\" {\n"
    "#else\n"
    "#define MLIRC_STATIC_ASSERT(condition) _Static_assert(condition, #condition)\n"
    "#endif\n"
    "\n";

static const char epilogue[] = "\n"
                               "#ifdef __cplusplus\n"
                               "}\n"
                               "#endif\n"
                               "#ifdef __clang__\n"
                               "#pragma clang diagnostic pop\n"
                               "#endif\n"
                               "\n"
                               "#endif\n";

static bool write_file(header *header) {
  mlirc_context *ctx = header->ctx;
  text_buffer *body = &header->writer.definitions;
  mc_buffer_add_text(body, mc_buffer_string(&header->declarations).data);
  const char *guard = header->guard
                          ? header->guard
                          : mlirc_format(ctx, "MLIRC_MODULE_%08X_H",
                                         (unsigned)mc_text_checksum(mc_buffer_string(body)));
  if (!mc_is_c_identifier(mlirc_string_of(guard)))
    return mlirc_op_error(header->module, "can't have the include guard '%s'", guard);
  mc_buffer_add_text(body, epilogue);
  const char *start = mlirc_format(
      ctx, "/* Written by mlir-c for the target of its module. */\n#ifndef %s\n#define %s\n\n%s",
      guard, guard, prologue);
  return header->write(start, strlen(start), header->user) &&
         header->write(body->items, body->count, header->user);
}

static bool declare_all(header *header) {
  mlirc_block *body = body_of(header->module);
  if (!body)
    return true;
  // A symbol that is an identifier keeps it, whatever comes ahead of it.
  MLIRC_EACH_OP(op, body)
    if (mc_is_exported(op))
      mc_map_add(header->ctx, &header->names, mlirc_string_attr(header->ctx, name_of(op)));
  bool succeeded = true;
  MLIRC_EACH_OP(op, body)
    if (mc_is_exported(op))
      succeeded &= declare(header, op);
  return mc_write_tags(&header->types, &header->writer, header->module, &header->declarations) &&
         succeeded;
}

static bool write_header(void *user) {
  header *header = user;
  mlirc_context *ctx = header->ctx;
  if (strcmp(mlirc_op_name(header->module), "builtin.module") != 0)
    return mlirc_op_error(header->module, "is not a module, so it has no C header");
  bool succeeded = mc_c_types_open(&header->types, header->module, header->module);
  header->writer = (c_writer){ctx, header->types.abi, .definitions = {ctx}};
  succeeded = succeeded && mc_choose_variant(&header->types, header->module) &&
              declare_all(header) && write_file(header);
  mc_c_writer_free(&header->writer);
  mc_c_types_close(&header->types);
  mc_map_free(ctx, &header->names);
  mc_buffer_free(&header->declarations);
  return succeeded;
}

bool mlirc_llvm_write_c_header(mlirc_op *module, const char *guard, mlirc_write_fn write,
                               void *user) {
  if (!module)
    return false;
  mlirc_context *ctx = mlirc_op_context(module);
  header header = {module, guard, write, user, ctx, .declarations = {ctx}};
  return mlirc_protect(ctx, write_header, &header);
}
