// The export check's rules for type-based alias analysis: a tag's offset must lead from its base
// type, member by member, to a scalar that is its access type.
#include "checker.h"

// A root has no members.
static mlirc_attr *members_of(const mlirc_attr *type) {
  return mlirc_attr_field(type, "members").attr;
}

static mlirc_attr *member_type(const mlirc_attr *members, size_t index) {
  return mlirc_attr_field(mlirc_array_element(members, index), "typeDesc").attr;
}

static uint64_t member_offset(const mlirc_attr *members, size_t index) {
  return mlirc_attr_field(mlirc_array_element(members, index), "offset").number;
}

// A scalar's one member is its parent, at offset 0, and so on up to a root.
static bool is_scalar(const mlirc_attr *type) {
  mlirc_attr *members = members_of(type);
  do {
    if (mlirc_array_count(members) != 1 || member_offset(members, 0))
      return false;
    members = members_of(member_type(members, 0));
  } while (mlirc_array_count(members));
  return true;
}

static const char *tag_fault(const mlirc_attr *tag) {
  mlirc_attr *access = mlirc_attr_field(tag, "access_type").attr;
  mlirc_attr *type = mlirc_attr_field(tag, "base_type").attr;
  uint64_t offset = mlirc_attr_field(tag, "offset").number;
  if (!is_scalar(access))
    return "access type is no scalar";
  while (type != access) {
    mlirc_attr *members = members_of(type);
    size_t passed = 0;
    for (size_t i = 0; i < mlirc_array_count(members); i++) {
      if (i && member_offset(members, i) < member_offset(members, i - 1))
        return "members are not in the order of their offsets";
      passed += member_offset(members, i) <= offset;
    }
    if (!passed)
      break;
    offset -= member_offset(members, passed - 1);
    type = member_type(members, passed - 1);
  }
  return type == access && !offset ? NULL : "offset doesn't lead to its access type";
}

bool mc_check_tbaa(checker *check, mlirc_op *op) {
  mlirc_attr *tags = mlirc_op_property(op, MLIRC_LLVM_PROP(tbaa));
  // LLVM has room for one tag, so several are not exported.
  if (mlirc_array_count(tags) != 1 || !mc_map_add(check->ctx, &check->tbaa_tags, tags))
    return true;
  const char *fault = tag_fault(mlirc_array_element(tags, 0));
  return !fault || mlirc_op_error(op, "has a TBAA tag whose %s", fault);
}
