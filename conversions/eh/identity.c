// What tells two tags of one name apart. The hash is in object files and headers, so it is fixed.
#include "lowering.h"

#include <mlirc/text.h>

#include <inttypes.h>

// Export refuses a type that nests this deep, so what lies below makes no difference.
enum { DEEPEST_MEMBER = 4096 };

// FNV-1a.
#define EMPTY_HASH UINT64_C(0xcbf29ce484222325)

static uint64_t add_byte(uint64_t hash, unsigned char byte) {
  return (hash ^ byte) * UINT64_C(0x100000001b3);
}

static uint64_t add_number(uint64_t hash, uint64_t number) {
  for (unsigned shift = 0; shift < 64; shift += 8)
    hash = add_byte(hash, (unsigned char)(number >> shift));
  return hash;
}

static uint64_t add_text(uint64_t hash, const char *text) {
  for (; *text; text++)
    hash = add_byte(hash, (unsigned char)*text);
  return add_byte(hash, 0);
}

typedef struct naming {
  mlirc_context *ctx;
  mlirc_op *tag;
  pointer_map positions; // of each type's hash
  VEC(uint64_t) hashes;
  const char *result;
} naming;

// A struct counts by its fields, since its name is its module's own affair.
static uint64_t hash_type(naming *self, mlirc_type *type, unsigned depth) {
  const map_value *known = mc_map_find(&self->positions, type);
  if (known || depth == DEEPEST_MEMBER)
    return known ? self->hashes.items[known->number] : 0;
  size_t position = self->hashes.count;
  mc_map_slot(self->ctx, &self->positions, type)->number = position;
  vec_push(self->ctx, &self->hashes, 0);
  uint64_t hash;
  switch (mlirc_llvm_type_kind_of(type)) {
  case MLIRC_LLVM_TYPE_STRUCT:
    hash = add_text(EMPTY_HASH, mlirc_llvm_struct_is_packed(type) ? "packed" : "struct");
    for (size_t i = 0; i < mlirc_llvm_struct_field_count(type); i++)
      hash = add_number(hash, hash_type(self, mlirc_llvm_struct_field(type, i), depth + 1));
    break;
  case MLIRC_LLVM_TYPE_ARRAY:
    hash = add_number(add_text(EMPTY_HASH, "array"), mlirc_llvm_array_length(type));
    hash = add_number(hash, hash_type(self, mlirc_llvm_array_element(type), depth + 1));
    break;
  default:
    hash = add_text(EMPTY_HASH, mlirc_type_text(type));
  }
  return self->hashes.items[position] = hash;
}

static bool name_namespace(void *user) {
  naming *self = user;
  mlirc_op *root = mlirc_eh_tag_root(self->tag);
  uint64_t hash = add_byte(EMPTY_HASH, mlirc_eh_tag_drop(root) != NULL);
  hash = add_number(hash, mlirc_eh_payload_count(root));
  for (size_t i = 0; i < mlirc_eh_payload_count(root); i++)
    hash = add_number(hash, hash_type(self, mlirc_eh_payload_type(root, i), 0));
  for (mlirc_op *each = self->tag; each != root;) {
    each = mlirc_eh_tag_parent(each);
    hash = add_text(hash, name_of(each));
  }
  self->result = mlirc_format(self->ctx, "tag_%016" PRIx64, hash);
  return true;
}

const char *mlirc_eh_tag_namespace(mlirc_op *tag) {
  if (mlirc_eh_op_kind(tag) != MLIRC_EH_TAG || !mlirc_eh_tag_root(tag))
    return NULL;
  naming self = {mlirc_op_context(tag), tag};
  mlirc_protect(self.ctx, name_namespace, &self);
  mc_map_free(self.ctx, &self.positions);
  vec_free(self.ctx, &self.hashes);
  return self.result;
}
