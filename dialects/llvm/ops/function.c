// llvm.func: its syntax, and the rules that span its body.
#include "map.h"
#include "ops/shared_syntax.h"

mlirc_op *mc_llvm_enclosing_function(const mlirc_op *op) {
  mlirc_op *parent = mlirc_op_parent(op);
  while (parent && mlirc_llvm_op_kind(parent) != MLIRC_LLVM_FUNC)
    parent = mlirc_op_parent(parent);
  return parent;
}

// --- Parsing ---

// parameter ::= (value `:`)? type dictionary? location?
static mlirc_type *parse_parameter(mlirc_parser *parser, bool named, argument_attrs *attrs) {
  mlirc_attr *dictionary = NULL;
  mlirc_type *type = NULL;
  if (named) {
    type = mlirc_parse_argument(parser, &dictionary);
  } else {
    type = mlirc_parse_type(parser);
    dictionary = mlirc_accept_dictionary(parser);
    mlirc_skip_location(parser);
  }
  mc_llvm_add_argument_attrs(mlirc_parser_context(parser), attrs, dictionary);
  return type;
}

static mlirc_type *require_llvm_type(mlirc_parser *parser, mlirc_mark mark, mlirc_type *type) {
  if (!mc_llvm_is_compatible(type))
    mlirc_parser_fail(parser, mark, "an LLVM function can't take or return %s",
                      mlirc_type_text(type));
  return type;
}

// signature ::= `(` (parameter | `...`),* `)` (`->` result)?
static mlirc_type *parse_signature(mlirc_parser *parser, mlirc_draft *draft, mlirc_mark mark) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  type_vec params = {0};
  argument_attrs attrs = {0};
  bool variadic = false;
  mlirc_expect(parser, "(");
  bool named = mlirc_parser_peek(parser) == '%';
  for (bool more = mlirc_parser_peek(parser) != ')'; more; more = mlirc_accept(parser, ",")) {
    if (variadic)
      mlirc_parser_fail(parser, mlirc_parser_mark(parser), "'...' must be the last parameter");
    variadic = mlirc_accept(parser, "...");
    if (!variadic)
      vec_push(ctx, &params,
               require_llvm_type(parser, mark, parse_parameter(parser, named, &attrs)));
  }
  mlirc_expect(parser, ")");
  mc_llvm_finish_argument_attrs(ctx, &attrs, draft);
  mlirc_type *result = mlirc_accept(parser, "->") ? mc_llvm_parse_result(parser, draft) : NULL;
  result = result ? require_llvm_type(parser, mark, result) : mlirc_llvm_void_type(ctx);
  mlirc_type *type = mlirc_llvm_function_type(result, params.items, params.count, variadic);
  vec_free(ctx, &params);
  return type;
}

// vscale-range ::= (`vscale_range` `(` integer `,` integer `)`)?
static void parse_vscale_range(mlirc_parser *parser, mlirc_draft *draft) {
  if (!mlirc_accept(parser, "vscale_range"))
    return;
  mlirc_context *ctx = mlirc_parser_context(parser);
  mlirc_param bounds[2];
  for (size_t i = 0; i < COUNT_OF(bounds); i++) {
    mlirc_expect(parser, i ? "," : "(");
    bounds[i].attr =
        mlirc_integer_attr(mlirc_integer_type(ctx, 32), (int64_t)mlirc_parse_unsigned(parser, 32));
  }
  mlirc_expect(parser, ")");
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(vscale_range),
                           mlirc_llvm_attr(ctx, MLIRC_LLVM_ATTR_VSCALE_RANGE, bounds));
}

// func ::= linkage? visibility? unnamed-addr? convention? symbol signature vscale-range comdat
//          (`attributes` dictionary)? region?
static void parse_function(mlirc_parser *parser, mlirc_draft *draft) {
  mc_llvm_parse_modifier(parser, draft, MLIRC_LLVM_PROP(linkage), &mc_llvm_linkages);
  mc_llvm_parse_modifier(parser, draft, MLIRC_LLVM_PROP(visibility_), &mc_llvm_visibilities);
  mc_llvm_parse_modifier(parser, draft, MLIRC_LLVM_PROP(unnamed_addr), &mc_llvm_unnamed_addrs);
  mc_llvm_parse_modifier(parser, draft, MLIRC_LLVM_PROP(CConv), &mc_llvm_calling_conventions);
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(sym_name), mlirc_parse_symbol_name(parser));
  mlirc_draft_set_property(draft, MLIRC_LLVM_PROP(function_type),
                           mlirc_type_attr(parse_signature(parser, draft, mark)));
  parse_vscale_range(parser, draft);
  mc_llvm_parse_comdat(parser, draft);
  mlirc_parse_attr_dict(parser, true);
  if (mlirc_parser_peek(parser) == '{')
    mlirc_parse_region(parser);
}

// --- Printing ---

static void print_signature(mlirc_printer *printer, mlirc_op *op) {
  mlirc_type *type = mlirc_llvm_symbol_type(op);
  mlirc_block *entry = mlirc_llvm_body(op);
  size_t count = mlirc_llvm_function_param_count(type);
  mlirc_print_text(printer, "(");
  for (size_t i = 0; i < count; i++) {
    if (i)
      mlirc_print_text(printer, ", ");
    mlirc_attr *attrs = mlirc_llvm_argument_attrs(op, i);
    if (entry)
      mlirc_print_argument(printer, mlirc_block_argument(entry, i), attrs);
    else
      mc_llvm_print_parameter(printer, mlirc_llvm_function_param(type, i), attrs);
  }
  if (mlirc_llvm_function_is_variadic(type))
    mlirc_print_text(printer, count ? ", ..." : "...");
  mlirc_print_text(printer, ")");
  if (is_void(mlirc_llvm_function_result(type)))
    return;
  mlirc_print_text(printer, " -> ");
  mc_llvm_print_result(printer, op, mlirc_llvm_function_result(type));
}

static void print_vscale_range(mlirc_printer *printer, mlirc_op *op) {
  mlirc_attr *range = mlirc_op_property(op, MLIRC_LLVM_PROP(vscale_range));
  if (!range)
    return;
  mlirc_print_text(printer, " vscale_range(");
  mlirc_print_signed(printer, llvm_vscale_bound(range, "minRange"));
  mlirc_print_text(printer, ", ");
  mlirc_print_signed(printer, llvm_vscale_bound(range, "maxRange"));
  mlirc_print_text(printer, ")");
}

static void print_function(mlirc_printer *printer, mlirc_op *op) {
  static const char *const omitted[] = {
      "linkage",   "visibility_", "unnamed_addr", "CConv",  "sym_name", "function_type",
      "arg_attrs", "res_attrs",   "vscale_range", "comdat", NULL};
  mlirc_print_text(printer, " ");
  mc_llvm_print_modifier(printer, op, MLIRC_LLVM_PROP(linkage), &mc_llvm_linkages);
  mc_llvm_print_modifier(printer, op, MLIRC_LLVM_PROP(visibility_), &mc_llvm_visibilities);
  mc_llvm_print_modifier(printer, op, MLIRC_LLVM_PROP(unnamed_addr), &mc_llvm_unnamed_addrs);
  mc_llvm_print_modifier(printer, op, MLIRC_LLVM_PROP(CConv), &mc_llvm_calling_conventions);
  print_own_name(printer, op);
  print_signature(printer, op);
  print_vscale_range(printer, op);
  mc_llvm_print_comdat(printer, op);
  mlirc_print_attr_dict(printer, op, omitted, true);
  if (!mlirc_llvm_body(op))
    return;
  mlirc_print_text(printer, " ");
  mlirc_print_region(printer, mlirc_op_region(op, 0), false);
}

// --- Verifying ---

static bool verify_entry_block(mlirc_op *op, mlirc_block *entry) {
  mlirc_type *type = mlirc_llvm_symbol_type(op);
  size_t count = mlirc_llvm_function_param_count(type);
  if (mlirc_block_argument_count(entry) != count)
    return mlirc_op_error(op, "has %s, but its entry block takes %zu",
                          counted(op, count, "parameter"), mlirc_block_argument_count(entry));
  for (size_t i = 0; i < count; i++) {
    mlirc_type *param = mlirc_llvm_function_param(type, i);
    mlirc_type *argument = mlirc_value_type(mlirc_block_argument(entry, i));
    if (argument != param)
      return mlirc_op_error(op, "takes %s as parameter %zu, but its entry block takes %s",
                            mlirc_type_text(param), i, mlirc_type_text(argument));
  }
  return true;
}

// The custom form has no spelling for any other signature.
static bool verify_signature(mlirc_op *op) {
  mlirc_type *type = mlirc_llvm_symbol_type(op);
  for (size_t i = 0, count = mlirc_llvm_function_param_count(type); i <= count; i++) {
    mlirc_type *part =
        i < count ? mlirc_llvm_function_param(type, i) : mlirc_llvm_function_result(type);
    if (!mc_llvm_is_compatible(part))
      return mlirc_op_error(op, "%s %s, which is no LLVM type", i < count ? "takes" : "returns",
                            mlirc_type_text(part));
  }
  return true;
}

static bool verify_function(mlirc_op *op) {
  if (!verify_signature(op) || !mc_llvm_verify_parameter_attrs(op))
    return false;
  uint64_t linkage = mlirc_llvm_symbol_linkage(op);
  if (linkage == MLIRC_LLVM_LINKAGE_COMMON)
    return mlirc_op_error(op, "can't have 'common' linkage, which is for globals");
  if (!mlirc_llvm_body(op))
    return linkage == MLIRC_LLVM_LINKAGE_EXTERNAL || linkage == MLIRC_LLVM_LINKAGE_EXTERN_WEAK ||
           mlirc_op_error(op, "has no body, so its linkage must be 'external' or 'extern_weak'");
  bool no_inline = mlirc_op_property(op, MLIRC_LLVM_PROP(no_inline));
  if (no_inline && mlirc_op_property(op, MLIRC_LLVM_PROP(always_inline)))
    return mlirc_op_error(op, "can't be both 'no_inline' and 'always_inline'");
  if (!no_inline && mlirc_op_property(op, MLIRC_LLVM_PROP(optimize_none)))
    return mlirc_op_error(op, "needs 'no_inline' along with 'optimize_none'");
  return verify_entry_block(op, mlirc_llvm_body(op));
}

// `*shared` is the type of the function's exceptions, or NULL before the first.
static bool verify_exception_type(mlirc_op *op, mlirc_type *type, mlirc_type **shared) {
  if (!*shared)
    *shared = type;
  if (type == *shared)
    return true;
  mlirc_op_error(mc_llvm_enclosing_function(op),
                 "needs one type for all its landingpads and resumes, but has %s and %s",
                 mlirc_type_text(*shared), mlirc_type_text(type));
  mlirc_op_report(op, MLIRC_NOTE, "the second type is here");
  return false;
}

static bool verify_body(mlirc_op *function) {
  mlirc_context *ctx = mlirc_op_context(function);
  mlirc_type *exception = NULL;
  pointer_map tags = {0};
  bool valid = true;
  for (mlirc_op *op = function; op && valid; op = mlirc_walk_next(function, op)) {
    mlirc_llvm_kind kind = mlirc_llvm_op_kind(op);
    if (kind == MLIRC_LLVM_LANDINGPAD)
      valid = verify_exception_type(op, mlirc_op_result_type(op, 0), &exception);
    else if (kind == MLIRC_LLVM_RESUME)
      valid = verify_exception_type(op, mlirc_op_operand_type(op, 0), &exception);
    else if (kind == MLIRC_LLVM_BLOCKTAG &&
             !mc_map_add(ctx, &tags, mlirc_op_property(op, MLIRC_LLVM_PROP(tag))))
      valid = mlirc_op_error(op, "repeats a tag that its function already has");
  }
  mc_map_free(ctx, &tags);
  return valid;
}

#define TEXT(name) MAYBE(name, &mlirc_is_string_attr)

static const mlirc_property_def properties[] = {
    {"sym_name", &mlirc_is_string_attr},
    [SYMBOL_TYPE] = {"function_type", &mc_llvm_is_function_type_attr},
    [SYMBOL_LINKAGE] = DEFAULTED("linkage", &mc_llvm_is_linkage),
    PARAMETER_ATTRS,
    DEFAULTED("CConv", &mc_llvm_is_calling_convention),
    DEFAULTED("visibility_", &mc_llvm_is_visibility),
    MAYBE("unnamed_addr", &mc_llvm_is_unnamed_addr),
    MAYBE("comdat", &mlirc_is_symbol_ref_attr),
    MAYBE("personality", &mlirc_is_flat_symbol_ref_attr),
    MAYBE("alignment", &mlirc_is_i64_attr),
    FLAG("dso_local"),
    TEXT("section"),
    TEXT("sym_visibility"),
    TEXT("garbageCollector"),
    MAYBE("passthrough", &mlirc_is_array_attr),

    // For the optimizer.
    CALL_HINTS(HINT_PROPERTY) FLAG("optimize_none"),
    MAYBE("function_entry_count", &mlirc_is_i64_attr),
    TEXT("instrument_function_entry"),
    TEXT("instrument_function_exit"),

    // Floating point.
    MAYBE("no_infs_fp_math", &mlirc_is_bool_attr),
    MAYBE("no_nans_fp_math", &mlirc_is_bool_attr),
    MAYBE("no_signed_zeros_fp_math", &mlirc_is_bool_attr),
    TEXT("denormal_fp_math"),
    TEXT("denormal_fp_math_f32"),
    TEXT("fp_contract"),
    TEXT("reciprocal_estimates"),

    // For the back end.
    MAYBE("frame_pointer", &mc_llvm_is_frame_pointer_kind),
    MAYBE("uwtable_kind", &mc_llvm_is_unwind_table_kind),
    MAYBE("target_features", &mc_llvm_is_target_features),
    MAYBE("vscale_range", &mc_llvm_is_vscale_range),
    TEXT("target_cpu"),
    TEXT("tune_cpu"),
    TEXT("prefer_vector_width"),
    FLAG("arm_streaming"),
    FLAG("arm_locally_streaming"),
    FLAG("arm_streaming_compatible"),
    FLAG("arm_new_za"),
    FLAG("arm_in_za"),
    FLAG("arm_out_za"),
    FLAG("arm_inout_za"),
    FLAG("arm_preserves_za"),

    // OpenCL kernels.
    MAYBE("vec_type_hint", &mc_llvm_is_vec_type_hint),
    MAYBE("work_group_size_hint", &mlirc_is_i32_array_attr),
    MAYBE("reqd_work_group_size", &mlirc_is_i32_array_attr),
    MAYBE("intel_reqd_sub_group_size", &mlirc_is_i32_attr),
    {0},
};

const mlirc_op_def mc_llvm_function_ops[] = {
    {
        .name = "llvm.func",
        .summary = "Defines a function or, without a body, declares one",
        .kind = MLIRC_LLVM_FUNC,
        .interfaces = mc_llvm_function_interfaces,
        .traits = MLIRC_SYMBOL | MLIRC_ISOLATED_FROM_ABOVE,
        .properties = properties,
        .regions = MLIRC_NAMES("body"),
        .parse = parse_function,
        .print = print_function,
        .verify = verify_function,
        .verify_regions = verify_body,
        .verify_symbols = mc_llvm_verify_comdat,
    },
    {0},
};
