// The attributes that become LLVM metadata other than debug info: loop hints, alias scopes, TBAA
// and module flags.
#include "attrs/define.h"

#include "vec.h"

#define ATTR(...) ATTR_AT(FIRST_METADATA_ATTR, __VA_ARGS__)
#define DEF(KIND) (&mc_llvm_metadata_attrs[MLIRC_LLVM_ATTR_##KIND - FIRST_METADATA_ATTR])

// --- Constraints ---

static bool is_fused_location(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_LOC_FUSED;
}

static bool is_float_attr(mlirc_attr *attr) { return mlirc_attr_kind_of(attr) == MLIRC_ATTR_FLOAT; }

static bool is_scope_id(mlirc_attr *attr) {
  mlirc_attr_kind kind = mlirc_attr_kind_of(attr);
  return kind == MLIRC_ATTR_STRING || kind == MLIRC_ATTR_DISTINCT;
}

static bool is_tbaa_node(mlirc_attr *attr) {
  mlirc_llvm_attr_kind kind = mlirc_llvm_attr_kind_of(attr);
  return kind == MLIRC_LLVM_ATTR_TBAA_ROOT || kind == MLIRC_LLVM_ATTR_TBAA_TYPE;
}

static const mlirc_attr_constraint
    fused_location = {"a fused location", .accepts = is_fused_location},
    float_attr = {"a float", .accepts = is_float_attr},
    scope_id = {"a string or a distinct attribute", .accepts = is_scope_id},
    scope_domain = {"an #llvm.alias_scope_domain", DEF(ALIAS_SCOPE_DOMAIN)},
    access_group = {"an #llvm.access_group", DEF(ACCESS_GROUP)},
    tbaa_node = {"an #llvm.tbaa_root or #llvm.tbaa_type_desc", .accepts = is_tbaa_node},
    tbaa_member = {"an #llvm.tbaa_member", DEF(TBAA_MEMBER)},
    tbaa_members = {"an array of #llvm.tbaa_member", .element = &tbaa_member},
    tbaa_type = {"an #llvm.tbaa_type_desc", DEF(TBAA_TYPE)},
    tbaa_tag = {"an #llvm.tbaa_tag", DEF(TBAA_TAG)},
    module_flag = {"an #llvm.mlir.module_flag", DEF(MODULE_FLAG)},
    profile_entry = {"an #llvm.cgprofile_entry", DEF(CALL_GRAPH_PROFILE_ENTRY)},
    profile_entries = {"an array of #llvm.cgprofile_entry", .element = &profile_entry},
    profile_detail = {"an #llvm.profile_summary_detailed", DEF(PROFILE_SUMMARY_DETAIL)};

const mlirc_attr_constraint
    mc_llvm_is_loop_annotation = {"an #llvm.loop_annotation", DEF(LOOP_ANNOTATION)},
    mc_llvm_is_alias_scope = {"an #llvm.alias_scope", DEF(ALIAS_SCOPE)},
    mc_llvm_is_dereferenceable = {"an #llvm.dereferenceable", DEF(DEREFERENCEABLE)},
    mc_llvm_is_vec_type_hint = {"an #llvm.vec_type_hint", DEF(VEC_TYPE_HINT)},
    mc_llvm_is_access_groups = {"an array of #llvm.access_group", .element = &access_group},
    mc_llvm_is_alias_scopes = {"an array of #llvm.alias_scope", .element = &mc_llvm_is_alias_scope},
    mc_llvm_is_tbaa_tags = {"an array of #llvm.tbaa_tag", .element = &tbaa_tag},
    mc_llvm_is_module_flags = {"an array of #llvm.mlir.module_flag", .element = &module_flag};

// --- Syntax and rules ---

// members ::= `{` member (`,` member)* `}`
static mlirc_param parse_members(mlirc_parser *parser) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  attr_vec members = {0};
  mlirc_expect(parser, "{");
  do
    vec_push(ctx, &members, mlirc_parse_constrained(parser, &tbaa_member));
  while (mlirc_accept(parser, ","));
  mlirc_expect(parser, "}");
  mlirc_attr *array = mlirc_array_attr(ctx, members.items, members.count);
  vec_free(ctx, &members);
  return (mlirc_param){.attr = array};
}

static void print_members(mlirc_printer *printer, mlirc_param members) {
  mlirc_print_text(printer, "{");
  for (size_t i = 0; i < mlirc_array_count(members.attr); i++) {
    mlirc_print_text(printer, i ? ", " : "");
    mlirc_print_constrained(printer, mlirc_array_element(members.attr, i), &tbaa_member);
  }
  mlirc_print_text(printer, "}");
}

// A string that takes no `: type`, since a colon may follow it.
static mlirc_param parse_untyped_string(mlirc_parser *parser) {
  return (mlirc_param){.attr = mlirc_parse_quoted(parser)};
}

static void print_untyped_string(mlirc_printer *printer, mlirc_param string) {
  mlirc_print_quoted(printer, mlirc_string_attr_value(string.attr));
}

static const char *verify_module_flag(mlirc_attr *flag) {
  mlirc_string key = mlirc_string_attr_value(mlirc_attr_field(flag, "key").attr);
  mlirc_attr *value = mlirc_attr_field(flag, "value").attr;
  if (mlirc_string_is(key, "CG Profile"))
    return mlirc_attr_satisfies(value, &profile_entries)
               ? NULL
               : "the module flag \"CG Profile\" must be an array of #llvm.cgprofile_entry";
  if (mlirc_string_is(key, "ProfileSummary"))
    return mlirc_llvm_attr_kind_of(value) == MLIRC_LLVM_ATTR_PROFILE_SUMMARY
               ? NULL
               : "the module flag \"ProfileSummary\" must be an #llvm.profile_summary";
  mlirc_attr_kind kind = mlirc_attr_kind_of(value);
  return kind == MLIRC_ATTR_INTEGER || kind == MLIRC_ATTR_STRING
             ? NULL
             : "the value of this module flag must be an integer or a string";
}

// --- Descriptors ---

static const mlirc_enum_def profile_formats = {
    "a profile format", MLIRC_CASES({"SampleProfile", 0}, {"InstrProf", 1}, {"CSInstrProf", 2})};

// clang-format off
#define UNTYPED_STRING(name) \
  {name, .attr = &mlirc_is_string_attr, .parse = parse_untyped_string, .print = print_untyped_string}
#define SWITCH(name) OPTIONAL(name, mlirc_is_bool_attr)
#define COUNT(name) OPTIONAL(name, mc_llvm_is_32_bit_number)
#define FOLLOWUP(name) OPTIONAL("followup" name, mc_llvm_is_loop_annotation)
#define HINTS(name, KIND) \
  OPTIONAL(name, ((const mlirc_attr_constraint){"a group of `" name "` hints", DEF(KIND)}))
// clang-format on

const mlirc_attr_def mc_llvm_metadata_attrs[] = {
    ALIASED(LOOP_ANNOTATION, "loop_annotation", "What the optimizer is told about a loop.",
            FIELDS(SWITCH("disableNonforced"), HINTS("vectorize", LOOP_VECTORIZE),
                   HINTS("interleave", LOOP_INTERLEAVE), HINTS("unroll", LOOP_UNROLL),
                   HINTS("unrollAndJam", LOOP_UNROLL_AND_JAM), HINTS("licm", LOOP_LICM),
                   HINTS("distribute", LOOP_DISTRIBUTE), HINTS("pipeline", LOOP_PIPELINE),
                   HINTS("peeled", LOOP_PEELED), HINTS("unswitch", LOOP_UNSWITCH),
                   SWITCH("mustProgress"), SWITCH("isVectorized"),
                   OPTIONAL("startLoc", fused_location), OPTIONAL("endLoc", fused_location),
                   LIST("parallelAccesses", access_group))),
    ALIASED(LOOP_VECTORIZE, "loop_vectorize", "Hints for vectorizing a loop.",
            FIELDS(SWITCH("disable"), SWITCH("predicateEnable"), SWITCH("scalableEnable"),
                   COUNT("width"), FOLLOWUP("Vectorized"), FOLLOWUP("Epilogue"), FOLLOWUP("All"))),
    ALIASED(LOOP_INTERLEAVE, "loop_interleave", "How many iterations to interleave.",
            FIELDS(REQUIRED("count", mc_llvm_is_32_bit_number))),
    ALIASED(LOOP_UNROLL, "loop_unroll", "Hints for unrolling a loop.",
            FIELDS(SWITCH("disable"), COUNT("count"), SWITCH("runtimeDisable"), SWITCH("full"),
                   FOLLOWUP("Unrolled"), FOLLOWUP("Remainder"), FOLLOWUP("All"))),
    ALIASED(LOOP_UNROLL_AND_JAM, "loop_unroll_and_jam", "Hints for unrolling an outer loop.",
            FIELDS(SWITCH("disable"), COUNT("count"), FOLLOWUP("Outer"), FOLLOWUP("Inner"),
                   FOLLOWUP("RemainderOuter"), FOLLOWUP("RemainderInner"), FOLLOWUP("All"))),
    ALIASED(LOOP_LICM, "loop_licm", "Hints for moving invariant code out of a loop.",
            FIELDS(SWITCH("disable"), SWITCH("versioningDisable"))),
    ALIASED(LOOP_DISTRIBUTE, "loop_distribute", "Hints for splitting a loop into several.",
            FIELDS(SWITCH("disable"), FOLLOWUP("Coincident"), FOLLOWUP("Sequential"),
                   FOLLOWUP("Fallback"), FOLLOWUP("All"))),
    ALIASED(LOOP_PIPELINE, "loop_pipeline", "Hints for software pipelining.",
            FIELDS(SWITCH("disable"), COUNT("initiationinterval"))),
    ALIASED(LOOP_PEELED, "loop_peeled", "How many iterations have been peeled off.",
            FIELDS(COUNT("count"))),
    ALIASED(LOOP_UNSWITCH, "loop_unswitch", "Hints for unswitching a loop.",
            FIELDS(SWITCH("partialDisable"))),
    ALIASED(ACCESS_GROUP, "access_group", "A set of memory accesses that a loop can call parallel.",
            FIELDS(REQUIRED("id", mc_llvm_is_distinct))),
    ALIASED(ALIAS_SCOPE_DOMAIN, "alias_scope_domain", "A family of alias scopes.",
            FIELDS({"id"}, OPTIONAL_STRING("description"))),
    ALIASED(ALIAS_SCOPE, "alias_scope", "A set of accesses that others can be said not to alias.",
            FIELDS(REQUIRED("id", scope_id), REQUIRED("domain", scope_domain),
                   OPTIONAL_STRING("description"))),
    ALIASED(TBAA_ROOT, "tbaa_root", "The root of a hierarchy of types for alias analysis.",
            .params = MLIRC_PARAMS(OPTIONAL_STRING("id")), .format = "(`<` struct(params)^ `>`)?"),
    ATTR(TBAA_MEMBER, "tbaa_member", "A type at an offset within another.",
         .params = MLIRC_PARAMS(REQUIRED("typeDesc", tbaa_node), {"offset", MLIRC_PARAM_SIGNED}),
         .format = "`<` params `>`"),
    ALIASED(TBAA_TYPE, "tbaa_type_desc", "A type for alias analysis, with its members or parent.",
            FIELDS(UNTYPED_STRING("id"), {"members", .attr = &tbaa_members, .parse = parse_members,
                                          .print = print_members})),
    ALIASED(TBAA_TAG, "tbaa_tag", "The type that an access has, and the type that holds it.",
            FIELDS(REQUIRED("base_type", tbaa_type), REQUIRED("access_type", tbaa_type),
                   {"offset", MLIRC_PARAM_SIGNED}, OPTIONAL_BOOL("constant"))),
    ALIASED(MMRA_TAG, "mmra_tag", "A tag that relaxes the memory model.",
            .params = MLIRC_PARAMS(UNTYPED_STRING("prefix"), UNTYPED_STRING("suffix")),
            .format = "`<` $prefix `` `:` `` $suffix `>`"),
    ATTR(DEREFERENCEABLE, "dereferenceable", "How many bytes can be read through a pointer.",
         FIELDS(NUMBER("bytes", 64), OPTIONAL_BOOL("mayBeNull"))),
    ATTR(VEC_TYPE_HINT, "vec_type_hint", "The type that an OpenCL kernel computes in.",
         FIELDS(REQUIRED("hint", mlirc_is_type_attr), OPTIONAL_BOOL("is_signed"))),
    ATTR(MODULE_FLAG, "mlir.module_flag", "A fact about a module, and how linking merges it.",
         .params = MLIRC_PARAMS(ENUM("behavior", mc_llvm_module_flag_behaviors), STRING("key"),
                                {"value"}),
         .format = "`<` $behavior `,` $key `,` $value `>`", .verify = verify_module_flag),
    ATTR(CALL_GRAPH_PROFILE_ENTRY, "cgprofile_entry", "How often one function calls another.",
         FIELDS(OPTIONAL("from", mlirc_is_flat_symbol_ref_attr),
                OPTIONAL("to", mlirc_is_flat_symbol_ref_attr), NUMBER("count", 64))),
    ATTR(PROFILE_SUMMARY, "profile_summary", "The totals of a profile.",
         FIELDS(ENUM("format", profile_formats), NUMBER("total_count", 64), NUMBER("max_count", 64),
                NUMBER("max_internal_count", 64), NUMBER("max_function_count", 64),
                NUMBER("num_counts", 64), NUMBER("num_functions", 64),
                NUMBER_OR_NONE("is_partial_profile", 64),
                OPTIONAL("partial_profile_ratio", float_attr),
                {"detailed_summary", MLIRC_PARAM_LIST, .attr = &profile_detail})),
    ATTR(PROFILE_SUMMARY_DETAIL, "profile_summary_detailed", "One percentile of a profile.",
         FIELDS(NUMBER("cut_off", 32), NUMBER("min_count", 64), NUMBER("num_counts", 32))),
    ALIASED(MD_NODE, "md_node", "A tuple of metadata that is distinct, or too long to repeat.",
            FIELDS(OPTIONAL("id", mc_llvm_is_distinct), REQUIRED("operands", mlirc_is_array_attr))),
    {0}};
