// What the calls that generate.py writes have in common with the program that makes them.
#ifndef MLIRC_TESTS_NULL_RULE_CALLS_H
#define MLIRC_TESTS_NULL_RULE_CALLS_H

#include <mlirc/dialect.h>
#include <mlirc/text.h>

// A good argument of each kind.
typedef struct samples {
  mlirc_context *ctx;
  mlirc_builder *builder;
  mlirc_draft *draft;
  mlirc_op *op;
  mlirc_block *block;
  mlirc_region *region;
  mlirc_value *value;
  mlirc_type *type;
  mlirc_attr *attr;
  mlirc_source *source;
  mlirc_mapping *mapping;
  const mlirc_op_def *op_def;
  const mlirc_type_def *type_def;
  const mlirc_attr_def *attr_def;
  uint64_t zeros[64];
} samples;

typedef struct null_call {
  const char *text;
  void (*make)(samples *good);
} null_call;

extern const null_call null_calls[];

// Stands for any callback.
bool succeed(void);

#endif
