// The constraints on builtin types and attributes that most dialects need.
#include "builtin/nodes.h"

#define INTEGER_CONSTRAINT(width)                                                                  \
  static bool is_i##width(mlirc_type *type) { return mlirc_type_is_integer(type, width); }         \
  static mlirc_type *build_i##width(mlirc_context *ctx) { return mlirc_integer_type(ctx, width); } \
  const mlirc_type_constraint mlirc_is_i##width = {"i" #width, is_i##width, build_i##width}

INTEGER_CONSTRAINT(1);
INTEGER_CONSTRAINT(8);
INTEGER_CONSTRAINT(32);
INTEGER_CONSTRAINT(64);

static bool is_signless_integer(mlirc_type *type) { return mlirc_type_is_integer(type, 0); }
static bool is_token(mlirc_type *type) { return kind_of_type(type) == MLIRC_TYPE_TOKEN; }

const mlirc_type_constraint mlirc_is_signless_integer = {"a signless integer", is_signless_integer};
const mlirc_type_constraint mlirc_is_token = {"a token", is_token, mlirc_token_type};

#define KIND_CONSTRAINT(name, kind, description)                                                   \
  static bool is_##name(mlirc_attr *attr) { return kind_of_attr(attr) == (kind); }                 \
  const mlirc_attr_constraint mlirc_is_##name##_attr = {description, .accepts = is_##name}

KIND_CONSTRAINT(unit, MLIRC_ATTR_UNIT, "the unit attribute");
KIND_CONSTRAINT(integer, MLIRC_ATTR_INTEGER, "an integer");
KIND_CONSTRAINT(string, MLIRC_ATTR_STRING, "a string");
KIND_CONSTRAINT(type, MLIRC_ATTR_TYPE, "a type");
KIND_CONSTRAINT(array, MLIRC_ATTR_ARRAY, "an array");
KIND_CONSTRAINT(dictionary, MLIRC_ATTR_DICTIONARY, "a dictionary");
KIND_CONSTRAINT(symbol_ref, MLIRC_ATTR_SYMBOL_REF, "a symbol reference");

static bool is_bool(mlirc_attr *attr) { return is_integer(attr) && is_i1(mlirc_attr_type(attr)); }

static bool is_flat_symbol_ref(mlirc_attr *attr) {
  return is_symbol_ref(attr) && mlirc_symbol_ref_count(attr) == 1;
}

static bool is_dense_array_of(mlirc_attr *attr, unsigned width) {
  return kind_of_attr(attr) == MLIRC_ATTR_DENSE_ARRAY &&
         mlirc_type_is_integer(mlirc_dense_array_element_type(attr), width);
}

static bool is_i32_array(mlirc_attr *attr) { return is_dense_array_of(attr, 32); }
static bool is_i64_array(mlirc_attr *attr) { return is_dense_array_of(attr, 64); }

const mlirc_attr_constraint mlirc_is_bool_attr = {"true or false", .accepts = is_bool};
const mlirc_attr_constraint mlirc_is_i32_attr = {"an i32", .integer_width = 32};
const mlirc_attr_constraint mlirc_is_i64_attr = {"an i64", .integer_width = 64};
const mlirc_attr_constraint mlirc_is_flat_symbol_ref_attr = {"a symbol reference of one name",
                                                             .accepts = is_flat_symbol_ref};
const mlirc_attr_constraint mlirc_is_symbol_name_attr = {"a string", .accepts = is_string};
const mlirc_attr_constraint mlirc_is_i32_array_attr = {"an array<i32>", .accepts = is_i32_array};
const mlirc_attr_constraint mlirc_is_i64_array_attr = {"an array<i64>", .accepts = is_i64_array};
