// The attributes that describe the source program to a debugger.
//
// A row states one field once: its parameter, what that holds, and how LLVM's text spells it.
// Syntax, export, import and the reduction to MLIR 22 all work from these rows. An OLD row is one
// that MLIR 22 has, and those come first, in its order.
#include "attrs/debug_fields.h"

// clang-format off
#define ATTR(...) ATTR_AT(FIRST_DEBUG_ATTR, __VA_ARGS__, .is_debug_info = true)

// An attribute that becomes the node that LLVM calls `!llvm_name`.
#define DI(KIND, mnemonic, llvm_name, ...)                                                         \
  ALIASED(DI_##KIND, "di_" mnemonic, __VA_ARGS__, .data = (llvm_name))

// The last arguments are those of an mlirc_llvm_di_field. With no name, LLVM has no such field.
#define OLD(param, holds, ...) {param, holds, .data = &(const mlirc_llvm_di_field){__VA_ARGS__}}
#define NEW(param, holds, ...)                                                                     \
  {param, holds, .data = &(const mlirc_llvm_di_field){__VA_ARGS__, .is_extension = true}}
#define STATED .is_required = true

// What a parameter holds. All but the NEEDS forms may be absent.
#define A(constraint) MLIRC_PARAM_ATTR, MLIRC_OPTIONAL, .attr = &mc_di_##constraint
#define NEEDS(constraint) MLIRC_PARAM_ATTR, MLIRC_ONE, .attr = &mc_di_##constraint
#define SOME(constraint) MLIRC_PARAM_LIST, MLIRC_OPTIONAL, .attr = &mc_di_##constraint
#define TEXT MLIRC_PARAM_ATTR, MLIRC_OPTIONAL, .attr = &mlirc_is_string_attr
#define NEEDS_TEXT MLIRC_PARAM_ATTR, MLIRC_ONE, .attr = &mlirc_is_string_attr
#define UNSIGNED(bits) MLIRC_PARAM_UNSIGNED, MLIRC_OPTIONAL, .width = (bits)
#define NEEDS_UNSIGNED(bits) MLIRC_PARAM_UNSIGNED, MLIRC_ONE, .width = (bits)
#define UNSIGNED_OR_NONE(bits) UNSIGNED(bits), .default_number = UINT64_MAX
#define SIGNED(bits) MLIRC_PARAM_SIGNED, MLIRC_OPTIONAL, .width = (bits)
#define INTEGER MLIRC_PARAM_ATTR, MLIRC_OPTIONAL, .attr = &mlirc_is_integer_attr
#define NEEDS_INTEGER MLIRC_PARAM_ATTR, MLIRC_ONE, .attr = &mlirc_is_integer_attr
#define BOOLEAN MLIRC_PARAM_BOOL, MLIRC_OPTIONAL
#define NEEDS_BOOLEAN MLIRC_PARAM_BOOL, MLIRC_ONE
#define TRUE_BY_DEFAULT BOOLEAN, .default_number = 1
#define CASE(def) MLIRC_PARAM_ENUM, MLIRC_OPTIONAL, .enumeration = &mc_##def
#define NEEDS_CASE(def) MLIRC_PARAM_ENUM, MLIRC_ONE, .enumeration = &mc_##def
#define CASE_OR(def, value) CASE(def), .default_number = (value)
#define EXPRESSION MLIRC_PARAM_ATTR, MLIRC_OPTIONAL, .attr = &mc_llvm_is_di_expression
#define DISTINCT MLIRC_PARAM_ATTR, MLIRC_OPTIONAL, .attr = &mc_llvm_is_distinct
#define NEEDS_DISTINCT MLIRC_PARAM_ATTR, MLIRC_ONE, .attr = &mc_llvm_is_distinct
#define BOUND MLIRC_PARAM_ATTR, MLIRC_OPTIONAL
#define NEEDS_BOUND MLIRC_PARAM_ATTR, MLIRC_ONE

// Rows that many nodes share, as OLD or NEW.
#define TAG(ROW) ROW("tag", CASE(dwarf_tags), "tag", STATED)
#define NAME(ROW) ROW("name", TEXT, "name")
#define SOURCE(ROW) ROW("file", A(file), "file")
#define LINE(ROW) ROW("line", UNSIGNED(32), "line")
#define PLACE(ROW) SOURCE(ROW), LINE(ROW)
#define SCOPE(ROW) ROW("scope", A(scope), "scope")
#define SIZE(ROW) ROW("sizeInBits", UNSIGNED(64), "size")
#define ALIGNMENT(ROW) ROW("alignInBits", UNSIGNED(32), "align")
#define OFFSET(ROW) ROW("offsetInBits", UNSIGNED(64), "offset")
#define ENCODING(ROW) ROW("encoding", CASE(dwarf_encodings), "encoding")
#define FLAGS(ROW) ROW("flags", CASE(di_node_flags), "flags")
#define IN_SCOPE OLD("scope", NEEDS(scope), "scope", STATED)
#define ANNOTATIONS NEW("annotations", A(nodes), "annotations")
#define TEMPLATE NEW("templateParams", A(nodes), "templateParams")
#define INHABITANTS NEW("numExtraInhabitants", UNSIGNED(32), "num_extra_inhabitants")

// Two rows may share a field, when it takes a number as well as something computed at run time.
#define COMPUTED_SIZE NEW("computedSize", A(computed), "size")
#define COMPUTED_OFFSET NEW("computedOffset", A(computed), "offset")

// In MLIR 22, a node that contains itself has a `recId`. Within it, a stub with that id and
// `isRecSelf` stands for the whole.
#define RECURSIVE OLD("recId", DISTINCT, NULL), OLD("isRecSelf", BOOLEAN, NULL)

// With an `id`, a node is `distinct` in LLVM. Some kinds are so anyway, unless they are uniqued.
#define ID NEW("id", DISTINCT, NULL)
#define ID_OR_UNIQUED ID, NEW("isUniqued", BOOLEAN, NULL)

// LLVM tells no list from an empty one. This chooses the second, for the node's first SOME row.
#define EMPTY_LIST NEW("hasEmptyList", BOOLEAN, NULL)

const mlirc_attr_def mc_llvm_debug_attrs[] = {
    ATTR(DI_EXPRESSION, "di_expression", "A DWARF expression that computes a location or a value.",
         .params = MLIRC_PARAMS({"operations", SOME(operation),
                                 .parse = mc_di_parse_listed_operation,
                                 .print = mc_di_print_listed_operation}),
         .format = "`<` (`[` $operations^ `]`)? `>`"),
    ATTR(DI_EXPRESSION_ELEMENT, "di_expression_elem", "One operation of a DWARF expression.",
         .params = MLIRC_PARAMS(ENUM("opcode", mc_dwarf_operations),
                                {"arguments", MLIRC_PARAM_UNSIGNED, MLIRC_VARIADIC}),
         .parse = mc_di_parse_operation, .print = mc_di_print_operation),
    DI(GLOBAL_VARIABLE_EXPRESSION, "global_variable_expression", "DIGlobalVariableExpression",
       "A source variable, and where it lies in a global.", FIELDS(
       OLD("var", NEEDS(global_variable), "var"),
       OLD("expr", EXPRESSION, "expr", STATED), ID)),

    // --- Types ---

    ALIASED(DI_NULL_TYPE, "di_null_type", "No type: a void result, or variadic parameters."),
    DI(BASIC_TYPE, "basic_type", "DIBasicType", "A type that is built into the language.", FIELDS(
       TAG(OLD), OLD("name", NEEDS_TEXT, "name"), SIZE(OLD), ENCODING(OLD), ALIGNMENT(NEW),
       NEW("dataSizeInBits", UNSIGNED(32), "dataSize"),
       FLAGS(NEW), INHABITANTS, COMPUTED_SIZE, ID)),
    DI(COMPOSITE_TYPE, "composite_type", "DICompositeType",
       "A struct, union, array or enumeration.", FIELDS(
       RECURSIVE, TAG(OLD), NAME(OLD), PLACE(OLD), SCOPE(OLD),
       OLD("baseType", A(type), "baseType"), FLAGS(OLD), SIZE(OLD),
       OLD("alignInBits", UNSIGNED(64), "align"),
       OLD("dataLocation", EXPRESSION, "dataLocation"),
       OLD("rank", EXPRESSION, "rank"),
       OLD("allocated", EXPRESSION, "allocated"),
       OLD("associated", EXPRESSION, "associated"),
       OLD("elements", SOME(node), "elements"),
       NEW("identifier", TEXT, "identifier"),
       NEW("discriminator", A(node), "discriminator"),
       NEW("vtableHolder", A(type), "vtableHolder"),
       NEW("runtimeLang", CASE(dwarf_languages), "runtimeLang"),
       NEW("enumKind", CASE_OR(di_enum_kinds, UINT64_MAX), "enumKind", .is_keyword = true),
       NEW("specification", A(type), "specification"),
       NEW("bitStride", A(value), "bitStride"),
       NEW("dataLocationVariable", A(variable), "dataLocation"),
       NEW("constantRank", INTEGER, "rank"),
       NEW("allocatedVariable", A(variable), "allocated"),
       NEW("associatedVariable", A(variable), "associated"),
       OFFSET(NEW), TEMPLATE, ANNOTATIONS, INHABITANTS, COMPUTED_SIZE, COMPUTED_OFFSET, EMPTY_LIST,
       ID_OR_UNIQUED)),
    DI(DERIVED_TYPE, "derived_type", "DIDerivedType",
       "A pointer, qualified type, typedef or member.", FIELDS(
       TAG(OLD), NAME(OLD), OLD("baseType", A(type), "baseType", STATED), SIZE(OLD), ALIGNMENT(OLD),
       OFFSET(OLD),
       OLD("dwarfAddressSpace", UNSIGNED_OR_NONE(32), "dwarfAddressSpace"),
       OLD("extraData", A(value), "extraData"),
       PLACE(NEW), SCOPE(NEW), FLAGS(NEW),
       NEW("ptrAuthKey", UNSIGNED_OR_NONE(3), "ptrAuthKey"),
       NEW("ptrAuthIsAddressDiscriminated", BOOLEAN, "ptrAuthIsAddressDiscriminated"),
       NEW("ptrAuthExtraDiscriminator", UNSIGNED(16), "ptrAuthExtraDiscriminator"),
       NEW("ptrAuthIsaPointer", BOOLEAN, "ptrAuthIsaPointer"),
       NEW("ptrAuthAuthenticatesNullValues", BOOLEAN, "ptrAuthAuthenticatesNullValues"),
       ANNOTATIONS, COMPUTED_SIZE, COMPUTED_OFFSET, ID)),
    DI(STRING_TYPE, "string_type", "DIStringType", "A Fortran string.", FIELDS(
       TAG(OLD), OLD("name", NEEDS_TEXT, "name"), SIZE(OLD), ALIGNMENT(OLD),
       OLD("stringLength", A(variable), "stringLength"),
       OLD("stringLengthExp", EXPRESSION, "stringLengthExpression"),
       OLD("stringLocationExp", EXPRESSION, "stringLocationExpression"),
       ENCODING(OLD), COMPUTED_SIZE, ID)),
    DI(FIXED_POINT_TYPE, "fixed_point_type", "DIFixedPointType",
       "An integer that is scaled by a power or a fraction.", FIELDS(
       NAME(NEW), SIZE(NEW), ALIGNMENT(NEW), ENCODING(NEW), FLAGS(NEW),
       NEW("kind", CASE(di_fixed_point_kinds), "kind", .is_keyword = true),
       NEW("factor", SIGNED(32), "factor"),
       NEW("numerator", INTEGER, "numerator"),
       NEW("denominator", INTEGER, "denominator"), COMPUTED_SIZE, ID)),
    DI(SUBRANGE_TYPE, "subrange_type", "DISubrangeType", "A range of another type's values.", FIELDS(
       NAME(NEW), PLACE(NEW), SCOPE(NEW), NEW("baseType", A(type), "baseType"), SIZE(NEW),
       ALIGNMENT(NEW), FLAGS(NEW),
       NEW("lowerBound", BOUND, "lowerBound", .is_typed = true),
       NEW("upperBound", BOUND, "upperBound", .is_typed = true),
       NEW("stride", BOUND, "stride", .is_typed = true),
       NEW("bias", BOUND, "bias", .is_typed = true), COMPUTED_SIZE, ID)),
    DI(SUBROUTINE_TYPE, "subroutine_type", "DISubroutineType",
       "A function's result and then parameters.", FIELDS(
       OLD("callingConvention", CASE(dwarf_calling_conventions), "cc"),
       OLD("types", SOME(type), "types", STATED), FLAGS(NEW), ID)),

    // --- Scopes ---

    DI(FILE, "file", "DIFile", "A source file.", .params = MLIRC_PARAMS(
       OLD("name", NEEDS_TEXT, "filename", STATED),
       OLD("directory", NEEDS_TEXT, "directory", STATED),
       NEW("checksumKind", CASE(di_checksum_kinds), "checksumkind", .is_keyword = true),
       NEW("checksum", TEXT, "checksum"),
       NEW("source", TEXT, "source")),
       .format = "`<` $name `in` $directory (`checksum` $checksumKind $checksum^)? "
                 "(`source` $source^)? `>`"),
    DI(COMPILE_UNIT, "compile_unit", "DICompileUnit", "One run of a compiler.", FIELDS(
       OLD("id", NEEDS_DISTINCT, NULL),
       OLD("sourceLanguage", NEEDS_CASE(dwarf_languages), "language", STATED),
       OLD("file", NEEDS(file), "file"),
       OLD("producer", TEXT, "producer"),
       OLD("isOptimized", NEEDS_BOOLEAN, "isOptimized"),
       OLD("emissionKind", NEEDS_CASE(di_emission_kinds), "emissionKind"),
       OLD("nameTableKind", CASE(di_name_table_kinds), "nameTableKind"),
       OLD("splitDebugFilename", TEXT, "splitDebugFilename"),
       NEW("sourceLanguageName", CASE(dwarf_language_names), "sourceLanguageName"),
       NEW("sourceLanguageVersion", UNSIGNED(32), "sourceLanguageVersion"),
       NEW("flags", TEXT, "flags"),
       NEW("runtimeVersion", UNSIGNED(32), "runtimeVersion"),
       NEW("dwoId", UNSIGNED(64), "dwoId"),
       NEW("splitDebugInlining", TRUE_BY_DEFAULT, "splitDebugInlining"),
       NEW("isDebugInfoForProfiling", BOOLEAN, "debugInfoForProfiling"),
       NEW("rangesBaseAddress", BOOLEAN, "rangesBaseAddress"),
       NEW("sysroot", TEXT, "sysroot"),
       NEW("sdk", TEXT, "sdk"),
       NEW("enums", A(nodes), "enums"),
       NEW("retainedTypes", A(nodes), "retainedTypes"),
       NEW("globals", A(nodes), "globals"),
       NEW("macros", A(nodes), "macros"),
       NEW("importedEntities", SOME(node), "imports"), EMPTY_LIST)),
    DI(MODULE, "module", "DIModule", "A module of the source language.", FIELDS(
       SOURCE(OLD), OLD("scope", A(scope), "scope", STATED), OLD("name", TEXT, "name", STATED),
       OLD("configMacros", TEXT, "configMacros"),
       OLD("includePath", TEXT, "includePath"),
       OLD("apinotes", TEXT, "apinotes"), LINE(OLD),
       OLD("isDecl", BOOLEAN, "isDecl"), ID)),
    DI(NAMESPACE, "namespace", "DINamespace", "A namespace.", FIELDS(
       NAME(OLD), OLD("scope", A(scope), "scope", STATED),
       OLD("exportSymbols", NEEDS_BOOLEAN, "exportSymbols"), ID)),
    DI(COMMON_BLOCK, "common_block", "DICommonBlock", "A Fortran common block.", FIELDS(
       IN_SCOPE, OLD("decl", A(global_variable), "declaration"), OLD("name", NEEDS_TEXT, "name"),
       PLACE(OLD), ID)),
    DI(SUBPROGRAM, "subprogram", "DISubprogram",
       "A function. A definition needs an id and a unit.", FIELDS(
       RECURSIVE, OLD("id", DISTINCT, NULL),
       OLD("compileUnit", A(compile_unit), "unit"), SCOPE(OLD), NAME(OLD),
       OLD("linkageName", TEXT, "linkageName"), PLACE(OLD),
       OLD("scopeLine", UNSIGNED(32), "scopeLine"),
       OLD("subprogramFlags", CASE(di_subprogram_flags), "spFlags", STATED),
       OLD("type", A(subroutine_type), "type"),
       OLD("retainedNodes", SOME(node), "retainedNodes"),
       OLD("annotations", SOME(node), "annotations"), FLAGS(NEW),
       NEW("declaration", A(scope), "declaration"),
       NEW("containingType", A(type), "containingType"),
       NEW("virtualIndex", UNSIGNED(32), "virtualIndex"),
       NEW("thisAdjustment", SIGNED(32), "thisAdjustment"), TEMPLATE,
       NEW("thrownTypes", A(nodes), "thrownTypes"),
       NEW("targetFuncName", TEXT, "targetFuncName"),
       NEW("keyInstructions", BOOLEAN, "keyInstructions"), EMPTY_LIST)),
    DI(LEXICAL_BLOCK, "lexical_block", "DILexicalBlock", "A scope within a function.", FIELDS(
       IN_SCOPE, PLACE(OLD), OLD("column", UNSIGNED(32), "column"), ID_OR_UNIQUED)),
    DI(LEXICAL_BLOCK_FILE, "lexical_block_file", "DILexicalBlockFile",
       "A part of a scope with another file or discriminator.", FIELDS(
       IN_SCOPE, SOURCE(OLD), OLD("discriminator", NEEDS_UNSIGNED(32), "discriminator", STATED),
       ID_OR_UNIQUED)),

    // --- What is in a scope ---

    DI(LOCAL_VARIABLE, "local_variable", "DILocalVariable",
       "A local variable or a parameter.", FIELDS(
       IN_SCOPE, NAME(OLD), PLACE(OLD), OLD("arg", UNSIGNED(32), "arg"), ALIGNMENT(OLD),
       OLD("type", A(type), "type"), FLAGS(OLD), ANNOTATIONS, ID)),
    DI(GLOBAL_VARIABLE, "global_variable", "DIGlobalVariable",
       "A global or static variable.", FIELDS(
       SCOPE(OLD), NAME(OLD), OLD("linkageName", TEXT, "linkageName"),
       OLD("file", NEEDS(file), "file"),
       OLD("line", NEEDS_UNSIGNED(32), "line"),
       OLD("type", NEEDS(type), "type"),
       OLD("isLocalToUnit", BOOLEAN, "isLocal"),
       OLD("isDefined", BOOLEAN, "isDefinition", STATED), ALIGNMENT(OLD),
       NEW("declaration", A(type), "declaration"), TEMPLATE, ANNOTATIONS, ID_OR_UNIQUED)),
    DI(LABEL, "label", "DILabel", "A label in the source.", FIELDS(
       IN_SCOPE, OLD("name", TEXT, "name", STATED), OLD("file", A(file), "file", STATED),
       OLD("line", UNSIGNED(32), "line", STATED),
       NEW("column", UNSIGNED(32), "column"),
       NEW("isArtificial", BOOLEAN, "isArtificial"),
       NEW("coroSuspendIdx", UNSIGNED_OR_NONE(32), "coroSuspendIdx"), ID)),
    DI(IMPORTED_ENTITY, "imported_entity", "DIImportedEntity",
       "A module or name that a scope imports.", FIELDS(
       TAG(OLD), IN_SCOPE, OLD("entity", NEEDS(node), "entity"), PLACE(OLD), NAME(OLD),
       OLD("elements", SOME(node), "elements"), EMPTY_LIST, ID)),
    ATTR(DI_ANNOTATION, "di_annotation", "A name and a value that a node carries.",
         FIELDS(STRING("name"), STRING("value"))),
    ATTR(DI_SUBRANGE, "di_subrange", "One dimension of an array.", .data = "DISubrange", FIELDS(
         OLD("count", BOUND, "count"), OLD("lowerBound", BOUND, "lowerBound"),
         OLD("upperBound", BOUND, "upperBound"), OLD("stride", BOUND, "stride"))),
    ATTR(DI_GENERIC_SUBRANGE, "di_generic_subrange", "Every dimension of an array of any rank.",
         .data = "DIGenericSubrange", FIELDS(
         OLD("count", BOUND, "count"), OLD("lowerBound", NEEDS_BOUND, "lowerBound"),
         OLD("upperBound", BOUND, "upperBound"), OLD("stride", NEEDS_BOUND, "stride"))),
    DI(ENUMERATOR, "enumerator", "DIEnumerator", "A named value of an enumeration.", FIELDS(
       NEW("name", NEEDS_TEXT, "name", STATED),
       NEW("value", NEEDS_INTEGER, "value"),
       NEW("isUnsigned", BOOLEAN, "isUnsigned"))),
    DI(TEMPLATE_TYPE_PARAMETER, "template_type_parameter", "DITemplateTypeParameter",
       "A type that a template is given.", FIELDS(
       NAME(NEW), NEW("type", A(type), "type", STATED), NEW("isDefault", BOOLEAN, "defaulted"))),
    DI(TEMPLATE_VALUE_PARAMETER, "template_value_parameter", "DITemplateValueParameter",
       "A constant, a template or a pack that a template is given.", FIELDS(
       NEW("tag", CASE_OR(dwarf_tags, MLIRC_DW_TAG_template_value_parameter), "tag"), NAME(NEW),
       NEW("type", A(type), "type"),
       NEW("isDefault", BOOLEAN, "defaulted"),
       NEW("value", A(value), "value", STATED))),
    DI(OBJC_PROPERTY, "objc_property", "DIObjCProperty", "A property in Objective-C.", FIELDS(
       NAME(NEW), PLACE(NEW), NEW("setter", TEXT, "setter"), NEW("getter", TEXT, "getter"),
       NEW("attributes", UNSIGNED(32), "attributes"), NEW("type", A(type), "type"))),
    DI(MACRO, "macro", "DIMacro", "A `#define` or an `#undef`.", FIELDS(
       NEW("type", NEEDS_CASE(dwarf_macro_kinds), "type", STATED), LINE(NEW),
       NEW("name", NEEDS_TEXT, "name", STATED), NEW("value", TEXT, "value"))),
    DI(MACRO_FILE, "macro_file", "DIMacroFile", "The macros of one included file.", FIELDS(
       LINE(NEW), NEW("file", A(file), "file", STATED), NEW("nodes", A(nodes), "nodes"))),
    DI(GENERIC_NODE, "generic_node", "GenericDINode", "A node with any tag and operands.", FIELDS(
       TAG(NEW), NEW("header", TEXT, "header"),
       NEW("operands", A(values), "operands", .is_inline = true), ID)),

    // --- What is no node of its own ---

    ALIASED(DI_REF, "di_ref", "Stands for the node that an `llvm.debug_node` gives it.",
            FIELDS(NEW("id", NEEDS_DISTINCT, NULL))),
    ALIASED(DI_ASSIGN_ID, "di_assign_id", "Ties stores to their `llvm.intr.dbg.assign` ops.",
            FIELDS(NEW("id", NEEDS_DISTINCT, NULL))),
    DI(LOCATION, "location", "DILocation",
       "More about the location that is fused with it. An `id` tells inlined calls apart.", FIELDS(
       ID, NEW("isImplicitCode", BOOLEAN, "isImplicitCode"),
       NEW("atomGroup", UNSIGNED(61), "atomGroup"), NEW("atomRank", UNSIGNED(3), "atomRank"))),
    {0}};
// clang-format on
