// Sets of processor features, and what follows when one is added or removed.
#include "feature_tables.h"
#include "words.h"

#include <mlirc/target.h>

static const feature_table *table_of(mlirc_arch arch) {
  static const feature_table nothing_known = {0};
  switch (arch) {
  case MLIRC_ARCH_X86:
    return &mc_x86_features;
  case MLIRC_ARCH_X86_64:
    return &mc_x86_64_features;
  case MLIRC_ARCH_ARM:
    return &mc_arm_features;
  case MLIRC_ARCH_RISCV32:
  case MLIRC_ARCH_RISCV64:
    return &mc_riscv_features;
  case MLIRC_ARCH_MIPS:
  case MLIRC_ARCH_MIPS64:
    return &mc_mips_features;
  case MLIRC_ARCH_POWERPC64:
    return &mc_powerpc_features;
  default:
    return &nothing_known;
  }
}

static bool has(const mlirc_features *set, size_t id) { return set->bits[id / 64] >> id % 64 & 1; }

static void clear(mlirc_features *set, size_t id) {
  set->bits[id / 64] &= ~(UINT64_C(1) << id % 64);
}

static void add_with_implied(mlirc_features *set, const feature_row *rows, const feature_id *list) {
  for (; list && *list; list++) {
    if (has(set, *list))
      continue;
    set->bits[*list / 64] |= UINT64_C(1) << *list % 64;
    add_with_implied(set, rows, rows[*list].implies);
  }
}

static void remove_with_implying(mlirc_features *set, size_t removed) {
  const feature_table *table = table_of(set->arch);
  clear(set, removed);
  for (size_t id = removed + 1; id < table->feature_count; id++)
    for (const feature_id *needed = table->features[id].implies; needed && *needed; needed++)
      if (!has(set, *needed))
        clear(set, id);
}

// 0 for an unknown name.
static feature_id find_feature(const feature_table *table, mlirc_string name) {
  for (size_t id = 1; name.size && id < table->feature_count; id++)
    if (*name.data == *table->features[id].name && mlirc_string_is(name, table->features[id].name))
      return (feature_id)id;
  return 0;
}

// The features of the processor in the row, and of those that it is based on.
static mlirc_features features_of(mlirc_arch arch, const cpu_row *cpu) {
  const feature_table *table = table_of(arch);
  mlirc_features set = {arch};
  add_with_implied(&set, table->features, table->baseline);
  add_with_implied(&set, table->features, cpu->added);
  for (const char *base = cpu->base; base;)
    if (is_any(mlirc_string_of(base), (--cpu)->names)) {
      add_with_implied(&set, table->features, cpu->added);
      base = cpu->base;
    }
  return set;
}

mlirc_features mlirc_features_default(const mlirc_triple *triple) {
  const cpu_row *cpu = table_of(triple->arch)->cpus;
  mlirc_features set = cpu ? features_of(triple->arch, cpu) : (mlirc_features){triple->arch};
  if (triple->sub_arch == MLIRC_SUB_ARCH_ARM_A)
    mlirc_features_apply(&set, mlirc_string_of("+neon"));
  return set;
}

bool mlirc_features_set_cpu(mlirc_features *features, mlirc_string cpu) {
  const feature_table *table = table_of(features->arch);
  for (size_t i = 0; i < table->cpu_count; i++)
    if (is_any(cpu, table->cpus[i].names)) {
      *features = features_of(features->arch, &table->cpus[i]);
      return true;
    }
  return false;
}

bool mlirc_features_apply(mlirc_features *features, mlirc_string list) {
  const feature_table *table = table_of(features->arch);
  bool all_known = true;
  while (list.size) {
    mlirc_string name = take_word(&list, ',');
    if (!name.size)
      continue;
    bool adds = take_prefix(&name, "+");
    bool has_sign = adds || take_prefix(&name, "-");
    feature_id id = has_sign ? find_feature(table, name) : 0;
    if (!id)
      all_known = false;
    else if (adds)
      add_with_implied(features, table->features, FEATURES(id));
    else
      remove_with_implying(features, id);
  }
  return all_known;
}

bool mlirc_features_has(const mlirc_features *features, mlirc_string name) {
  return has(features, find_feature(table_of(features->arch), name));
}
