// How C sees the LLVM types of one module, and how LLVM itself lays them out.
//
// All of this assumes a protected call.
#ifndef MLIRC_C_ABI_C_TYPES_H
#define MLIRC_C_ABI_C_TYPES_H

#include "buffer.h"
#include "map.h"

#include <mlirc/abi.h>
#include <mlirc/builtin.h>
#include <mlirc/llvm.h>
#include <mlirc/llvm_abi.h>
#include <mlirc/target.h>

// An aggregate of more bytes than this is copied as memory, and not field by field.
enum { MAX_SMALL_SIZE = 64 };

// A value that can't be loaded or stored whole is moved part by part, each with a few ops.
enum { MAX_MOVED_PARTS = 1 << 16 };

typedef struct c_types {
  mlirc_context *ctx;
  mlirc_abi *abi;
  mlirc_llvm_layout *layout;
  // From a type, or the string of `abi.type`, to its c_view: for each width of vector registers,
  // in C and in C++.
  pointer_map views[3][2];
  unsigned vector_level; // the present width, as an index of those
  mlirc_triple triple;
  pointer_map registers; // from a function to its vector_registers
  unsigned depth;
  // After a failure: where it is, as in "field 1 of ", and what is wrong, as in "is void".
  text_buffer fault_path;
  const char *fault;
} c_types;

typedef mlirc_llvm_type_layout llvm_layout;

typedef struct c_view {
  const mlirc_abi_type *type;
  bool is_stated;      // by `abi.type`, so that the LLVM value's bytes are taken as they are
  bool same_layout;    // a plain store of the LLVM value makes the C object
  bool has_spare_bits; // it holds an integer that ends within a byte, whose rest C may set
  uint64_t parts;      // how many values there are in the LLVM value, counted up to a limit
  mlirc_type *checked; // of a stated type: the latest LLVM type that was found to cover its data
} c_view;

// The module's `llvm.target_triple`. Empty if it has none.
mlirc_string mc_triple_of(mlirc_op *module);
bool mc_has_c_abi(mlirc_op *module);

// Reports at `user` and fails if the module has no triple, or one that is not supported.
bool mc_c_types_open(c_types *types, mlirc_op *module, mlirc_op *user);
void mc_c_types_close(c_types *types);

// The views that follow are those of a function with vector registers of this width.
void mc_c_types_set_vector_bits(c_types *types, unsigned bits);

// Notes what is wrong, for mc_c_types_report, and returns NULL.
void *mc_c_types_fail(c_types *types, const char *fault);

// Reports the fault of the latest failure, which is about `subject`, such as "argument 2".
bool mc_c_types_report(c_types *types, mlirc_op *op, const char *subject);

// Each of these three is NULL after a failure.
const llvm_layout *mc_llvm_layout(c_types *types, mlirc_type *type);
const c_view *mc_c_view(c_types *types, mlirc_type *type, bool is_cxx);
const c_view *mc_c_stated_view(c_types *types, mlirc_type *type, mlirc_attr *text, bool is_cxx);

// Fails, with the field at fault, unless an object in LLVM's memory is one in C's.
bool mc_c_check_same_layout(c_types *types, mlirc_type *type, const c_view *view);

// Counts a level of nesting, and fails if there are too many. The caller lowers `depth` again.
bool mc_c_types_descend(c_types *types);

static inline bool llvm_is_aggregate(const mlirc_type *type) {
  mlirc_llvm_type_kind kind = mlirc_llvm_type_kind_of(type);
  return kind == MLIRC_LLVM_TYPE_STRUCT || kind == MLIRC_LLVM_TYPE_ARRAY;
}

static inline bool has_spare_bits(const mlirc_type *type) {
  return mlirc_type_is_integer(type, 0) && mlirc_type_width(type) > 1 && mlirc_type_width(type) % 8;
}

static inline bool is_call(const mlirc_op *op) {
  return mlirc_llvm_op_kind(op) == MLIRC_LLVM_CALL || mlirc_llvm_op_kind(op) == MLIRC_LLVM_INVOKE;
}

static inline mlirc_type *type_property(const mlirc_op *op, const char *name) {
  return mlirc_type_attr_value(mlirc_op_property(op, name));
}

// The first block of a module, function or global. NULL if it has none.
static inline mlirc_block *body_of(const mlirc_op *op) {
  return mlirc_region_entry(mlirc_op_region(op, 0));
}

#endif
