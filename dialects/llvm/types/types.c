// The LLVM dialect's types: their descriptors, rules, constructors and accessors.
#include "types/types.h"

#include "types/syntax.h"
#include "vec.h"

#include <mlirc/text.h>

enum { FIRST_KIND = MLIRC_LLVM_TYPE_TOKEN, LAST_KIND = MLIRC_LLVM_TYPE_METADATA };

// The positions of the parameters.
enum { ARRAY_ELEMENT, ARRAY_LENGTH };
enum { STRUCT_NAME, STRUCT_PACKED, STRUCT_FIELDS };
enum { FUNCTION_RESULT, FUNCTION_VARIADIC, FUNCTION_PARAMS };
enum { TARGET_NAME, TARGET_INTEGERS, TARGET_TYPES };

// --- What may stand in what ---

#define KIND_BIT(kind) (1u << MLIRC_LLVM_TYPE_##kind)

static bool is_none_of(const mlirc_type *type, unsigned kinds) {
  return !(kinds >> mlirc_llvm_type_kind_of(type) & 1);
}

static bool can_be_param(mlirc_type *type) {
  return is_none_of(type, KIND_BIT(VOID) | KIND_BIT(FUNCTION));
}

static bool can_be_result(mlirc_type *type) {
  return is_none_of(type, KIND_BIT(FUNCTION) | KIND_BIT(LABEL) | KIND_BIT(METADATA));
}

static bool can_be_element(mlirc_type *type) {
  return can_be_param(type) && can_be_result(type) && is_none_of(type, KIND_BIT(TOKEN));
}

static const mlirc_type_constraint
    is_param = {"a type other than void or a function", can_be_param},
    is_result = {"a type other than a function, a label or metadata", can_be_result},
    is_element = {"a type other than void, a function, a token, a label or metadata",
                  can_be_element};

// --- Entries of a data layout ---

// Checks a list of numbers, of which `fewest` or one more must be given. The ABI alignment is at
// `abi`, and the preferred one follows it.
static const char *verify_layout_numbers(mlirc_attr *value, int64_t fewest, size_t abi) {
  mlirc_type *type = mlirc_attr_type(value);
  int64_t count = 0;
  if (mlirc_attr_kind_of(value) == MLIRC_ATTR_DENSE_ELEMENTS &&
      mlirc_type_is_integer(mlirc_type_element(type), 64))
    count = mlirc_type_element_count(type);
  if (count != fewest && count != fewest + 1)
    return mlirc_format(mlirc_attr_context(value), "needs %d or %d dense i64 elements", (int)fewest,
                        (int)fewest + 1);
  if ((size_t)count > abi + 1 &&
      mlirc_integer_attr_unsigned(mlirc_dense_elements_get(value, abi + 1)) <
          mlirc_integer_attr_unsigned(mlirc_dense_elements_get(value, abi)))
    return "prefers an alignment that is less than the required one";
  return NULL;
}

static const char *verify_pointer_layout(mlirc_type *type, mlirc_attr *value) {
  (void)type;
  return verify_layout_numbers(value, 3, 1);
}

static const char *verify_struct_layout(mlirc_type *type, mlirc_attr *value) {
  if (mlirc_llvm_struct_name(type) || mlirc_llvm_struct_field_count(type))
    return "must be for `!llvm.struct<()>`, which stands for every struct";
  return verify_layout_numbers(value, 1, 0);
}

static const char *verify_array_layout(mlirc_type *type, mlirc_attr *value) {
  (void)type;
  (void)value;
  return NULL;
}

// --- Descriptors ---

#define TYPE(KIND, mnemonic, ...)                                                                  \
  [MLIRC_LLVM_TYPE_##KIND -                                                                        \
      FIRST_KIND] = {"llvm." mnemonic, .kind = MLIRC_LLVM_TYPE_##KIND, .summary = __VA_ARGS__}

// Each step of an initializer names its type. With this many fields, that is by an alias.
enum { LONG_STRUCT = 300 };

const mlirc_type_def mc_llvm_types[] = {
    TYPE(TOKEN, "token", "Another name for the builtin `token`.", .parse = mc_llvm_parse_token,
         .print = mc_llvm_print_token),
    TYPE(VOID, "void", "The result of a function that returns nothing."),
    TYPE(POINTER, "ptr", "An opaque pointer into an address space.",
         .params =
             MLIRC_PARAMS({"addressSpace", MLIRC_PARAM_UNSIGNED, MLIRC_OPTIONAL, .width = 32}),
         .format = "(`<` $addressSpace^ `>`)?", .is_vector_element = true,
         .verify_layout = verify_pointer_layout),
    TYPE(ARRAY, "array", "A fixed number of elements of one type.",
         .params = MLIRC_PARAMS({"elementType", MLIRC_PARAM_TYPE, .type = &is_element,
                                 .parse = mc_llvm_parse_nested_param,
                                 .print = mc_llvm_print_nested_param},
                                {"numElements", MLIRC_PARAM_UNSIGNED}),
         .format = "`<` $numElements `x` $elementType `>`", .verify_layout = verify_array_layout),
    TYPE(STRUCT, "struct", "A sequence of fields. A named one may be opaque or contain itself.",
         .params =
             MLIRC_PARAMS({"name", MLIRC_PARAM_ATTR, MLIRC_OPTIONAL, .attr = &mlirc_is_string_attr},
                          {"packed", MLIRC_PARAM_BOOL},
                          {"body", MLIRC_PARAM_TYPE, MLIRC_VARIADIC, .type = &is_element}),
         .alias = "struct", .alias_from_count = STRUCT_FIELDS + LONG_STRUCT,
         .parse = mc_llvm_parse_struct, .print = mc_llvm_print_struct,
         .verify_layout = verify_struct_layout),
    TYPE(FUNCTION, "func", "A function's result and parameters.",
         .params = MLIRC_PARAMS({"returnType", MLIRC_PARAM_TYPE, .type = &is_result},
                                {"varArg", MLIRC_PARAM_BOOL},
                                {"params", MLIRC_PARAM_TYPE, MLIRC_VARIADIC, .type = &is_param}),
         .parse = mc_llvm_parse_function_type, .print = mc_llvm_print_function_type),
    TYPE(TARGET, "target", "A type that only a target understands.",
         .params = MLIRC_PARAMS({"extTypeName", MLIRC_PARAM_ATTR, .attr = &mlirc_is_string_attr},
                                {"intParams", MLIRC_PARAM_ATTR, .attr = &mlirc_is_i32_array_attr},
                                {"typeParams", MLIRC_PARAM_TYPE, MLIRC_VARIADIC}),
         .parse = mc_llvm_parse_target_type, .print = mc_llvm_print_target_type),
    TYPE(PPC_FP128, "ppc_fp128", "PowerPC's pair of doubles.", .is_vector_element = true,
         .is_memref_element = true),
    TYPE(X86_AMX, "x86_amx", "An AMX tile register."),
    TYPE(LABEL, "label", "The type of a basic block."),
    TYPE(METADATA, "metadata", "The type of an intrinsic's metadata argument."),
    {0}};

static const mlirc_type_def *def_of_kind(int kind) { return &mc_llvm_types[kind - FIRST_KIND]; }

mlirc_llvm_type_kind mlirc_llvm_type_kind_of(const mlirc_type *type) {
  switch (mlirc_type_kind_of(type)) {
  case MLIRC_TYPE_DIALECT: {
    const mlirc_type_def *def = mlirc_type_def_of(type);
    bool ours =
        def && def->kind >= FIRST_KIND && def->kind <= LAST_KIND && def == def_of_kind(def->kind);
    return ours ? (mlirc_llvm_type_kind)def->kind : MLIRC_LLVM_TYPE_FOREIGN;
  }
  case MLIRC_TYPE_INTEGER:
    return mlirc_type_is_integer(type, 0) ? MLIRC_LLVM_TYPE_INTEGER : MLIRC_LLVM_TYPE_FOREIGN;
  case MLIRC_TYPE_FLOAT:
    return mlirc_float_type_format(type) <= MLIRC_F128 ? MLIRC_LLVM_TYPE_FLOAT
                                                       : MLIRC_LLVM_TYPE_FOREIGN;
  case MLIRC_TYPE_VECTOR:
    return mlirc_type_rank(type) == 1 ? MLIRC_LLVM_TYPE_VECTOR : MLIRC_LLVM_TYPE_FOREIGN;
  case MLIRC_TYPE_TOKEN:
    return MLIRC_LLVM_TYPE_TOKEN;
  default:
    return MLIRC_LLVM_TYPE_FOREIGN;
  }
}

// --- Constructors and accessors ---

static mlirc_type *plain_type(mlirc_context *ctx, mlirc_llvm_type_kind kind) {
  return mlirc_type_get(ctx, def_of_kind(kind), NULL, 0);
}

// A type whose parameters are `first`, `second` and then a list of types.
static mlirc_type *type_with_list(mlirc_context *ctx, mlirc_llvm_type_kind kind, mlirc_param first,
                                  mlirc_param second, mlirc_type *const *list, size_t count) {
  for (size_t i = 0; i < count; i++)
    if (!list[i])
      return NULL;
  mlirc_param few[32];
  size_t total = count + 2;
  mlirc_param *params = total <= COUNT_OF(few) ? few : mlirc_alloc(ctx, total * sizeof *params);
  if (!params)
    return NULL;
  params[0] = first;
  params[1] = second;
  for (size_t i = 0; i < count; i++)
    params[i + 2] = (mlirc_param){.type = list[i]};
  mlirc_type *type = mlirc_type_get(ctx, def_of_kind(kind), params, total);
  if (params != few)
    mlirc_free(ctx, params, total * sizeof *params);
  return type;
}

mlirc_type *mlirc_llvm_void_type(mlirc_context *ctx) {
  return plain_type(ctx, MLIRC_LLVM_TYPE_VOID);
}

mlirc_type *mlirc_llvm_ppc_fp128_type(mlirc_context *ctx) {
  return plain_type(ctx, MLIRC_LLVM_TYPE_PPC_FP128);
}

mlirc_type *mlirc_llvm_x86_amx_type(mlirc_context *ctx) {
  return plain_type(ctx, MLIRC_LLVM_TYPE_X86_AMX);
}

mlirc_type *mlirc_llvm_label_type(mlirc_context *ctx) {
  return plain_type(ctx, MLIRC_LLVM_TYPE_LABEL);
}

mlirc_type *mlirc_llvm_metadata_type(mlirc_context *ctx) {
  return plain_type(ctx, MLIRC_LLVM_TYPE_METADATA);
}

mlirc_type *mlirc_llvm_pointer_type(mlirc_context *ctx, unsigned address_space) {
  return mlirc_type_get(ctx, def_of_kind(MLIRC_LLVM_TYPE_POINTER), &(mlirc_param){address_space},
                        1);
}

unsigned mlirc_llvm_pointer_address_space(const mlirc_type *type) {
  return (unsigned)mlirc_type_params(type)->number;
}

mlirc_type *mlirc_llvm_array_type(mlirc_type *element, uint64_t length) {
  if (!element)
    return NULL;
  return type_with_list(mlirc_type_context(element), MLIRC_LLVM_TYPE_ARRAY,
                        (mlirc_param){.type = element}, (mlirc_param){length}, NULL, 0);
}

mlirc_type *mlirc_llvm_array_element(const mlirc_type *type) {
  return mlirc_type_params(type)[ARRAY_ELEMENT].type;
}

uint64_t mlirc_llvm_array_length(const mlirc_type *type) {
  return mlirc_type_params(type)[ARRAY_LENGTH].number;
}

// A named struct has its name and, in place of `packed`, a number that tells it from its namesakes.
// Its body is a literal struct, or the void type once it is declared opaque.

mlirc_type *mlirc_llvm_struct_type(mlirc_context *ctx, mlirc_type *const *fields, size_t count,
                                   bool packed) {
  return type_with_list(ctx, MLIRC_LLVM_TYPE_STRUCT, (mlirc_param){0}, (mlirc_param){packed},
                        fields, count);
}

static mlirc_type *namesake(mlirc_context *ctx, mlirc_string name, uint64_t number) {
  mlirc_param text = {.attr = mlirc_string_attr(ctx, name)};
  if (!text.attr)
    return NULL;
  return type_with_list(ctx, MLIRC_LLVM_TYPE_STRUCT, text, (mlirc_param){number}, NULL, 0);
}

mlirc_type *mlirc_llvm_named_struct_type(mlirc_context *ctx, mlirc_string name) {
  return namesake(ctx, name, 0);
}

bool mc_llvm_has_namesake(const mlirc_type *type) {
  mlirc_string name = mlirc_string_attr_value(mlirc_llvm_struct_name(type));
  return mlirc_type_body(namesake(mlirc_type_context(type), name, 1));
}

mlirc_type *mc_llvm_struct_for_body(mlirc_string name, mlirc_type *body) {
  for (uint64_t number = 0;; number++) {
    mlirc_type *type = namesake(mlirc_type_context(body), name, number);
    if (!type || !mlirc_type_body(type) || mlirc_type_body(type) == body)
      return type;
  }
}

mlirc_type *mlirc_llvm_defined_struct_type(mlirc_string name, mlirc_type *body) {
  if (!body)
    return NULL;
  mlirc_context *ctx = mlirc_type_context(body);
  bool is_body = mc_llvm_type_is(body, MLIRC_LLVM_TYPE_VOID) ||
                 (mc_llvm_type_is(body, MLIRC_LLVM_TYPE_STRUCT) && !mlirc_llvm_struct_name(body));
  mlirc_type *type = is_body ? mc_llvm_struct_for_body(name, body) : NULL;
  if (is_body && !type)
    return NULL;
  const char *fault =
      type ? mc_llvm_define_struct(type, body) : "a struct's body is a literal struct or void";
  if (fault)
    mlirc_report(ctx, MLIRC_ERROR, NULL, "%s", fault);
  return fault ? NULL : type;
}

const char *mc_llvm_define_struct(mlirc_type *type, mlirc_type *body) {
  const char *fault = mlirc_type_fault(body);
  if (fault || mlirc_type_define_body(type, body) == body)
    return fault;
  return mlirc_format(mlirc_type_context(type), "struct %s is already %s",
                      mlirc_attr_text(mlirc_llvm_struct_name(type)),
                      mlirc_llvm_struct_is_opaque(type) ? "declared opaque"
                                                        : "defined with other fields");
}

bool mlirc_llvm_struct_set_body(mlirc_type *type, mlirc_type *const *fields, size_t count,
                                bool packed) {
  if (!type)
    return false;
  mlirc_context *ctx = mlirc_type_context(type);
  mlirc_type *body = mlirc_llvm_struct_type(ctx, fields, count, packed);
  if (!body)
    return false;
  const char *fault = mlirc_llvm_struct_name(type) ? mc_llvm_define_struct(type, body)
                                                   : "only a named struct can be given a body";
  if (fault)
    mlirc_report(ctx, MLIRC_ERROR, NULL, "%s", fault);
  return mlirc_type_body(type) == body;
}

// The literal struct that holds a struct's fields. An opaque struct itself holds none.
static const mlirc_type *fields_of(const mlirc_type *type) {
  mlirc_type *body = mlirc_type_body(type);
  return body && mlirc_type_def_of(body)->kind == MLIRC_LLVM_TYPE_STRUCT ? body : type;
}

mlirc_attr *mlirc_llvm_struct_name(const mlirc_type *type) {
  return mlirc_type_params(type)[STRUCT_NAME].attr;
}

bool mlirc_llvm_struct_is_opaque(const mlirc_type *type) {
  return mlirc_llvm_struct_name(fields_of(type)) != NULL;
}

bool mlirc_llvm_struct_is_packed(const mlirc_type *type) {
  return !mlirc_llvm_struct_is_opaque(type) &&
         mlirc_type_params(fields_of(type))[STRUCT_PACKED].number;
}

size_t mlirc_llvm_struct_field_count(const mlirc_type *type) {
  return mlirc_type_param_count(fields_of(type)) - STRUCT_FIELDS;
}

mlirc_type *mlirc_llvm_struct_field(const mlirc_type *type, size_t index) {
  return mlirc_type_params(fields_of(type))[STRUCT_FIELDS + index].type;
}

mlirc_type *mlirc_llvm_function_type(mlirc_type *result, mlirc_type *const *params, size_t count,
                                     bool variadic) {
  if (!result)
    return NULL;
  return type_with_list(mlirc_type_context(result), MLIRC_LLVM_TYPE_FUNCTION,
                        (mlirc_param){.type = result}, (mlirc_param){variadic}, params, count);
}

mlirc_type *mlirc_llvm_function_result(const mlirc_type *type) {
  return mlirc_type_params(type)[FUNCTION_RESULT].type;
}

bool mlirc_llvm_function_is_variadic(const mlirc_type *type) {
  return mlirc_type_params(type)[FUNCTION_VARIADIC].number;
}

size_t mlirc_llvm_function_param_count(const mlirc_type *type) {
  return mlirc_type_param_count(type) - FUNCTION_PARAMS;
}

mlirc_type *mlirc_llvm_function_param(const mlirc_type *type, size_t index) {
  return mlirc_type_params(type)[FUNCTION_PARAMS + index].type;
}

mlirc_type *mlirc_llvm_target_type(mlirc_context *ctx, mlirc_string name, mlirc_type *const *types,
                                   size_t type_count, const unsigned *integers,
                                   size_t integer_count) {
  mlirc_param text = {.attr = mlirc_string_attr(ctx, name)};
  mlirc_param array = {
      .attr = mlirc_dense_array_attr(mlirc_integer_type(ctx, 32), integers, integer_count)};
  if (!text.attr || !array.attr)
    return NULL;
  return type_with_list(ctx, MLIRC_LLVM_TYPE_TARGET, text, array, types, type_count);
}

mlirc_attr *mlirc_llvm_target_name(const mlirc_type *type) {
  return mlirc_type_params(type)[TARGET_NAME].attr;
}

size_t mlirc_llvm_target_type_count(const mlirc_type *type) {
  return mlirc_type_param_count(type) - TARGET_TYPES;
}

mlirc_type *mlirc_llvm_target_type_param(const mlirc_type *type, size_t index) {
  return mlirc_type_params(type)[TARGET_TYPES + index].type;
}

size_t mlirc_llvm_target_integer_count(const mlirc_type *type) {
  return mlirc_dense_array_count(mlirc_type_params(type)[TARGET_INTEGERS].attr);
}

unsigned mlirc_llvm_target_integer_param(const mlirc_type *type, size_t index) {
  return (unsigned)mlirc_dense_array_integer(mlirc_type_params(type)[TARGET_INTEGERS].attr, index);
}
