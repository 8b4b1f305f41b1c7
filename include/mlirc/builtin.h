// The builtin types, attributes and locations.
//
// A constructor returns NULL only when out of memory, given a NULL type or attribute that it
// needs, or given a number that doesn't fit its type, which it reports. An accessor must be given
// the kind that it names.
#ifndef MLIRC_BUILTIN_H
#define MLIRC_BUILTIN_H

#include <mlirc/context.h>

MLIRC_BEGIN_DECLS

// --- Types ---

typedef enum mlirc_type_kind {
  MLIRC_TYPE_DIALECT, // not builtin
  MLIRC_TYPE_INTEGER,
  MLIRC_TYPE_INDEX,
  MLIRC_TYPE_FLOAT,
  MLIRC_TYPE_NONE,
  MLIRC_TYPE_TOKEN,
  MLIRC_TYPE_FUNCTION,
  MLIRC_TYPE_VECTOR,
  MLIRC_TYPE_TENSOR,
  MLIRC_TYPE_UNRANKED_TENSOR,
  MLIRC_TYPE_MEMREF,
  MLIRC_TYPE_UNRANKED_MEMREF,
  MLIRC_TYPE_COMPLEX,
  MLIRC_TYPE_TUPLE,
  MLIRC_TYPE_OPAQUE, // of an unregistered dialect
} mlirc_type_kind;

typedef enum mlirc_signedness { MLIRC_SIGNLESS, MLIRC_SIGNED, MLIRC_UNSIGNED } mlirc_signedness;

typedef enum mlirc_float_format {
  MLIRC_F16,
  MLIRC_BF16,
  MLIRC_F32,
  MLIRC_F64,
  MLIRC_F80,
  MLIRC_F128,
  MLIRC_TF32,
  MLIRC_F8E5M2,
  MLIRC_F8E4M3,
  MLIRC_F8E4M3FN,
  MLIRC_F8E5M2FNUZ,
  MLIRC_F8E4M3FNUZ,
  MLIRC_F8E4M3B11FNUZ,
  MLIRC_F8E3M4,
  MLIRC_F8E8M0FNU,
  MLIRC_F6E2M3FN,
  MLIRC_F6E3M2FN,
  MLIRC_F4E2M1FN,
} mlirc_float_format;

#define MLIRC_DYNAMIC_SIZE INT64_MIN

MLIRC_API mlirc_type_kind mlirc_type_kind_of(const mlirc_type *type);

MLIRC_API mlirc_type *mlirc_integer_type(mlirc_context *ctx, unsigned width); // signless
MLIRC_API mlirc_type *mlirc_integer_type_with_sign(mlirc_context *ctx, unsigned width,
                                                   mlirc_signedness signedness);
MLIRC_API mlirc_signedness mlirc_integer_type_signedness(const mlirc_type *type);

// Whether any type is a signless integer of this width, or of any width if that is 0.
MLIRC_API bool mlirc_type_is_integer(const mlirc_type *type, unsigned width);

MLIRC_API mlirc_type *mlirc_float_type(mlirc_context *ctx, mlirc_float_format format);
MLIRC_API mlirc_float_format mlirc_float_type_format(const mlirc_type *type);

// The bits in an integer or a float, 64 for an index, and 0 for any other type.
MLIRC_API unsigned mlirc_type_width(const mlirc_type *type);

MLIRC_API mlirc_type *mlirc_index_type(mlirc_context *ctx);
MLIRC_API mlirc_type *mlirc_none_type(mlirc_context *ctx);
MLIRC_API mlirc_type *mlirc_token_type(mlirc_context *ctx);

MLIRC_API mlirc_type *mlirc_function_type(mlirc_context *ctx, mlirc_type *const *inputs,
                                          size_t input_count, mlirc_type *const *results,
                                          size_t result_count);
MLIRC_API size_t mlirc_function_type_input_count(const mlirc_type *type);
MLIRC_API mlirc_type *mlirc_function_type_input(const mlirc_type *type, size_t index);
MLIRC_API size_t mlirc_function_type_result_count(const mlirc_type *type);
MLIRC_API mlirc_type *mlirc_function_type_result(const mlirc_type *type, size_t index);

// A vector of one dimension, and a vector or tensor of any rank.
MLIRC_API mlirc_type *mlirc_vector_type(mlirc_type *element, int64_t length, bool scalable);
MLIRC_API mlirc_type *mlirc_vector_type_with_shape(mlirc_type *element, const int64_t *shape,
                                                   const bool *scalable, size_t rank);
MLIRC_API mlirc_type *mlirc_tensor_type(mlirc_type *element, const int64_t *shape, size_t rank);
MLIRC_API mlirc_type *mlirc_unranked_tensor_type(mlirc_type *element);

MLIRC_API mlirc_type *mlirc_complex_type(mlirc_type *part);

MLIRC_API mlirc_type *mlirc_tuple_type(mlirc_context *ctx, mlirc_type *const *members,
                                       size_t count);
MLIRC_API size_t mlirc_tuple_type_count(const mlirc_type *type);
MLIRC_API mlirc_type *mlirc_tuple_type_member(const mlirc_type *type, size_t index);

// For vectors, tensors and memrefs. A complex type has an element too.
MLIRC_API mlirc_type *mlirc_type_element(const mlirc_type *type);
MLIRC_API size_t mlirc_type_rank(const mlirc_type *type);
MLIRC_API int64_t mlirc_type_dimension(const mlirc_type *type, size_t index);
MLIRC_API bool mlirc_type_is_scalable(const mlirc_type *type, size_t index);

// A vector, tensor or memref that differs from `type` only in its element. For any other type, the
// element itself.
MLIRC_API mlirc_type *mlirc_type_with_element(mlirc_type *type, mlirc_type *element);

// The product of the dimensions, or -1 if one is dynamic or the product overflows.
MLIRC_API int64_t mlirc_type_element_count(const mlirc_type *type);

// --- Memrefs ---
//
// A size, a stride or an offset may be MLIRC_DYNAMIC_SIZE. Strides and offsets count elements.

// The layout is a strided layout or an affine map, or NULL for rows that lie one after another. A
// NULL memory space is the default one. An identity map and the space 0 are stored as NULL.
MLIRC_API mlirc_type *mlirc_memref_type(mlirc_type *element, const int64_t *shape, size_t rank,
                                        mlirc_attr *layout, mlirc_attr *space);
MLIRC_API mlirc_type *mlirc_unranked_memref_type(mlirc_type *element, mlirc_attr *space);

// Whether any type is a memref, ranked or not. The next two take either.
MLIRC_API bool mlirc_type_is_memref(const mlirc_type *type);
MLIRC_API mlirc_attr *mlirc_memref_type_layout(const mlirc_type *type);
MLIRC_API mlirc_attr *mlirc_memref_type_space(const mlirc_type *type);

// The strides and offset of a memref as a strided layout, however its layout is written. NULL, with
// no diagnostic, if it is unranked or its layout has no strides, as with `d0 mod 4`.
MLIRC_API mlirc_attr *mlirc_memref_type_strides(const mlirc_type *type);

// `strided<[4, 1], offset: 2>`
MLIRC_API mlirc_attr *mlirc_strided_layout_attr(mlirc_context *ctx, int64_t offset,
                                                const int64_t *strides, size_t rank);
MLIRC_API int64_t mlirc_strided_layout_offset(const mlirc_attr *layout);
MLIRC_API size_t mlirc_strided_layout_rank(const mlirc_attr *layout);
MLIRC_API int64_t mlirc_strided_layout_stride(const mlirc_attr *layout, size_t index);

// Arithmetic on sizes, strides and offsets. The result is dynamic if it is unknown or overflows.
MLIRC_API int64_t mlirc_size_sum(int64_t left, int64_t right);
MLIRC_API int64_t mlirc_size_product(int64_t left, int64_t right);

// --- Attributes ---

typedef enum mlirc_attr_kind {
  MLIRC_ATTR_DIALECT, // not builtin
  MLIRC_ATTR_UNIT,
  MLIRC_ATTR_INTEGER, // `true` and `false` are integers of type i1
  MLIRC_ATTR_FLOAT,
  MLIRC_ATTR_STRING,
  MLIRC_ATTR_TYPE,
  MLIRC_ATTR_ARRAY,
  MLIRC_ATTR_DICTIONARY,
  MLIRC_ATTR_SYMBOL_REF,
  MLIRC_ATTR_DENSE_ARRAY,
  MLIRC_ATTR_DENSE_ELEMENTS,
  MLIRC_ATTR_DENSE_STRINGS,
  MLIRC_ATTR_DENSE_RESOURCE,
  MLIRC_ATTR_SPARSE_ELEMENTS,
  MLIRC_ATTR_AFFINE_EXPR, // only within a map or a set
  MLIRC_ATTR_AFFINE_MAP,
  MLIRC_ATTR_INTEGER_SET,
  MLIRC_ATTR_STRIDED_LAYOUT,
  MLIRC_ATTR_DISTINCT,
  MLIRC_ATTR_OPAQUE, // of an unregistered dialect
  MLIRC_LOC_UNKNOWN,
  MLIRC_LOC_FILE,
  MLIRC_LOC_NAME,
  MLIRC_LOC_CALL_SITE,
  MLIRC_LOC_FUSED,
} mlirc_attr_kind;

MLIRC_API mlirc_attr_kind mlirc_attr_kind_of(const mlirc_attr *attr);

// The type of a number, a typed string or an elements attribute; NULL for any other attribute.
MLIRC_API mlirc_type *mlirc_attr_type(const mlirc_attr *attr);

MLIRC_API mlirc_attr *mlirc_unit_attr(mlirc_context *ctx);
MLIRC_API mlirc_attr *mlirc_bool_attr(mlirc_context *ctx, bool value);

// The type is an integer or index. A signless type takes a value that fits as signed or as
// unsigned, so an i8 takes -128 to 255. <mlirc/arithmetic.h> truncates.
MLIRC_API mlirc_attr *mlirc_integer_attr(mlirc_type *type, int64_t value);

// The low 64 bits, extended from the type's width with its sign bit or with zeros.
MLIRC_API int64_t mlirc_integer_attr_signed(const mlirc_attr *attr);
MLIRC_API uint64_t mlirc_integer_attr_unsigned(const mlirc_attr *attr);

// The value is rounded to the nearest that the type, or a double, can hold. A value that
// overflows the type doesn't fit, nor does an infinity or a NaN that the type lacks.
MLIRC_API mlirc_attr *mlirc_float_attr(mlirc_type *type, double value);
MLIRC_API double mlirc_float_attr_value(const mlirc_attr *attr);

// An integer or float by its bits: (width + 63) / 64 words, the least significant first. The bits
// above the width are zeros or, for a negative integer, may all be ones.
MLIRC_API mlirc_attr *mlirc_number_attr(mlirc_type *type, const uint64_t *words);
MLIRC_API const uint64_t *mlirc_number_attr_words(const mlirc_attr *attr);

// The value's bytes are followed by a NUL, so `data` is also a C string.
MLIRC_API mlirc_attr *mlirc_string_attr(mlirc_context *ctx, mlirc_string value);
MLIRC_API mlirc_string mlirc_string_attr_value(const mlirc_attr *attr);

MLIRC_API mlirc_attr *mlirc_type_attr(mlirc_type *type);
MLIRC_API mlirc_type *mlirc_type_attr_value(const mlirc_attr *attr);

// The count of a NULL array is 0.
MLIRC_API mlirc_attr *mlirc_array_attr(mlirc_context *ctx, mlirc_attr *const *elements,
                                       size_t count);
MLIRC_API size_t mlirc_array_count(const mlirc_attr *array);
MLIRC_API mlirc_attr *mlirc_array_element(const mlirc_attr *array, size_t index);

typedef struct mlirc_named_attr {
  mlirc_attr *name; // a string attribute
  mlirc_attr *value;
} mlirc_named_attr;

// Entries are kept sorted by name. Of two with one name, the later stays. A NULL dictionary reads
// as an empty one, and an absent name as NULL.
MLIRC_API mlirc_attr *mlirc_dictionary_attr(mlirc_context *ctx, const mlirc_named_attr *entries,
                                            size_t count);
MLIRC_API size_t mlirc_dictionary_count(const mlirc_attr *dictionary);
MLIRC_API mlirc_named_attr mlirc_dictionary_entry(const mlirc_attr *dictionary, size_t index);
MLIRC_API mlirc_attr *mlirc_dictionary_find(const mlirc_attr *dictionary, const char *name);

// The dictionary with `name` set to `value`, or without `name` if that is NULL.
MLIRC_API mlirc_attr *mlirc_dictionary_with(mlirc_context *ctx, mlirc_attr *dictionary,
                                            const char *name, mlirc_attr *value);

// `@a::@b` is a path of two names, each a string attribute. A flat reference has one.
MLIRC_API mlirc_attr *mlirc_symbol_ref_attr(mlirc_attr *const *path, size_t count);
MLIRC_API size_t mlirc_symbol_ref_count(const mlirc_attr *attr);
MLIRC_API mlirc_attr *mlirc_symbol_ref_name(const mlirc_attr *attr, size_t index);

// Dense arrays and dense elements hold raw data: each element takes (width + 7) / 8 little-endian
// bytes, so an i1 takes one, and a complex number is its two parts. The spare bits of a last byte
// are zeros or, for a negative integer, may all be ones.

// `array<i32: 1, 2>`. The count of a NULL array is 0.
MLIRC_API mlirc_attr *mlirc_dense_array_attr(mlirc_type *element, const void *data, size_t count);
MLIRC_API mlirc_type *mlirc_dense_array_element_type(const mlirc_attr *array);
MLIRC_API size_t mlirc_dense_array_count(const mlirc_attr *array);
MLIRC_API int64_t mlirc_dense_array_integer(const mlirc_attr *array, size_t index);

// `dense<[1, 2]> : vector<2xi32>`. The data is every element, or one that stands for them all.
// Equal elements are stored once, as such a splat.
MLIRC_API mlirc_attr *mlirc_dense_elements_attr(mlirc_type *shaped, const void *data, size_t size);

// The same from integer or float attributes of the element type.
MLIRC_API mlirc_attr *mlirc_dense_elements_of(mlirc_type *shaped, mlirc_attr *const *numbers,
                                              size_t count);

MLIRC_API bool mlirc_dense_elements_is_splat(const mlirc_attr *attr);
MLIRC_API mlirc_string mlirc_dense_elements_data(const mlirc_attr *attr);

// An element, as an integer or float attribute, or an array of two for a complex number.
MLIRC_API mlirc_attr *mlirc_dense_elements_get(const mlirc_attr *attr, size_t index);

// The raw data of `dense_resource<name>`. Its `data` is NULL if the file did not hold the blob.
MLIRC_API mlirc_string mlirc_dense_resource_data(const mlirc_attr *attr);

// `sparse<indices, values>`: both are dense elements.
MLIRC_API mlirc_attr *mlirc_sparse_elements_indices(const mlirc_attr *attr);
MLIRC_API mlirc_attr *mlirc_sparse_elements_values(const mlirc_attr *attr);

// A new attribute that equals no other. A NULL `referenced` is the unit attribute.
MLIRC_API mlirc_attr *mlirc_distinct_attr(mlirc_context *ctx, mlirc_attr *referenced);
MLIRC_API mlirc_attr *mlirc_distinct_attr_referenced(const mlirc_attr *attr);

// --- Locations ---

MLIRC_API bool mlirc_attr_is_location(const mlirc_attr *attr);

MLIRC_API mlirc_attr *mlirc_unknown_location(mlirc_context *ctx);

// `file` is a string attribute. For a range, the accessors give its start.
MLIRC_API mlirc_attr *mlirc_file_location(mlirc_attr *file, unsigned line, unsigned column);
MLIRC_API mlirc_attr *mlirc_file_location_file(const mlirc_attr *location);
MLIRC_API unsigned mlirc_file_location_line(const mlirc_attr *location);
MLIRC_API unsigned mlirc_file_location_column(const mlirc_attr *location);

// A NULL child is the unknown location.
MLIRC_API mlirc_attr *mlirc_name_location(mlirc_attr *name, mlirc_attr *child);
MLIRC_API mlirc_attr *mlirc_name_location_name(const mlirc_attr *location);

MLIRC_API mlirc_attr *mlirc_call_site_location(mlirc_attr *callee, mlirc_attr *caller);

// Simplifies as MLIR does, so the result need not be a fused location. `metadata` may be NULL.
MLIRC_API mlirc_attr *mlirc_fused_location(mlirc_context *ctx, mlirc_attr *const *locations,
                                           size_t count, mlirc_attr *metadata);
MLIRC_API mlirc_attr *mlirc_fused_location_metadata(const mlirc_attr *location);

// The locations in one: a name's child, a call site's callee and then caller, or the fused ones.
MLIRC_API size_t mlirc_location_child_count(const mlirc_attr *location);
MLIRC_API mlirc_attr *mlirc_location_child(const mlirc_attr *location, size_t index);

// The first file location that is `location` or is in it, or NULL.
MLIRC_API mlirc_attr *mlirc_location_find_file(mlirc_attr *location);

MLIRC_END_DECLS

#endif
