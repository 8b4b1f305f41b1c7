// How an architecture states its features and processors. To add one, write its table in a file of
// its own and name it in features.c.
#ifndef MLIRC_TARGET_FEATURE_TABLES_H
#define MLIRC_TARGET_FEATURE_TABLES_H

#include <stddef.h>
#include <stdint.h>

// A feature is its index in the table. No feature has index 0, which ends a list.
typedef uint8_t feature_id;

#define FEATURES(...) ((const feature_id[]){__VA_ARGS__, 0})

// A feature implies only features that come before it, so one pass finds all that follow.
typedef struct feature_row {
  const char *name;
  const feature_id *implies; // may be NULL
} feature_row;

// These make an enum and its rows of one list of features.
#define FEATURE_ID(id, ...) id,
#define INDEPENDENT_ROW(id, name) [id] = {name},
#define DEPENDENT_ROW(id, name, ...) [id] = {name, FEATURES(__VA_ARGS__)},

typedef struct cpu_row {
  const char *names;       // with spaces between them
  const char *base;        // an earlier processor whose features it has, or NULL
  const feature_id *added; // may be NULL
} cpu_row;

typedef struct feature_table {
  const feature_row *features;
  size_t feature_count;
  const cpu_row *cpus; // the first is the default
  size_t cpu_count;
  const feature_id *baseline; // what every processor has under this architecture; may be NULL
} feature_table;

extern const feature_table mc_x86_features, mc_x86_64_features, mc_arm_features, mc_riscv_features,
    mc_mips_features, mc_powerpc_features;

#endif
