// Where memrefs come from: the heap, the stack and global variables.
#include "ops.h"

#include <mlirc/affine.h>

// --- Allocation ---

enum { ALLOC_SIZES, ALLOC_SYMBOLS };

static size_t symbol_count(const mlirc_attr *layout) {
  if (!layout)
    return 0;
  if (mlirc_attr_kind_of(layout) == MLIRC_ATTR_AFFINE_MAP)
    return mlirc_affine_symbol_count(layout);
  size_t count = mlirc_strided_layout_offset(layout) == MLIRC_DYNAMIC_SIZE;
  for (size_t i = 0; i < mlirc_strided_layout_rank(layout); i++)
    count += mlirc_strided_layout_stride(layout, i) == MLIRC_DYNAMIC_SIZE;
  return count;
}

static bool verify_allocation(mlirc_op *op) {
  mlirc_type *type = mlirc_op_result_type(op, 0);
  size_t sizes = mlirc_op_operand_group_at(op, ALLOC_SIZES).count;
  if (sizes != mc_memref_dynamic_size_count(type))
    return mlirc_op_error(op, "needs a value for each dynamic size of %s, but has %zu",
                          mlirc_type_text(type), sizes);
  size_t symbols = mlirc_op_operand_group_at(op, ALLOC_SYMBOLS).count;
  if (symbols != symbol_count(mlirc_memref_type_layout(type)))
    return mlirc_op_error(op, "needs a value for each symbol in the layout of %s, but has %zu",
                          mlirc_type_text(type), symbols);
  return true;
}

static bool verify_has_frame(mlirc_op *op) {
  for (mlirc_op *parent = mlirc_op_parent(op); parent; parent = mlirc_op_parent(parent))
    if (mlirc_op_def_of(parent) && !mlirc_op_has_trait(parent, MLIRC_SYMBOL_TABLE))
      return true;
  return mlirc_op_error(op, "must be in a function, whose return frees the memory");
}

// --- Globals ---

enum {
  GLOBAL_NAME = MEMREF_ALIGNMENT + 1,
  GLOBAL_VISIBILITY,
  GLOBAL_TYPE,
  GLOBAL_VALUE,
  GLOBAL_CONSTANT
};
enum { GET_GLOBAL_NAME };

mlirc_type *mlirc_memref_global_type(const mlirc_op *global) {
  mlirc_attr *type = global ? mlirc_op_property_at(global, GLOBAL_TYPE) : NULL;
  return type ? mlirc_type_attr_value(type) : NULL;
}

mlirc_attr *mlirc_memref_global_value(const mlirc_op *global) {
  return global ? mlirc_op_property_at(global, GLOBAL_VALUE) : NULL;
}

bool mlirc_memref_global_is_constant(const mlirc_op *global) {
  return global && mlirc_op_property_at(global, GLOBAL_CONSTANT);
}

bool mlirc_memref_global_is_public(const mlirc_op *global) {
  mlirc_attr *visibility = global ? mlirc_op_property_at(global, GLOBAL_VISIBILITY) : NULL;
  return global && (!visibility || mlirc_string_is(mlirc_string_attr_value(visibility), "public"));
}

mlirc_attr *mlirc_memref_global_reference(const mlirc_op *get_global) {
  return get_global ? mlirc_op_property_at(get_global, GET_GLOBAL_NAME) : NULL;
}

static bool has_static_shape(mlirc_type *type) {
  return memref_is_ranked(type) && !mc_memref_dynamic_size_count(type);
}

static bool is_static_type(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_TYPE &&
         has_static_shape(mlirc_type_attr_value(attr));
}

static bool is_elements(mlirc_attr *attr) {
  mlirc_attr_kind kind = mlirc_attr_kind_of(attr);
  return kind == MLIRC_ATTR_DENSE_ELEMENTS || kind == MLIRC_ATTR_DENSE_STRINGS ||
         kind == MLIRC_ATTR_DENSE_RESOURCE || kind == MLIRC_ATTR_SPARSE_ELEMENTS;
}

static bool is_initial_value(mlirc_attr *attr) {
  return mlirc_attr_kind_of(attr) == MLIRC_ATTR_UNIT || is_elements(attr);
}

// The tensor type with the same shape and element. This assumes a protected call.
static mlirc_type *tensor_like(mlirc_type *type) {
  mlirc_context *ctx = mlirc_type_context(type);
  VEC(int64_t) shape = {0};
  for (size_t i = 0; i < mlirc_type_rank(type); i++)
    vec_push(ctx, &shape, mlirc_type_dimension(type, i));
  mlirc_type *tensor = mlirc_tensor_type(mlirc_type_element(type), shape.items, shape.count);
  vec_free(ctx, &shape);
  return tensor;
}

// initializer ::= type (`=` (`uninitialized` | elements))?
static void parse_initializer(mlirc_parser *parser, mlirc_draft *draft) {
  mlirc_mark mark = mlirc_parser_mark(parser);
  mlirc_type *type = mlirc_parse_type(parser);
  if (!has_static_shape(type))
    mlirc_parser_fail(parser, mark, "a global needs a memref type with a static shape");
  mlirc_draft_set_property(draft, "type", mlirc_type_attr(type));
  if (!mlirc_accept(parser, "="))
    return;
  if (mlirc_accept(parser, "uninitialized")) {
    mlirc_draft_set_property(draft, "initial_value", mlirc_unit_attr(mlirc_type_context(type)));
    return;
  }
  mark = mlirc_parser_mark(parser);
  mlirc_attr *value = mlirc_parse_attr_of_type(parser, tensor_like(type));
  if (!is_elements(value))
    mlirc_parser_fail(parser, mark, "expected 'uninitialized', or elements such as dense<0>");
  mlirc_draft_set_property(draft, "initial_value", value);
}

static void print_initializer(mlirc_printer *printer, mlirc_op *op) {
  mlirc_print_type(printer, mlirc_memref_global_type(op));
  mlirc_attr *value = mlirc_memref_global_value(op);
  if (!value)
    return;
  mlirc_print_text(printer, " = ");
  if (is_elements(value))
    mlirc_print_attr_without_type(printer, value);
  else
    mlirc_print_text(printer, "uninitialized");
}

static bool verify_global(mlirc_op *op) {
  mlirc_attr *value = mlirc_memref_global_value(op);
  if (!value || !is_elements(value))
    return true;
  mlirc_type *wanted = tensor_like(mlirc_memref_global_type(op));
  mlirc_type *given = mlirc_attr_type(value);
  return (mlirc_type_element_count(given) >= 0 && tensor_like(given) == wanted) ||
         mlirc_op_error(op, "needs an initial value of type %s, not %s", mlirc_type_text(wanted),
                        mlirc_type_text(given));
}

static bool verify_global_use(mlirc_op *op) {
  mlirc_attr *name = mlirc_memref_global_reference(op);
  mlirc_op *global = mlirc_symbol_lookup(op, name);
  if (mlirc_memref_kind_of(global) != MLIRC_MEMREF_GLOBAL)
    return mlirc_op_error(op, "names %s, which is not a 'memref.global'", mlirc_attr_text(name));
  mlirc_type *type = mlirc_memref_global_type(global);
  return type == mlirc_op_result_type(op, 0) ||
         mlirc_op_error(op, "needs the type of %s, which is %s", mlirc_attr_text(name),
                        mlirc_type_text(type));
}

// --- Descriptors ---

static const mlirc_type_constraint static_memref = {"a memref with a static shape",
                                                    has_static_shape};
static const mlirc_attr_constraint static_memref_attr = {"a memref type with a static shape",
                                                         .accepts = is_static_type};
static const mlirc_attr_constraint initial_value = {"elements or the unit attribute",
                                                    .accepts = is_initial_value};

#define ALLOCATION                                                                                 \
  .effects = MLIRC_ALLOCATES,                                                                      \
  .operands = MLIRC_VALUES(INDICES("dynamicSizes"), INDICES("symbolOperands")),                    \
  .results = MLIRC_VALUES({"memref", &mc_memref_ranked}),                                          \
  .properties = MLIRC_PROPERTIES(OPTIONAL_ALIGNMENT),                                              \
  .format = "`(` $dynamicSizes `)` (`` `[` $symbolOperands^ `]`)? attr-dict `:` type($memref)",    \
  .verify_contents = verify_allocation

const mlirc_op_def mc_memref_buffer_ops[] = {
    {
        .name = "memref.alloc",
        .summary = "Allocates a buffer on the heap",
        .kind = MLIRC_MEMREF_ALLOC,
        ALLOCATION,
        RESULT_NAMED("alloc"),
    },
    {
        .name = "memref.alloca",
        .summary = "Allocates a buffer on the stack, until the function returns",
        .kind = MLIRC_MEMREF_ALLOCA,
        ALLOCATION,
        RESULT_NAMED("alloca"),
        .verify = verify_has_frame,
    },
    {
        .name = "memref.dealloc",
        .summary = "Frees a buffer that came from `memref.alloc`",
        .kind = MLIRC_MEMREF_DEALLOC,
        .effects = MLIRC_WRITES,
        .operands = MLIRC_VALUES({"memref", &mc_memref_any}),
        .format = "$memref attr-dict `:` type($memref)",
        .interfaces = mc_memref_keeps_no_address,
    },
    {
        .name = "memref.global",
        .summary = "Declares or defines a global buffer",
        .kind = MLIRC_MEMREF_GLOBAL,
        .traits = MLIRC_SYMBOL,
        .properties = MLIRC_PROPERTIES(OPTIONAL_ALIGNMENT, {"sym_name", &mlirc_is_symbol_name_attr},
                                       {"sym_visibility", &mlirc_is_string_attr, MLIRC_OPTIONAL},
                                       {"type", &static_memref_attr},
                                       {"initial_value", &initial_value, MLIRC_OPTIONAL},
                                       {"constant", &mlirc_is_unit_attr, MLIRC_OPTIONAL}),
        .format = "($sym_visibility^)? (`constant` $constant^)? $sym_name `:` "
                  "custom<Initializer>($type, $initial_value) attr-dict",
        .directives = MLIRC_DIRECTIVES({"Initializer", parse_initializer, print_initializer}),
        .verify = verify_global,
    },
    {
        .name = "memref.get_global",
        .summary = "The buffer of a `memref.global`",
        .kind = MLIRC_MEMREF_GET_GLOBAL,
        .effects = MLIRC_NO_EFFECT,
        .results = MLIRC_VALUES({"result", &static_memref}),
        .properties = MLIRC_PROPERTIES({"name", &mlirc_is_flat_symbol_ref_attr}),
        .format = "$name `:` type($result) attr-dict",
        .verify_symbols = verify_global_use,
    },
    {0},
};
