// Predicates on types, and the constraints that ops state with them.
#include "types/types.h"

#include "map.h"
#include "vec.h"

mlirc_type *mc_llvm_scalar_type(mlirc_type *type) {
  return mlirc_type_kind_of(type) == MLIRC_TYPE_VECTOR ? mlirc_type_element(type) : type;
}

// --- Compatibility ---

typedef struct type_walk {
  mlirc_context *ctx;
  mlirc_type *root;
  type_vec pending;
  pointer_map seen;
} type_walk;

static bool is_plain(mlirc_type *type);
static bool walk_type(mlirc_type *type);

// As constraints, their answers are remembered, so a wide struct is not walked again at each use.
enum { PLAIN, COMPATIBLE };
static const mlirc_type_constraint remembered[] = {
    [PLAIN] = {"an LLVM type with no named struct in it", is_plain},
    [COMPATIBLE] = {"an LLVM type", walk_type},
};

static bool has_parts(const mlirc_type *type) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  return kind == MLIRC_LLVM_TYPE_ARRAY || kind == MLIRC_LLVM_TYPE_STRUCT ||
         kind == MLIRC_LLVM_TYPE_FUNCTION || kind == MLIRC_LLVM_TYPE_TARGET;
}

static bool is_llvm_scalar_or_vector(mlirc_type *type) {
  return !mc_llvm_type_is(type, MLIRC_LLVM_TYPE_FOREIGN) &&
         !mc_llvm_type_is(mc_llvm_scalar_type(type), MLIRC_LLVM_TYPE_FOREIGN);
}

static bool is_named(const mlirc_type *type) {
  return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_STRUCT) && mlirc_llvm_struct_name(type);
}

typedef bool (*part_test)(type_walk *walk, mlirc_type *part);

static bool all_parts(part_test test, type_walk *walk, mlirc_type *type) {
  if (mlirc_type_body(type))
    return test(walk, mlirc_type_body(type));
  const mlirc_param_def *def = mlirc_type_def_of(type)->params;
  const mlirc_param *params = mlirc_type_params(type);
  for (size_t i = 0, count = mlirc_type_param_count(type); i < count; i++) {
    if (def->kind == MLIRC_PARAM_TYPE && !test(walk, params[i].type))
      return false;
    def += def->arity != MLIRC_VARIADIC;
  }
  return true;
}

// Whether LLVM has this layer of a type. Queues the type if there are more to see. With no `walk`,
// there must be none.
static bool visit(type_walk *walk, mlirc_type *type) {
  if (!has_parts(type))
    return is_llvm_scalar_or_vector(type);
  if (mlirc_type_satisfies(type, &remembered[PLAIN]))
    return true;
  if (walk && mc_map_add(walk->ctx, &walk->seen, type))
    vec_push(walk->ctx, &walk->pending, type);
  return walk != NULL;
}

// Only named structs nest without limit, so any other valid type may be searched by recursion.
static bool is_shallow(mlirc_type *type) { return !is_named(type) && !mlirc_type_fault(type); }

static bool is_plain(mlirc_type *type) { return is_shallow(type) && all_parts(visit, NULL, type); }

static bool is_compatible_part(type_walk *walk, mlirc_type *part) {
  (void)walk;
  return mc_llvm_is_compatible(part);
}

static bool search(void *user) {
  type_walk *walk = user;
  bool compatible = visit(walk, walk->root);
  while (compatible && walk->pending.count)
    compatible = all_parts(visit, walk, vec_pop(&walk->pending));
  return compatible;
}

static bool walk_type(mlirc_type *type) {
  if (is_shallow(type))
    return all_parts(is_compatible_part, NULL, type);
  type_walk walk = {mlirc_type_context(type), type};
  bool compatible = mlirc_protect(walk.ctx, search, &walk); // a constraint can't be abandoned
  vec_free(walk.ctx, &walk.pending);
  mc_map_free(walk.ctx, &walk.seen);
  return compatible;
}

bool mc_llvm_is_compatible(mlirc_type *type) {
  return has_parts(type) ? mlirc_type_satisfies(type, &remembered[COMPATIBLE])
                         : is_llvm_scalar_or_vector(type);
}

// --- Predicates ---

static bool is_llvm_type(mlirc_type *type) {
  return !mc_llvm_type_is(type, MLIRC_LLVM_TYPE_FOREIGN);
}

static bool is_any_integer(mlirc_type *type) {
  return mlirc_type_kind_of(type) == MLIRC_TYPE_INTEGER;
}

static bool is_integer(mlirc_type *type) { return mlirc_type_is_integer(type, 0); }
static bool is_i1(mlirc_type *type) { return mlirc_type_is_integer(type, 1); }
static bool is_pointer(mlirc_type *type) { return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_POINTER); }
static bool is_struct(mlirc_type *type) { return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_STRUCT); }
static bool is_integer_or_pointer(mlirc_type *type) { return is_integer(type) || is_pointer(type); }

bool mc_llvm_type_is_float(mlirc_type *type) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  return kind == MLIRC_LLVM_TYPE_FLOAT || kind == MLIRC_LLVM_TYPE_PPC_FP128;
}

bool mc_llvm_type_is_vector(mlirc_type *type) {
  return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_VECTOR) && is_llvm_type(mlirc_type_element(type));
}

bool mc_llvm_type_is_aggregate(mlirc_type *type) {
  return is_struct(type) || mc_llvm_type_is(type, MLIRC_LLVM_TYPE_ARRAY);
}

static bool is_primitive(mlirc_type *type) {
  return is_llvm_type(type) && !mc_llvm_type_is(type, MLIRC_LLVM_TYPE_VOID) &&
         !mc_llvm_type_is(type, MLIRC_LLVM_TYPE_FUNCTION);
}

static bool is_loadable(mlirc_type *type) {
  if (is_struct(type))
    return !mlirc_llvm_struct_is_opaque(type);
  if (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_TARGET))
    return mc_llvm_target_can_be_in_memory(type);
  return is_primitive(type);
}

static bool is_non_aggregate(mlirc_type *type) {
  return is_llvm_type(type) && !mc_llvm_type_is_aggregate(type);
}

static bool is_default_pointer(mlirc_type *type) {
  return is_pointer(type) && !mlirc_llvm_pointer_address_space(type);
}

static bool is_fixed_vector(mlirc_type *type) {
  return mc_llvm_type_is_vector(type) && !mlirc_type_is_scalable(type, 0);
}

static bool is_scalable_vector(mlirc_type *type) {
  return mc_llvm_type_is_vector(type) && mlirc_type_is_scalable(type, 0);
}

static bool is_atomic_rmw_type(mlirc_type *type) {
  return is_integer_or_pointer(type) || mc_llvm_type_is_float(type) || is_fixed_vector(type);
}

static bool is_spirv_type(const mlirc_type *type) {
  return !strncmp(mlirc_string_attr_value(mlirc_llvm_target_name(type)).data, "spirv.",
                  strlen("spirv."));
}

bool mc_llvm_target_can_be_zero(const mlirc_type *type) { return is_spirv_type(type); }
bool mc_llvm_target_can_be_global(const mlirc_type *type) { return is_spirv_type(type); }

bool mc_llvm_target_can_be_in_memory(const mlirc_type *type) {
  return is_spirv_type(type) ||
         mlirc_string_is(mlirc_string_attr_value(mlirc_llvm_target_name(type)), "aarch64.svcount");
}

uint64_t mc_llvm_primitive_width(mlirc_type *type) {
  if (mc_llvm_type_is(type, MLIRC_LLVM_TYPE_VECTOR))
    return (uint64_t)mlirc_type_dimension(type, 0) *
           mc_llvm_primitive_width(mlirc_type_element(type));
  return mc_llvm_type_is(type, MLIRC_LLVM_TYPE_PPC_FP128) ? 128 : mlirc_type_width(type);
}

mlirc_type *mc_llvm_boolean_like(mlirc_type *type) {
  mlirc_type *i1 = mlirc_integer_type(mlirc_type_context(type), 1);
  if (!mc_llvm_type_is(type, MLIRC_LLVM_TYPE_VECTOR))
    return i1;
  return mlirc_vector_type(i1, mlirc_type_dimension(type, 0), mlirc_type_is_scalable(type, 0));
}

// --- Constraints ---

static mlirc_type *default_pointer(mlirc_context *ctx) { return mlirc_llvm_pointer_type(ctx, 0); }

const mlirc_type_constraint
    mc_llvm_is_type = {"an LLVM type", is_llvm_type},
    mc_llvm_is_primitive = {"an LLVM type other than void or a function", is_primitive},
    mc_llvm_is_loadable = {"an LLVM type with a size", is_loadable},
    mc_llvm_is_float = {"an LLVM float", mc_llvm_type_is_float},
    mc_llvm_is_pointer = {"a pointer", is_pointer},
    mc_llvm_is_default_pointer = {"a pointer in address space 0", is_default_pointer,
                                  default_pointer},
    mc_llvm_is_struct = {"a struct", is_struct},
    mc_llvm_is_aggregate = {"a struct or an array", mc_llvm_type_is_aggregate},
    mc_llvm_is_non_aggregate = {"an LLVM type other than a struct or an array", is_non_aggregate},
    mc_llvm_is_vector = {"an LLVM vector", mc_llvm_type_is_vector},
    mc_llvm_is_fixed_vector = {"an LLVM vector of fixed length", is_fixed_vector},
    mc_llvm_is_scalable_vector = {"a scalable LLVM vector", is_scalable_vector},
    mc_llvm_is_atomic_rmw_type = {"a signless integer, a float, a pointer or a fixed vector",
                                  is_atomic_rmw_type},
    mc_llvm_is_integer_or_pointer = {"a signless integer or a pointer", is_integer_or_pointer};

// Defines the constraint mc_llvm_is_NAME_vector.
#define VECTOR_OF(name, accepts, description)                                                      \
  static bool is_##name##_vector(mlirc_type *type) {                                               \
    return mc_llvm_type_is_vector(type) && accepts(mlirc_type_element(type));                      \
  }                                                                                                \
  const mlirc_type_constraint mc_llvm_is_##name##_vector = {"a vector of " description,            \
                                                            is_##name##_vector}

// Defines the constraint mc_llvm_is_NAME_like.
#define SCALAR_OR_VECTOR_OF(name, accepts, description)                                            \
  static bool is_##name##_like(mlirc_type *type) {                                                 \
    return accepts(mc_llvm_type_is_vector(type) ? mlirc_type_element(type) : type);                \
  }                                                                                                \
  const mlirc_type_constraint mc_llvm_is_##name##_like = {description ", or a vector of them",     \
                                                          is_##name##_like}

VECTOR_OF(i1, is_i1, "i1");
VECTOR_OF(integer, is_integer, "signless integers");
VECTOR_OF(float, mc_llvm_type_is_float, "floats");
VECTOR_OF(pointer, is_pointer, "pointers");

SCALAR_OR_VECTOR_OF(i1, is_i1, "an i1");
SCALAR_OR_VECTOR_OF(integer, is_integer, "a signless integer");
SCALAR_OR_VECTOR_OF(any_integer, is_any_integer, "an integer");
SCALAR_OR_VECTOR_OF(float, mc_llvm_type_is_float, "an LLVM float");
SCALAR_OR_VECTOR_OF(pointer, is_pointer, "a pointer");
SCALAR_OR_VECTOR_OF(integer_or_pointer, is_integer_or_pointer, "a signless integer or a pointer");
