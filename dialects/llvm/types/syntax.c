// The syntax of the types that a format can't state: nested types, structs and variable lists.
#include "types/syntax.h"

#include "spelling.h"
#include "types/types.h"
#include "vec.h"

static const char *mnemonic_of(const mlirc_type_def *def) { return def->name + strlen("llvm."); }

// nested ::= mnemonic body | type
// A type inside another, where the dialect's own types drop their `!llvm.`.
static mlirc_type *parse_nested_type(mlirc_parser *parser) {
  char first = mlirc_parser_peek(parser);
  for (const mlirc_type_def *def = mc_llvm_types; def->name; def++) {
    if (*mnemonic_of(def) != first || !mlirc_accept(parser, mnemonic_of(def)))
      continue;
    // A nested `token` says nothing about how the input spells the type elsewhere.
    return def->kind == MLIRC_LLVM_TYPE_TOKEN ? mlirc_token_type(mlirc_parser_context(parser))
                                              : mlirc_parse_type_body(parser, def);
  }
  return mlirc_parse_type(parser);
}

// MLIR keeps the prefix on its one float type, and on any type that holds a foreign one.
static void print_nested_type(mlirc_printer *printer, mlirc_type *type) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  if (kind == MLIRC_LLVM_TYPE_TOKEN) {
    mlirc_print_text(printer, "token");
  } else if (mlirc_type_kind_of(type) == MLIRC_TYPE_DIALECT && kind != MLIRC_LLVM_TYPE_PPC_FP128 &&
             mc_llvm_is_compatible(type)) {
    mlirc_print_text(printer, mnemonic_of(mlirc_type_def_of(type)));
    mlirc_print_type_body(printer, type);
  } else {
    mlirc_print_type(printer, type);
  }
}

mlirc_param mc_llvm_parse_nested_param(mlirc_parser *parser) {
  return (mlirc_param){.type = parse_nested_type(parser)};
}

void mc_llvm_print_nested_param(mlirc_printer *printer, mlirc_param param) {
  print_nested_type(printer, param.type);
}

// --- Tokens ---

mlirc_type *mc_llvm_parse_token(mlirc_parser *parser, const mlirc_type_def *def) {
  (void)def;
  mlirc_type *token = mlirc_token_type(mlirc_parser_context(parser));
  mlirc_parser_set_spelling(parser, token, "!llvm.token");
  return token;
}

void mc_llvm_print_token(mlirc_printer *printer, mlirc_type *type) {
  (void)printer;
  (void)type;
}

// --- Structs ---

// fields ::= `packed`? `(` (nested (`,` nested)*)? `)`
static mlirc_type *parse_fields(mlirc_parser *parser) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  bool packed = mlirc_accept(parser, "packed");
  type_vec fields = {0};
  mlirc_expect(parser, "(");
  if (!mlirc_accept(parser, ")")) {
    do
      vec_push(ctx, &fields, parse_nested_type(parser));
    while (mlirc_accept(parser, ","));
    mlirc_expect(parser, ")");
  }
  mlirc_type *type = mlirc_llvm_struct_type(ctx, fields.items, fields.count, packed);
  vec_free(ctx, &fields);
  return type;
}

// Within one text, a name stands for one struct. Another text may have given it other fields.
static mlirc_type **struct_of_this_text(mlirc_parser *parser, mlirc_attr *name) {
  return (mlirc_type **)mlirc_parser_slot(parser, name);
}

// named ::= string `,` (`opaque` | fields)
//         | string                          only within that struct's own fields
static mlirc_type *parse_named_struct(mlirc_parser *parser) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_attr *name = mlirc_parse_quoted(parser);
  mlirc_type *type = *struct_of_this_text(parser, name);
  if (!type)
    type = mlirc_llvm_named_struct_type(ctx, mlirc_string_attr_value(name));
  bool has_body = mlirc_accept(parser, ",");
  if (!mlirc_parser_enter(parser, type)) {
    if (has_body && !mlirc_accept(parser, "opaque"))
      mlirc_parser_fail(parser, mark, "within its own fields, a struct is written by name alone");
    return *struct_of_this_text(parser, name) = type;
  }
  if (!has_body)
    mlirc_parser_fail(parser, mark, "outside its own fields, a struct needs fields or `opaque`");
  mark = mlirc_parser_mark(parser);
  mlirc_type *body =
      mlirc_accept(parser, "opaque") ? mlirc_llvm_void_type(ctx) : parse_fields(parser);
  mlirc_parser_leave(parser);
  mlirc_type **chosen = struct_of_this_text(parser, name);
  if (!*chosen)
    *chosen = mc_llvm_struct_for_body(mlirc_string_attr_value(name), body);
  const char *fault = mc_llvm_define_struct(*chosen, body);
  if (fault)
    mlirc_parser_fail(parser, mark, "%s", fault);
  return *chosen;
}

// struct ::= `<` (named | fields) `>`
mlirc_type *mc_llvm_parse_struct(mlirc_parser *parser, const mlirc_type_def *def) {
  (void)def;
  mlirc_expect(parser, "<");
  mlirc_mark mark = mlirc_parser_mark(parser);
  if (mlirc_accept(parser, "opaque"))
    mlirc_parser_fail(parser, mark, "only a named struct can be opaque");
  mlirc_type *type =
      mlirc_parser_peek(parser) == '"' ? parse_named_struct(parser) : parse_fields(parser);
  mlirc_expect(parser, ">");
  return type;
}

static void print_fields(mlirc_printer *printer, mlirc_type *type) {
  if (mlirc_llvm_struct_is_opaque(type)) {
    mlirc_print_text(printer, "opaque");
    return;
  }
  mlirc_print_text(printer, mlirc_llvm_struct_is_packed(type) ? "packed (" : "(");
  for (size_t i = 0, count = mlirc_llvm_struct_field_count(type); i < count; i++) {
    mlirc_print_text(printer, i ? ", " : "");
    print_nested_type(printer, mlirc_llvm_struct_field(type, i));
  }
  mlirc_print_text(printer, ")");
}

// Structs from several modules may have one name, and all but the first that is met get a suffix.
static mlirc_string claim_name(mlirc_printer *printer, mlirc_type *type) {
  mlirc_context *ctx = mlirc_printer_context(printer);
  mlirc_attr *name = mlirc_llvm_struct_name(type);
  const char *stem = mlirc_string_attr_value(name).data;
  for (unsigned suffix = 1;; suffix++) {
    void **owner = mlirc_printer_slot(printer, name);
    if (!*owner || *owner == type) {
      *owner = type;
      return mlirc_string_attr_value(name);
    }
    name = mlirc_string_attr(ctx, mlirc_string_of(mlirc_format(ctx, "%s.%u", stem, suffix)));
  }
}

void mc_llvm_print_struct(mlirc_printer *printer, mlirc_type *type) {
  mlirc_attr *name = mlirc_llvm_struct_name(type);
  mlirc_print_text(printer, "<");
  if (!name) {
    print_fields(printer, type);
  } else {
    mlirc_print_quoted(printer, mc_llvm_has_namesake(type) ? claim_name(printer, type)
                                                           : mlirc_string_attr_value(name));
    if (mlirc_printer_enter(printer, type)) {
      mlirc_print_text(printer, ", ");
      print_fields(printer, type);
      mlirc_printer_leave(printer);
    }
  }
  mlirc_print_text(printer, ">");
}

// --- Functions ---

// func ::= `<` nested `(` (nested `,`)* (nested | `...`)? `)` `>`
mlirc_type *mc_llvm_parse_function_type(mlirc_parser *parser, const mlirc_type_def *def) {
  (void)def;
  mlirc_context *ctx = mlirc_parser_context(parser);
  mlirc_expect(parser, "<");
  mlirc_type *result = parse_nested_type(parser);
  type_vec params = {0};
  bool variadic = false;
  mlirc_expect(parser, "(");
  if (!mlirc_accept(parser, ")")) {
    do {
      variadic = mlirc_accept(parser, "...");
      if (!variadic)
        vec_push(ctx, &params, parse_nested_type(parser));
    } while (!variadic && mlirc_accept(parser, ","));
    mlirc_expect(parser, ")");
  }
  mlirc_expect(parser, ">");
  mlirc_type *type = mlirc_llvm_function_type(result, params.items, params.count, variadic);
  vec_free(ctx, &params);
  return type;
}

void mc_llvm_print_function_type(mlirc_printer *printer, mlirc_type *type) {
  size_t count = mlirc_llvm_function_param_count(type);
  mlirc_print_text(printer, "<");
  print_nested_type(printer, mlirc_llvm_function_result(type));
  mlirc_print_text(printer, " (");
  for (size_t i = 0; i < count; i++) {
    mlirc_print_text(printer, i ? ", " : "");
    print_nested_type(printer, mlirc_llvm_function_param(type, i));
  }
  if (mlirc_llvm_function_is_variadic(type))
    mlirc_print_text(printer, count ? ", ..." : "...");
  mlirc_print_text(printer, ")>");
}

// --- Target extension types ---

// target ::= `<` string (`,` nested)* (`,` integer)* `>`
mlirc_type *mc_llvm_parse_target_type(mlirc_parser *parser, const mlirc_type_def *def) {
  (void)def;
  mlirc_context *ctx = mlirc_parser_context(parser);
  type_vec types = {0};
  VEC(unsigned) integers = {0};
  mlirc_expect(parser, "<");
  mlirc_string name = mlirc_string_attr_value(mlirc_parse_quoted(parser));
  while (mlirc_accept(parser, ",")) {
    char next = mlirc_parser_peek(parser);
    if (integers.count || next == '-' || is_digit(next))
      vec_push(ctx, &integers, (unsigned)mlirc_parse_unsigned(parser, 32));
    else
      vec_push(ctx, &types, parse_nested_type(parser));
  }
  mlirc_expect(parser, ">");
  mlirc_type *type =
      mlirc_llvm_target_type(ctx, name, types.items, types.count, integers.items, integers.count);
  vec_free(ctx, &types);
  vec_free(ctx, &integers);
  return type;
}

void mc_llvm_print_target_type(mlirc_printer *printer, mlirc_type *type) {
  mlirc_print_text(printer, "<");
  mlirc_print_quoted(printer, mlirc_string_attr_value(mlirc_llvm_target_name(type)));
  for (size_t i = 0; i < mlirc_llvm_target_type_count(type); i++) {
    mlirc_print_text(printer, ", ");
    mlirc_print_type(printer, mlirc_llvm_target_type_param(type, i));
  }
  for (size_t i = 0; i < mlirc_llvm_target_integer_count(type); i++) {
    mlirc_print_text(printer, ", ");
    mlirc_print_unsigned(printer, mlirc_llvm_target_integer_param(type, i));
  }
  mlirc_print_text(printer, ">");
}
