// The attributes that describe the source program to a debugger.
#include "attrs/define.h"

#include "vec.h"

#define ATTR(...) ATTR_AT(FIRST_DEBUG_ATTR, __VA_ARGS__, .is_debug_info = true)
#define DEF(KIND) (&mc_llvm_debug_attrs[MLIRC_LLVM_ATTR_##KIND - FIRST_DEBUG_ATTR])

// --- Classes of nodes ---

static bool is_between(mlirc_attr *attr, mlirc_llvm_attr_kind first, mlirc_llvm_attr_kind last) {
  mlirc_llvm_attr_kind kind = mlirc_llvm_attr_kind_of(attr);
  return kind >= first && kind <= last;
}

#define CLASS(attr, FIRST, LAST)                                                                   \
  is_between(attr, MLIRC_LLVM_ATTR_DI_##FIRST, MLIRC_LLVM_ATTR_DI_##LAST)

static bool is_node(mlirc_attr *attr) { return CLASS(attr, NULL_TYPE, GENERIC_SUBRANGE); }
static bool is_type(mlirc_attr *attr) { return CLASS(attr, NULL_TYPE, SUBROUTINE_TYPE); }
static bool is_variable(mlirc_attr *attr) { return CLASS(attr, LOCAL_VARIABLE, GLOBAL_VARIABLE); }
static bool is_local_scope(mlirc_attr *attr) { return CLASS(attr, SUBPROGRAM, LEXICAL_BLOCK_FILE); }
static bool is_subprogram(mlirc_attr *attr) { return CLASS(attr, SUBPROGRAM, SUBPROGRAM); }

static bool is_scope(mlirc_attr *attr) {
  return CLASS(attr, COMPOSITE_TYPE, DERIVED_TYPE) || CLASS(attr, FILE, LEXICAL_BLOCK_FILE);
}

static bool is_distinct(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_DISTINCT;
}

static const mlirc_attr_constraint node = {"a debug info node", .accepts = is_node},
                                   type = {"a debug info type", .accepts = is_type},
                                   scope = {"a debug info scope", .accepts = is_scope},
                                   variable = {"a debug info variable", .accepts = is_variable},
                                   file = {"an #llvm.di_file", DEF(DI_FILE)},
                                   compile_unit = {"an #llvm.di_compile_unit",
                                                   DEF(DI_COMPILE_UNIT)},
                                   subroutine_type = {"an #llvm.di_subroutine_type",
                                                      DEF(DI_SUBROUTINE_TYPE)},
                                   global_variable = {"an #llvm.di_global_variable",
                                                      DEF(DI_GLOBAL_VARIABLE)},
                                   operation = {"a DWARF operation", DEF(DI_EXPRESSION_ELEMENT)},
                                   global_expression = {"an #llvm.di_global_variable_expression",
                                                        DEF(DI_GLOBAL_VARIABLE_EXPRESSION)};

const mlirc_attr_constraint mc_llvm_is_distinct = {"a distinct attribute", .accepts = is_distinct},
                            mc_llvm_is_di_expression = {"an #llvm.di_expression",
                                                        DEF(DI_EXPRESSION)},
                            mc_llvm_is_di_local_variable = {"an #llvm.di_local_variable",
                                                            DEF(DI_LOCAL_VARIABLE)},
                            mc_llvm_is_di_label = {"an #llvm.di_label", DEF(DI_LABEL)},
                            mc_llvm_is_di_global_expressions = {
                                "an array of #llvm.di_global_variable_expression",
                                .element = &global_expression};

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

enum { DW_OP_LLVM_CONVERT = 0x1001 };

// Whether parameter `index` of an operation, whose parameter 0 is its opcode, is an encoding.
static bool is_encoding(const mlirc_param *params, size_t index) {
  return params->number == DW_OP_LLVM_CONVERT && index > 1;
}

// operation ::= opcode (`(` (integer | encoding) (`,` (integer | encoding))* `)`)?
static mlirc_attr *parse_operation(mlirc_parser *parser, const mlirc_attr_def *def) {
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

static void print_listed_operation(mlirc_printer *printer, mlirc_param listed) {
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

static mlirc_param parse_listed_operation(mlirc_parser *parser) {
  return (mlirc_param){.attr = mlirc_parse_constrained(parser, &operation)};
}

static void print_operation(mlirc_printer *printer, mlirc_attr *attr) {
  mlirc_print_text(printer, " ");
  print_listed_operation(printer, (mlirc_param){.attr = attr});
}

// --- Enumerations, whose values are also LLVM's ---

static const mlirc_enum_def emission_kinds = {
    "an emission kind",
    MLIRC_CASES({"None", 0}, {"Full", 1}, {"LineTablesOnly", 2}, {"DebugDirectivesOnly", 3})};

static const mlirc_enum_def name_table_kinds = {
    "a name table kind", MLIRC_CASES({"Default", 0}, {"GNU", 1}, {"None", 2}, {"Apple", 3})};

// MLIR 22 gives the three inheritance models one bit.
static const mlirc_enum_def node_flags = {
    "debug info flags",
    MLIRC_CASES({"Zero", 0}, {"Public", 3}, {"Protected", 2}, {"Private", 1}, {"Bit0", 1 << 0},
                {"Bit1", 1 << 1}, {"FwdDecl", 1 << 2}, {"AppleBlock", 1 << 3},
                {"ReservedBit4", 1 << 4}, {"Virtual", 1 << 5}, {"Artificial", 1 << 6},
                {"Explicit", 1 << 7}, {"Prototyped", 1 << 8}, {"ObjcClassComplete", 1 << 9},
                {"ObjectPointer", 1 << 10}, {"Vector", 1 << 11}, {"StaticMember", 1 << 12},
                {"LValueReference", 1 << 13}, {"RValueReference", 1 << 14},
                {"ExportSymbols", 1 << 15}, {"SingleInheritance", 1 << 16},
                {"MultipleInheritance", 1 << 16}, {"VirtualInheritance", 1 << 16},
                {"IntroducedVirtual", 1 << 18}, {"BitField", 1 << 19}, {"NoReturn", 1 << 20},
                {"TypePassByValue", 1 << 22}, {"TypePassByReference", 1 << 23},
                {"EnumClass", 1 << 24}, {"Thunk", 1 << 25}, {"NonTrivial", 1 << 26},
                {"BigEndian", 1 << 27}, {"LittleEndian", 1 << 28}, {"AllCallsDescribed", 1 << 29}),
    "|"};

static const mlirc_enum_def subprogram_flags = {
    "subprogram flags",
    MLIRC_CASES({"Virtual", 1 << 0}, {"PureVirtual", 1 << 1}, {"LocalToUnit", 1 << 2},
                {"Definition", 1 << 3}, {"Optimized", 1 << 4}, {"Pure", 1 << 5},
                {"Elemental", 1 << 6}, {"Recursive", 1 << 7}, {"MainSubprogram", 1 << 8},
                {"Deleted", 1 << 9}, {"ObjCDirect", 1 << 11}),
    "|"};

// --- Descriptors ---

// A node that contains itself has a `recId`. Within it, a stub with that id and `isRecSelf` stands
// for the whole.
#define RECURSIVE OPTIONAL("recId", mc_llvm_is_distinct), OPTIONAL_BOOL("isRecSelf")

#define TAG OPTIONAL_ENUM("tag", mc_dwarf_tags)
#define ENCODING OPTIONAL_ENUM("encoding", mc_dwarf_encodings)
#define NAME OPTIONAL_STRING("name")
#define LINE OPTIONAL_NUMBER("line", 32)
#define PLACE OPTIONAL("file", file), LINE
#define SIZE OPTIONAL_NUMBER("sizeInBits", 64)
#define ALIGNMENT OPTIONAL_NUMBER("alignInBits", 32)
#define EXPRESSION(name) OPTIONAL(name, mc_llvm_is_di_expression)
// clang-format off
#define OPTIONAL_BOUND(name) {name, MLIRC_PARAM_ATTR, MLIRC_OPTIONAL}
// clang-format on

const mlirc_attr_def mc_llvm_debug_attrs[] = {
    ATTR(DI_EXPRESSION, "di_expression", "A DWARF expression that computes a location or a value.",
         .params = MLIRC_PARAMS({"operations", MLIRC_PARAM_LIST, MLIRC_OPTIONAL, &operation,
                                 .parse = parse_listed_operation, .print = print_listed_operation}),
         .format = "`<` (`[` $operations^ `]`)? `>`"),
    ATTR(DI_EXPRESSION_ELEMENT, "di_expression_elem", "One operation of a DWARF expression.",
         .params = MLIRC_PARAMS(ENUM("opcode", mc_dwarf_operations),
                                {"arguments", MLIRC_PARAM_UNSIGNED, MLIRC_VARIADIC}),
         .parse = parse_operation, .print = print_operation),
    ALIASED(DI_GLOBAL_VARIABLE_EXPRESSION, "di_global_variable_expression",
            "A source variable, and where it lies in a global.",
            FIELDS(REQUIRED("var", global_variable), EXPRESSION("expr"))),
    ALIASED(DI_NULL_TYPE, "di_null_type", "No type: a void result, or variadic parameters."),
    ALIASED(DI_BASIC_TYPE, "di_basic_type", "A type that is built into the language.",
            FIELDS(TAG, STRING("name"), SIZE, ENCODING)),
    ALIASED(DI_COMPOSITE_TYPE, "di_composite_type", "A struct, union, array or enumeration.",
            FIELDS(RECURSIVE, TAG, NAME, PLACE, OPTIONAL("scope", scope),
                   OPTIONAL("baseType", type), OPTIONAL_ENUM("flags", node_flags), SIZE,
                   OPTIONAL_NUMBER("alignInBits", 64), EXPRESSION("dataLocation"),
                   EXPRESSION("rank"), EXPRESSION("allocated"), EXPRESSION("associated"),
                   LIST("elements", node))),
    ALIASED(DI_DERIVED_TYPE, "di_derived_type", "A pointer, qualified type, typedef or member.",
            FIELDS(TAG, NAME, OPTIONAL("baseType", type), SIZE, ALIGNMENT,
                   OPTIONAL_NUMBER("offsetInBits", 64), NUMBER_OR_NONE("dwarfAddressSpace", 32),
                   OPTIONAL("extraData", node))),
    ALIASED(DI_STRING_TYPE, "di_string_type", "A Fortran string.",
            FIELDS(TAG, STRING("name"), SIZE, ALIGNMENT, OPTIONAL("stringLength", variable),
                   EXPRESSION("stringLengthExp"), EXPRESSION("stringLocationExp"), ENCODING)),
    ALIASED(DI_SUBROUTINE_TYPE, "di_subroutine_type", "A function's result and then parameters.",
            FIELDS(OPTIONAL_ENUM("callingConvention", mc_dwarf_calling_conventions),
                   LIST("types", type))),
    ALIASED(DI_FILE, "di_file", "A source file.",
            .params = MLIRC_PARAMS(STRING("name"), STRING("directory")),
            .format = "`<` $name `in` $directory `>`"),
    ALIASED(DI_COMPILE_UNIT, "di_compile_unit", "One run of a compiler.",
            FIELDS(REQUIRED("id", mc_llvm_is_distinct), ENUM("sourceLanguage", mc_dwarf_languages),
                   REQUIRED("file", file), OPTIONAL_STRING("producer"),
                   {"isOptimized", MLIRC_PARAM_BOOL}, ENUM("emissionKind", emission_kinds),
                   OPTIONAL_ENUM("nameTableKind", name_table_kinds),
                   OPTIONAL_STRING("splitDebugFilename"))),
    ALIASED(DI_MODULE, "di_module", "A module of the source language.",
            FIELDS(OPTIONAL("file", file), OPTIONAL("scope", scope), NAME,
                   OPTIONAL_STRING("configMacros"), OPTIONAL_STRING("includePath"),
                   OPTIONAL_STRING("apinotes"), LINE, OPTIONAL_BOOL("isDecl"))),
    ALIASED(DI_NAMESPACE, "di_namespace", "A namespace.",
            FIELDS(NAME, OPTIONAL("scope", scope), {"exportSymbols", MLIRC_PARAM_BOOL})),
    ALIASED(
        DI_COMMON_BLOCK, "di_common_block", "A Fortran common block.",
        FIELDS(REQUIRED("scope", scope), OPTIONAL("decl", global_variable), STRING("name"), PLACE)),
    ALIASED(DI_SUBPROGRAM, "di_subprogram", "A function. A definition needs an id and a unit.",
            FIELDS(RECURSIVE, OPTIONAL("id", mc_llvm_is_distinct),
                   OPTIONAL("compileUnit", compile_unit), OPTIONAL("scope", scope), NAME,
                   OPTIONAL_STRING("linkageName"), PLACE, OPTIONAL_NUMBER("scopeLine", 32),
                   OPTIONAL_ENUM("subprogramFlags", subprogram_flags),
                   OPTIONAL("type", subroutine_type), LIST("retainedNodes", node),
                   LIST("annotations", node))),
    ALIASED(DI_LEXICAL_BLOCK, "di_lexical_block", "A scope within a function.",
            FIELDS(REQUIRED("scope", scope), PLACE, OPTIONAL_NUMBER("column", 32))),
    ALIASED(DI_LEXICAL_BLOCK_FILE, "di_lexical_block_file",
            "A part of a scope with another file or discriminator.",
            FIELDS(REQUIRED("scope", scope), OPTIONAL("file", file), NUMBER("discriminator", 32))),
    ALIASED(DI_LOCAL_VARIABLE, "di_local_variable", "A local variable or a parameter.",
            FIELDS(REQUIRED("scope", scope), NAME, PLACE, OPTIONAL_NUMBER("arg", 32), ALIGNMENT,
                   OPTIONAL("type", type), OPTIONAL_ENUM("flags", node_flags))),
    ALIASED(DI_GLOBAL_VARIABLE, "di_global_variable", "A global or static variable.",
            FIELDS(OPTIONAL("scope", scope), NAME, OPTIONAL_STRING("linkageName"),
                   REQUIRED("file", file), NUMBER("line", 32), REQUIRED("type", type),
                   OPTIONAL_BOOL("isLocalToUnit"), OPTIONAL_BOOL("isDefined"), ALIGNMENT)),
    ALIASED(DI_LABEL, "di_label", "A label in the source.",
            FIELDS(REQUIRED("scope", scope), NAME, PLACE)),
    ALIASED(DI_IMPORTED_ENTITY, "di_imported_entity", "A module or name that a scope imports.",
            FIELDS(TAG, REQUIRED("scope", scope), REQUIRED("entity", node), PLACE, NAME,
                   LIST("elements", node))),
    ATTR(DI_ANNOTATION, "di_annotation", "A name and a value that a subprogram carries.",
         FIELDS(STRING("name"), STRING("value"))),
    ATTR(DI_SUBRANGE, "di_subrange", "One dimension of an array.",
         FIELDS(OPTIONAL_BOUND("count"), OPTIONAL_BOUND("lowerBound"), OPTIONAL_BOUND("upperBound"),
                OPTIONAL_BOUND("stride"))),
    ATTR(DI_GENERIC_SUBRANGE, "di_generic_subrange", "Every dimension of an array of any rank.",
         FIELDS(OPTIONAL_BOUND("count"), {"lowerBound"}, OPTIONAL_BOUND("upperBound"), {"stride"})),
    {0}};
