// What the fields of debug info may hold: classes of nodes, enumerations and expressions.
#include "attrs/debug_fields.h"

#include "vec.h"

#define DEF(KIND) (&mc_llvm_debug_attrs[MLIRC_LLVM_ATTR_DI_##KIND - FIRST_DEBUG_ATTR])

// --- Classes of nodes ---

static bool is_between(mlirc_attr *attr, mlirc_llvm_attr_kind first, mlirc_llvm_attr_kind last) {
  mlirc_llvm_attr_kind kind = mlirc_llvm_attr_kind_of(attr);
  return kind >= first && kind <= last;
}

#define CLASS(attr, FIRST, LAST)                                                                   \
  is_between(attr, MLIRC_LLVM_ATTR_DI_##FIRST, MLIRC_LLVM_ATTR_DI_##LAST)

static bool is_local_scope(mlirc_attr *attr) { return CLASS(attr, SUBPROGRAM, LEXICAL_BLOCK_FILE); }
static bool is_subprogram(mlirc_attr *attr) { return CLASS(attr, SUBPROGRAM, SUBPROGRAM); }
static bool is_definable(mlirc_attr *attr) {
  return CLASS(attr, GLOBAL_VARIABLE_EXPRESSION, GENERIC_NODE);
}

// A reference passes for any class. The export check looks at what it stands for.
static bool is_ref(mlirc_attr *attr) { return CLASS(attr, REF, REF); }
static bool is_node(mlirc_attr *attr) { return CLASS(attr, NULL_TYPE, REF); }
static bool is_type(mlirc_attr *attr) {
  return CLASS(attr, NULL_TYPE, SUBROUTINE_TYPE) || is_ref(attr);
}
static bool is_variable(mlirc_attr *attr) {
  return CLASS(attr, LOCAL_VARIABLE, GLOBAL_VARIABLE) || is_ref(attr);
}
static bool is_listed(mlirc_attr *attr) { return CLASS(attr, GLOBAL_VARIABLE_EXPRESSION, REF); }

static bool is_scope(mlirc_attr *attr) {
  return CLASS(attr, COMPOSITE_TYPE, DERIVED_TYPE) || CLASS(attr, FILE, LEXICAL_BLOCK_FILE) ||
         is_ref(attr);
}

static bool is_computed(mlirc_attr *attr) {
  return CLASS(attr, EXPRESSION, EXPRESSION) || is_node(attr);
}

static bool is_value(mlirc_attr *attr) {
  switch (mlirc_attr_kind_of(attr)) {
  case MLIRC_ATTR_INTEGER:
    return mlirc_type_is_integer(mlirc_attr_type(attr), 0);
  case MLIRC_ATTR_FLOAT:
    return mlirc_float_type_format(mlirc_attr_type(attr)) <= MLIRC_F128;
  case MLIRC_ATTR_STRING:
    return true;
  case MLIRC_ATTR_SYMBOL_REF:
    return mlirc_symbol_ref_count(attr) == 1;
  case MLIRC_ATTR_ARRAY:
    return mlirc_attr_satisfies(attr, &mc_di_values);
  default:
    return is_node(attr);
  }
}

static bool is_distinct(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_DISTINCT;
}

static const mlirc_attr_constraint listed = {.accepts = is_listed};

// clang-format off
const mlirc_attr_constraint
    mc_di_node = {"a debug info node", .accepts = is_node},
    mc_di_nodes = {"an array of debug info nodes", .element = &listed},
    mc_di_type = {"a debug info type", .accepts = is_type},
    mc_di_scope = {"a debug info scope", .accepts = is_scope},
    mc_di_variable = {"a debug info variable", .accepts = is_variable},
    mc_di_computed = {"a debug info variable or expression", .accepts = is_computed},
    mc_di_value = {"a debug info node, a constant, a symbol or an array of those",
                   .accepts = is_value},
    mc_di_values = {"an array of debug info nodes and constants", .element = &mc_di_value},
    mc_di_file = {"an #llvm.di_file", DEF(FILE)},
    mc_di_compile_unit = {"an #llvm.di_compile_unit", DEF(COMPILE_UNIT)},
    mc_di_subroutine_type = {"an #llvm.di_subroutine_type", DEF(SUBROUTINE_TYPE)},
    mc_di_global_variable = {"an #llvm.di_global_variable", DEF(GLOBAL_VARIABLE)},
    mc_di_operation = {"a DWARF operation", DEF(EXPRESSION_ELEMENT)};

static const mlirc_attr_constraint
    global_expression = {"an #llvm.di_global_variable_expression", DEF(GLOBAL_VARIABLE_EXPRESSION)};

const mlirc_attr_constraint
    mc_llvm_is_distinct = {"a distinct attribute", .accepts = is_distinct},
    mc_llvm_is_di_expression = {"an #llvm.di_expression", DEF(EXPRESSION)},
    mc_llvm_is_di_local_variable = {"an #llvm.di_local_variable", DEF(LOCAL_VARIABLE)},
    mc_llvm_is_di_label = {"an #llvm.di_label", DEF(LABEL)},
    mc_llvm_is_di_ref = {"an #llvm.di_ref", DEF(REF)},
    mc_llvm_is_di_assign_id = {"an #llvm.di_assign_id", DEF(ASSIGN_ID)},
    mc_llvm_is_di_definable = {"a debug info node that is no reference", .accepts = is_definable},
    mc_llvm_is_di_global_expressions = {"an array of #llvm.di_global_variable_expression",
                                        .element = &global_expression};
// clang-format on

// --- Locations ---

static mlirc_attr *find_fused_metadata(mlirc_attr *location, bool (*accepts)(mlirc_attr *)) {
  if (mlirc_attr_kind_of(location) == MLIRC_LOC_FUSED &&
      accepts(mlirc_fused_location_metadata(location)))
    return mlirc_fused_location_metadata(location);
  mlirc_attr *found = NULL;
  for (size_t i = 0; !found && i < mlirc_location_child_count(location); i++)
    found = find_fused_metadata(mlirc_location_child(location, i), accepts);
  return found;
}

mlirc_attr *mlirc_llvm_subprogram(mlirc_op *function) {
  // To ask for a location that wasn't given would count the lines of the source.
  return mlirc_op_has_location(function)
             ? find_fused_metadata(mlirc_op_location(function), is_subprogram)
             : NULL;
}

mlirc_attr *mlirc_llvm_location_scope(mlirc_attr *location) {
  return find_fused_metadata(location, is_local_scope);
}

// --- Expressions ---

// Whether parameter `index` of an operation, whose parameter 0 is its opcode, is an encoding.
static bool is_encoding(const mlirc_param *params, size_t index) {
  return params->number == MLIRC_DW_OP_LLVM_convert && index > 1;
}

// operation ::= opcode (`(` (integer | encoding) (`,` (integer | encoding))* `)`)?
mlirc_attr *mc_di_parse_operation(mlirc_parser *parser, const mlirc_attr_def *def) {
  mlirc_context *ctx = mlirc_parser_context(parser);
  VEC(mlirc_param) params = {0};
  vec_push(ctx, &params, (mlirc_param){mlirc_parse_enum(parser, &mc_dwarf_operations)});
  if (mlirc_accept(parser, "(")) {
    do {
      mlirc_param argument;
      if (!is_encoding(params.items, params.count) ||
          !mlirc_accept_enum(parser, &mc_dwarf_encodings, &argument.number))
        argument.number = mlirc_parse_unsigned(parser, 64);
      vec_push(ctx, &params, argument);
    } while (mlirc_accept(parser, ","));
    mlirc_expect(parser, ")");
  }
  mlirc_attr *attr = mlirc_attr_get(ctx, def, params.items, params.count);
  vec_free(ctx, &params);
  return attr;
}

void mc_di_print_listed_operation(mlirc_printer *printer, mlirc_param listed) {
  const mlirc_param *params = mlirc_attr_params(listed.attr);
  size_t count = mlirc_attr_param_count(listed.attr);
  mlirc_print_enum(printer, &mc_dwarf_operations, params->number);
  for (size_t i = 1; i < count; i++) {
    mlirc_print_text(printer, i == 1 ? "(" : ", ");
    if (is_encoding(params, i) && mlirc_enum_keyword(&mc_dwarf_encodings, params[i].number))
      mlirc_print_enum(printer, &mc_dwarf_encodings, params[i].number);
    else
      mlirc_print_unsigned(printer, params[i].number);
  }
  mlirc_print_text(printer, count > 1 ? ")" : "");
}

mlirc_param mc_di_parse_listed_operation(mlirc_parser *parser) {
  return (mlirc_param){.attr = mlirc_parse_constrained(parser, &mc_di_operation)};
}

void mc_di_print_operation(mlirc_printer *printer, mlirc_attr *attr) {
  mlirc_print_text(printer, " ");
  mc_di_print_listed_operation(printer, (mlirc_param){.attr = attr});
}

// --- Enumerations, whose values are also LLVM's ---

const mlirc_enum_def mc_di_emission_kinds = {
    "an emission kind",
    MLIRC_CASES({"None", 0}, {"Full", 1}, {"LineTablesOnly", 2}, {"DebugDirectivesOnly", 3})};

const mlirc_enum_def mc_di_name_table_kinds = {
    "a name table kind", MLIRC_CASES({"Default", 0}, {"GNU", 1}, {"None", 2}, {"Apple", 3})};

// MLIR 22 gives the three inheritance models the bit of the first, and prints that as all three
// names. So the other two are printed with `Bit17`, which it refuses and can't misread.
const mlirc_enum_def mc_di_node_flags = {
    "debug info flags",
    MLIRC_CASES(
        {"Zero", 0}, {"Public", 3}, {"Protected", 2}, {"Private", 1}, {"Bit0", 1 << 0},
        {"Bit1", 1 << 1}, {"FwdDecl", 1 << 2}, {"AppleBlock", 1 << 3}, {"ReservedBit4", 1 << 4},
        {"Virtual", 1 << 5}, {"Artificial", 1 << 6}, {"Explicit", 1 << 7}, {"Prototyped", 1 << 8},
        {"ObjcClassComplete", 1 << 9}, {"ObjectPointer", 1 << 10}, {"Vector", 1 << 11},
        {"StaticMember", 1 << 12}, {"LValueReference", 1 << 13}, {"RValueReference", 1 << 14},
        {"ExportSymbols", 1 << 15}, {"SingleInheritance", 1 << 16}, {"IntroducedVirtual", 1 << 18},
        {"BitField", 1 << 19}, {"NoReturn", 1 << 20}, {"TypePassByValue", 1 << 22},
        {"TypePassByReference", 1 << 23}, {"EnumClass", 1 << 24}, {"Thunk", 1 << 25},
        {"NonTrivial", 1 << 26}, {"BigEndian", 1 << 27}, {"LittleEndian", 1 << 28},
        {"AllCallsDescribed", 1 << 29}, {"Bit17", 1 << 17}, {"NameIsSimplified", 1 << 30},
        {"SingleInheritance|Bit17", 3 << 16}, {"MultipleInheritance", 2 << 16},
        {"VirtualInheritance", 3 << 16},
        {"SingleInheritance|MultipleInheritance|VirtualInheritance", 1 << 16}),
    "|"};

const mlirc_enum_def mc_di_subprogram_flags = {
    "subprogram flags",
    MLIRC_CASES({"Virtual", 1 << 0}, {"PureVirtual", 1 << 1}, {"LocalToUnit", 1 << 2},
                {"Definition", 1 << 3}, {"Optimized", 1 << 4}, {"Pure", 1 << 5},
                {"Elemental", 1 << 6}, {"Recursive", 1 << 7}, {"MainSubprogram", 1 << 8},
                {"Deleted", 1 << 9}, {"ObjCDirect", 1 << 11}),
    "|"};

const mlirc_enum_def mc_di_checksum_kinds = {
    "a checksum kind", MLIRC_CASES({"CSK_MD5", 1}, {"CSK_SHA1", 2}, {"CSK_SHA256", 3})};

const mlirc_enum_def mc_di_enum_kinds = {
    "a kind of enumeration",
    MLIRC_CASES({"DW_APPLE_ENUM_KIND_Closed", 0}, {"DW_APPLE_ENUM_KIND_Open", 1})};

const mlirc_enum_def mc_di_fixed_point_kinds = {"a kind of fixed-point type",
                                                MLIRC_CASES({"Binary", MLIRC_DI_BINARY_SCALE},
                                                            {"Decimal", MLIRC_DI_DECIMAL_SCALE},
                                                            {"Rational", MLIRC_DI_RATIONAL_SCALE})};
