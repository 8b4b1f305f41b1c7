// The descriptors of the builtin types and attributes, and the rules that their instances obey.
#include "bounds.h"
#include "builtin/nodes.h"

// --- Rules for types ---

static const char *verify_integer_type(mlirc_type *type) {
  return mlirc_type_width(type) > MAX_INTEGER_WIDTH ? "an integer has at most 16777215 bits" : NULL;
}

static const char *verify_complex(mlirc_type *type) {
  mlirc_type_kind part = kind_of_type(mlirc_type_element(type));
  if (part != MLIRC_TYPE_INTEGER && part != MLIRC_TYPE_FLOAT)
    return "the parts of a complex number must be integers or floats";
  return NULL;
}

static const char *verify_vector(mlirc_type *type) {
  mlirc_type *element = mlirc_type_element(type);
  if (!type_is_number(element) && !type_node(element)->class->type_def->is_vector_element)
    return "a vector can't hold this type; use an integer, an index, a float or a pointer";
  for (size_t i = 0; i < mlirc_type_rank(type); i++)
    if (!mlirc_type_dimension(type, i))
      return "the sizes of a vector must be positive";
  return NULL;
}

static const char *verify_sizes(mlirc_type *type) {
  for (size_t i = 0; i < mlirc_type_rank(type); i++) {
    int64_t size = mlirc_type_dimension(type, i);
    if (size < 0 && size != MLIRC_DYNAMIC_SIZE)
      return "a size must be dynamic or at least 0";
  }
  return NULL;
}

static bool is_number_or_numbers(const mlirc_type *type) {
  return type_is_number(type) || kind_of_type(type) == MLIRC_TYPE_COMPLEX ||
         kind_of_type(type) == MLIRC_TYPE_VECTOR;
}

static const char *verify_tensor(mlirc_type *type) {
  mlirc_type *element = mlirc_type_element(type);
  mlirc_type_kind kind = kind_of_type(element);
  if (!is_number_or_numbers(element) && kind != MLIRC_TYPE_DIALECT && kind != MLIRC_TYPE_OPAQUE &&
      kind != MLIRC_TYPE_TOKEN)
    return "a tensor can't hold this type; use a number, a vector or a dialect's type";
  return verify_sizes(type);
}

static bool is_memory_space(const mlirc_attr *space) {
  mlirc_attr_kind kind = kind_of_attr(space);
  return kind == MLIRC_ATTR_INTEGER || kind == MLIRC_ATTR_STRING || kind == MLIRC_ATTR_DICTIONARY ||
         kind == MLIRC_ATTR_DIALECT;
}

static size_t layout_rank(const mlirc_attr *layout) {
  if (kind_of_attr(layout) == MLIRC_ATTR_AFFINE_MAP)
    return mlirc_affine_dimension_count(layout);
  return mlirc_strided_layout_rank(layout);
}

static const char *verify_memref(mlirc_type *type) {
  mlirc_type *element = mlirc_type_element(type);
  if (!is_number_or_numbers(element) && !type_node(element)->class->type_def->is_memref_element)
    return "a memref can't hold this type; use a number, a vector or a memref";
  mlirc_attr *space = type_param(type, MEMREF_SPACE).attr;
  if (space && !is_memory_space(space))
    return "a memory space must be an integer, a string, a dictionary or a registered attribute";
  mlirc_attr *layout = type_is_ranked(type) ? type_param(type, MEMREF_LAYOUT).attr : NULL;
  if (layout && kind_of_attr(layout) != MLIRC_ATTR_AFFINE_MAP &&
      kind_of_attr(layout) != MLIRC_ATTR_STRIDED_LAYOUT)
    return "a memref's layout must be an affine map or a strided layout";
  if (layout && layout_rank(layout) != mlirc_type_rank(type))
    return "a memref's layout must have a dimension or stride for each of its sizes";
  return verify_sizes(type);
}

// --- Rules for attributes ---

static const char *verify_integer(mlirc_attr *attr) {
  if (!type_is_integer_or_index(mlirc_attr_type(attr)))
    return "an integer needs an integer or index type";
  return NULL;
}

static const char *verify_float(mlirc_attr *attr) {
  if (kind_of_type(mlirc_attr_type(attr)) != MLIRC_TYPE_FLOAT)
    return "a float needs a float type";
  return NULL;
}

static const char *verify_dense_array(mlirc_attr *attr) {
  mlirc_type *element = mlirc_dense_array_element_type(attr);
  unsigned width = mlirc_type_width(element);
  if (!type_is_number(element) || kind_of_type(element) == MLIRC_TYPE_INDEX)
    return "a dense array holds integers or floats";
  if (width != 1 && width % 8)
    return "the elements of a dense array must be i1 or a whole number of bytes";
  return NULL;
}

static const char *verify_dense_elements(mlirc_attr *attr) {
  mlirc_type *type = mlirc_attr_type(attr);
  int64_t count = mlirc_type_element_count(type);
  if (count < 0)
    return "dense elements need a vector or tensor type with a static shape";
  mlirc_type *element = mlirc_type_element(type);
  if (!type_is_number(element) && kind_of_type(element) != MLIRC_TYPE_COMPLEX)
    return "dense data must be of integers, floats or complex numbers";
  size_t each = mc_element_size(element);
  size_t size = attr_bytes(attr).size;
  if (size != each && (!each || size % each || size / each != (uint64_t)count))
    return "dense data must hold every element, or just one";
  return NULL;
}

// The indices are a table with a row for each value and a column for each dimension.
static const char *verify_sparse_shapes(mlirc_type *type, mlirc_type *indices, mlirc_type *values) {
  size_t rank = mlirc_type_rank(type);
  if (mlirc_type_rank(values) != 1)
    return "sparse values must be a flat list";
  bool has_columns = mlirc_type_rank(indices) == 2
                         ? (uint64_t)mlirc_type_dimension(indices, 1) == rank
                         : mlirc_type_rank(indices) == 1 && rank == 1;
  if (!has_columns)
    return "each sparse index must have a number for each dimension of the type";
  if (mlirc_type_dimension(indices, 0) != mlirc_type_dimension(values, 0))
    return "there must be as many sparse indices as values";
  return NULL;
}

static const char *verify_sparse(mlirc_attr *attr) {
  mlirc_type *type = mlirc_attr_type(attr);
  mlirc_attr *indices = mlirc_sparse_elements_indices(attr);
  const char *fault = verify_sparse_shapes(type, mlirc_attr_type(indices),
                                           mlirc_attr_type(mlirc_sparse_elements_values(attr)));
  if (fault)
    return fault;
  mlirc_string data = attr_bytes(indices);
  size_t rank = mlirc_type_rank(type);
  size_t stored = data.size / sizeof(uint64_t);
  size_t count = stored == 1 ? rank : stored;
  for (size_t i = 0; i < count; i++) {
    uint64_t index;
    mc_load_element(data.data + i % stored * sizeof index, 64, &index);
    if (index >= (uint64_t)mlirc_type_dimension(type, i % rank))
      return "a sparse index is outside the shape of the type";
  }
  return NULL;
}

// --- Descriptors ---

// clang-format off
#define TYPE(name, ...) {name, MLIRC_PARAM_TYPE, __VA_ARGS__}
#define ATTR(name, ...) {name, MLIRC_PARAM_ATTR, __VA_ARGS__}
#define NUMBER(name, ...) {name, MLIRC_PARAM_SIGNED, __VA_ARGS__}
// clang-format on
#define ELEMENT TYPE("elementType", MLIRC_ONE)
#define SHAPE NUMBER("shape", MLIRC_VARIADIC)
#define SPACE ATTR("memorySpace", MLIRC_OPTIONAL)
#define ITS_TYPE TYPE("type", MLIRC_ONE)
#define AFFINE_INPUTS NUMBER("numDims", MLIRC_ONE), NUMBER("numSymbols", MLIRC_ONE)
#define PARAMS(...) .params = MLIRC_PARAMS(__VA_ARGS__)
#define ROW(kind, mnemonic, summary, ...)                                                          \
  [(kind) - 1] = {"builtin." mnemonic, summary, kind, __VA_ARGS__}

const mlirc_type_def mc_builtin_type_defs[] = {
    ROW(MLIRC_TYPE_INTEGER, "integer", "An integer of any width",
        PARAMS(NUMBER("width", MLIRC_ONE), NUMBER("signedness", MLIRC_ONE)),
        .verify = verify_integer_type),
    ROW(MLIRC_TYPE_INDEX, "index", "An integer as wide as the target's sizes", NULL),
    ROW(MLIRC_TYPE_FLOAT, "float", "A floating-point number", PARAMS(NUMBER("format", MLIRC_ONE))),
    ROW(MLIRC_TYPE_NONE, "none", "The type of no value", NULL),
    ROW(MLIRC_TYPE_TOKEN, "token", "A value that only ties ops together", NULL),
    ROW(MLIRC_TYPE_FUNCTION, "function", "Inputs and results",
        PARAMS(NUMBER("numInputs", MLIRC_ONE), TYPE("types", MLIRC_VARIADIC))),
    ROW(MLIRC_TYPE_VECTOR, "vector", "A SIMD value", PARAMS(ELEMENT, SHAPE),
        .verify = verify_vector),
    ROW(MLIRC_TYPE_TENSOR, "tensor", "An array value of known rank",
        PARAMS(ELEMENT, ATTR("encoding", MLIRC_OPTIONAL), SHAPE), .verify = verify_tensor),
    ROW(MLIRC_TYPE_UNRANKED_TENSOR, "unranked_tensor", "An array value of unknown rank",
        PARAMS(ELEMENT), .verify = verify_tensor),
    ROW(MLIRC_TYPE_MEMREF, "memref", "A buffer of known rank",
        PARAMS(ELEMENT, SPACE, ATTR("layout", MLIRC_OPTIONAL), SHAPE), .verify = verify_memref,
        .is_memref_element = true),
    ROW(MLIRC_TYPE_UNRANKED_MEMREF, "unranked_memref", "A buffer of unknown rank",
        PARAMS(ELEMENT, SPACE), .verify = verify_memref, .is_memref_element = true),
    ROW(MLIRC_TYPE_COMPLEX, "complex", "A complex number", PARAMS(ELEMENT),
        .verify = verify_complex),
    ROW(MLIRC_TYPE_TUPLE, "tuple", "A fixed list of types", PARAMS(TYPE("types", MLIRC_VARIADIC)),
        .alias = "tuple"),
    ROW(MLIRC_TYPE_OPAQUE, "opaque", "A type of an unregistered dialect",
        PARAMS(ATTR("dialectNamespace", MLIRC_ONE), ATTR("typeData", MLIRC_ONE))),
    {0},
};

const mlirc_attr_def mc_builtin_attr_defs[] = {
    ROW(MLIRC_ATTR_UNIT, "unit", "A flag, which only is present or not", NULL),
    ROW(MLIRC_ATTR_INTEGER, "integer", "An integer", PARAMS(ITS_TYPE), .verify = verify_integer),
    ROW(MLIRC_ATTR_FLOAT, "float", "A float", PARAMS(ITS_TYPE), .verify = verify_float),
    ROW(MLIRC_ATTR_STRING, "string", "Bytes", PARAMS(TYPE("type", MLIRC_VARIADIC))),
    ROW(MLIRC_ATTR_TYPE, "type", "A type", PARAMS(TYPE("value", MLIRC_ONE))),
    ROW(MLIRC_ATTR_ARRAY, "array", "A list of attributes", PARAMS(ATTR("value", MLIRC_VARIADIC))),
    ROW(MLIRC_ATTR_DICTIONARY, "dictionary", "Attributes by name",
        PARAMS(ATTR("value", MLIRC_VARIADIC))),
    ROW(MLIRC_ATTR_SYMBOL_REF, "symbol_ref", "A reference to a symbol",
        PARAMS(ATTR("path", MLIRC_VARIADIC))),
    ROW(MLIRC_ATTR_DENSE_ARRAY, "dense_array", "A flat list of numbers", PARAMS(ELEMENT),
        .verify = verify_dense_array),
    ROW(MLIRC_ATTR_DENSE_ELEMENTS, "dense_int_or_fp_elements", "The numbers of a vector or tensor",
        PARAMS(ITS_TYPE), .verify = verify_dense_elements),
    ROW(MLIRC_ATTR_DENSE_STRINGS, "dense_string_elements", "The strings of a tensor",
        PARAMS(ITS_TYPE, ATTR("value", MLIRC_VARIADIC))),
    ROW(MLIRC_ATTR_DENSE_RESOURCE, "dense_resource_elements", "Elements kept in a named blob",
        PARAMS(ITS_TYPE, ATTR("name", MLIRC_ONE), ATTR("blob", MLIRC_OPTIONAL))),
    ROW(MLIRC_ATTR_SPARSE_ELEMENTS, "sparse_elements", "Elements that are mostly zero",
        PARAMS(ITS_TYPE, ATTR("indices", MLIRC_ONE), ATTR("values", MLIRC_ONE)),
        .verify = verify_sparse),
    ROW(MLIRC_ATTR_AFFINE_EXPR, "affine_expr", "A part of an affine map or integer set",
        PARAMS(NUMBER("kind", MLIRC_ONE), NUMBER("value", MLIRC_ONE), ATTR("lhs", MLIRC_OPTIONAL),
               ATTR("rhs", MLIRC_OPTIONAL), NUMBER("isSymbolic", MLIRC_ONE),
               NUMBER("divisor", MLIRC_ONE)),
        .verify = mc_verify_affine_expr),
    ROW(MLIRC_ATTR_AFFINE_MAP, "affine_map", "Affine functions of dimensions and symbols",
        PARAMS(AFFINE_INPUTS, ATTR("results", MLIRC_VARIADIC)), .alias = "map",
        .verify = mc_verify_affine_inputs),
    ROW(MLIRC_ATTR_INTEGER_SET, "integer_set", "Affine constraints on dimensions and symbols",
        PARAMS(AFFINE_INPUTS, ATTR("constraints", MLIRC_VARIADIC)), .alias = "set",
        .verify = mc_verify_affine_inputs),
    ROW(MLIRC_ATTR_STRIDED_LAYOUT, "strided_layout", "A memref's offset and strides",
        PARAMS(NUMBER("offset", MLIRC_ONE), NUMBER("strides", MLIRC_VARIADIC))),
    ROW(MLIRC_ATTR_DISTINCT, "distinct", "An attribute that equals no other",
        PARAMS(ATTR("referencedAttr", MLIRC_ONE), NUMBER("series", MLIRC_ONE),
               NUMBER("id", MLIRC_ONE)),
        .alias = "distinct"),
    ROW(MLIRC_ATTR_OPAQUE, "opaque", "An attribute of an unregistered dialect",
        PARAMS(TYPE("type", MLIRC_OPTIONAL), ATTR("dialectNamespace", MLIRC_ONE))),
    ROW(MLIRC_LOC_UNKNOWN, "unknown_loc", "No location", .alias = "loc"),
    ROW(MLIRC_LOC_FILE, "file_line_range", "A place or range in a file",
        PARAMS(ATTR("filename", MLIRC_ONE)), .alias = "loc"),
    ROW(MLIRC_LOC_NAME, "name_loc", "A named location",
        PARAMS(ATTR("name", MLIRC_ONE), ATTR("childLoc", MLIRC_ONE)), .alias = "loc",
        .verify = mc_verify_location),
    ROW(MLIRC_LOC_CALL_SITE, "call_site_loc", "A location in an inlined call",
        PARAMS(ATTR("callee", MLIRC_ONE), ATTR("caller", MLIRC_ONE)), .alias = "loc",
        .verify = mc_verify_location),
    ROW(MLIRC_LOC_FUSED, "fused_loc", "Several locations as one",
        PARAMS(ATTR("metadata", MLIRC_OPTIONAL), ATTR("locations", MLIRC_VARIADIC)), .alias = "loc",
        .verify = mc_verify_location),
    {0},
};

bool mc_builtin_wants_alias(const node *self) {
  enum { LONGEST_INLINE_TUPLE = 16 };
  if (self->class->type_def)
    return self->count > LONGEST_INLINE_TUPLE;
  return self->kind != MLIRC_ATTR_DISTINCT || kind_of_attr(self->params[0].attr) != MLIRC_ATTR_UNIT;
}
