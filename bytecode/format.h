// The constants of MLIR's bytecode, and the layouts that the reader and the writer both derive from
// descriptors.
#ifndef MLIRC_BYTECODE_FORMAT_H
#define MLIRC_BYTECODE_FORMAT_H

#include "builtin/nodes.h"
#include "state.h"

// In a file whose producer begins with this, a text may name entry 7 of the attributes as `#a7`,
// and `distinct[7]` is that entry too. MLIR numbers the distinct attributes of each text afresh.
#define OUR_PRODUCER "mlir-c"
#define ENTRY_ALIAS "#a"

// What each version of the container brought.
enum {
  HAS_DIALECT_VERSIONS = 1,
  HAS_NESTED_SECTIONS = 2,
  HAS_USE_ORDERS = 3,
  HAS_OPTIONAL_ARGUMENT_LOCATIONS = 4,
  HAS_OP_NAME_COUNT = 4,
  HAS_PROPERTIES = 5,
  HAS_PACKED_SEGMENT_SIZES = 6,
  LATEST_VERSION = 6,
};

typedef enum section_id {
  SECTION_STRINGS,
  SECTION_DIALECTS,
  SECTION_NODES,
  SECTION_NODE_SIZES,
  SECTION_OPS,
  SECTION_RESOURCES,
  SECTION_RESOURCE_SIZES,
  SECTION_DIALECT_VERSION,
  SECTION_PROPERTIES,
  SECTION_COUNT,
} section_id;

enum { SECTION_IS_ALIGNED = 0x80, PADDING_BYTE = 0xCB };

enum {
  OP_HAS_ATTRIBUTES = 1 << 0,
  OP_HAS_RESULTS = 1 << 1,
  OP_HAS_OPERANDS = 1 << 2,
  OP_HAS_SUCCESSORS = 1 << 3,
  OP_HAS_REGIONS = 1 << 4,
  OP_HAS_USE_ORDERS = 1 << 5,
  OP_HAS_PROPERTIES = 1 << 6,
  OP_HAS_UNKNOWN_PART = 1 << 7,
};

typedef enum resource_kind { RESOURCE_IS_BLOB, RESOURCE_IS_BOOL, RESOURCE_IS_STRING } resource_kind;

typedef enum attr_code {
  CODE_ARRAY,
  CODE_DICTIONARY,
  CODE_STRING,
  CODE_TYPED_STRING,
  CODE_FLAT_SYMBOL_REF,
  CODE_SYMBOL_REF,
  CODE_TYPE,
  CODE_UNIT,
  CODE_INTEGER,
  CODE_FLOAT,
  CODE_CALL_SITE,
  CODE_FILE_PLACE,
  CODE_FUSED,
  CODE_FUSED_WITH_METADATA,
  CODE_NAME_LOCATION,
  CODE_UNKNOWN_LOCATION,
  CODE_DENSE_RESOURCE,
  CODE_DENSE_ARRAY,
  CODE_DENSE_ELEMENTS,
  CODE_DENSE_STRINGS,
  CODE_SPARSE_ELEMENTS,
  CODE_DISTINCT,
  CODE_FILE_RANGE,
} attr_code;

typedef enum type_code {
  CODE_INTEGER_TYPE,
  CODE_INDEX,
  CODE_FUNCTION,
  CODE_FIRST_FLOAT, // one for each of mc_coded_floats
  CODE_COMPLEX = 9,
  CODE_MEMREF,
  CODE_MEMREF_WITH_SPACE,
  CODE_NONE,
  CODE_TENSOR,
  CODE_TENSOR_WITH_ENCODING,
  CODE_TUPLE,
  CODE_UNRANKED_MEMREF,
  CODE_UNRANKED_MEMREF_WITH_SPACE,
  CODE_UNRANKED_TENSOR,
  CODE_VECTOR,
  CODE_SCALABLE_VECTOR,
} type_code;

extern const mlirc_float_format mc_coded_floats[CODE_COMPLEX - CODE_FIRST_FLOAT];

// Where number `index` of a file range with `count` of them lies in a location's data.
static inline size_t file_number_position(size_t index, size_t count) {
  return count == FILE_NUMBER_COUNT && index >= FILE_END_COLUMN
             ? FILE_END_COLUMN + FILE_END_LINE - index
             : index;
}

// --- A dialect's attributes ---

typedef enum field_form {
  FIELD_NUMBER,
  FIELD_OPTIONAL_NUMBER,
  FIELD_BOOL,
  FIELD_STRING,
  FIELD_ATTR,
  FIELD_OPTIONAL_ATTR,
  FIELD_ATTR_LIST,
  FIELD_NUMBER_LIST,
} field_form;

typedef struct attr_field {
  uint8_t param;
  uint8_t form;
} attr_field;

// An mlirc_attr_encoding, matched with its descriptor.
typedef struct attr_layout {
  node_class *class;
  size_t code;
  size_t field_count; // 0 for one that is always text
  attr_field fields[MOST_PARAMS];
  uint64_t encoded_params; // a bit for each
  uint64_t mlir_params;    // those, and the ones that only MLIR's text has
  uint64_t string_params;  // those of its text that may be a string in place of a distinct id
} attr_layout;

typedef VEC(attr_layout) layout_vec;

// Adds a layout for each of the dialect's encodings, in order. Reports a faulty one and fails.
bool mc_add_attr_layouts(mlirc_context *ctx, const mlirc_dialect_def *dialect, layout_vec *layouts);

// --- Properties ---

// An op's properties are stored group by group, and by name within each.
typedef enum property_group {
  STORED_AS_ATTR,
  STORED_AS_NUMBER,
  STORED_AS_SIZES,
  STORED_WITH_ATTRIBUTES,
} property_group;

static inline property_group group_of_property(const op_class *class, int index, uint64_t version) {
  const mlirc_property_def *def = class->properties[index].def;
  if (index == class->segment_sizes && version >= HAS_PACKED_SEGMENT_SIZES)
    return STORED_AS_SIZES;
  if (def->is_extension)
    return STORED_WITH_ATTRIBUTES;
  return def->is_stored_as_number ? STORED_AS_NUMBER : STORED_AS_ATTR;
}

#endif
