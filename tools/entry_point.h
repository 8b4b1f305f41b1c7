// The function that mlir-c-run calls: which signatures it may have, and how each is called.
#ifndef MLIRC_TOOLS_ENTRY_POINT_H
#define MLIRC_TOOLS_ENTRY_POINT_H

#include <mlirc/codegen.h>

typedef enum result_kind {
  RESULT_VOID,
  RESULT_I32,
  RESULT_I64,
  RESULT_F32,
  RESULT_F64,
  RESULT_OTHER,
} result_kind;

typedef struct entry_point {
  result_kind result;
  bool takes_arguments; // argc and argv
} entry_point;

typedef struct entry_result {
  int64_t integer;
  double real;
} entry_result;

// The kind that --entry-point-result calls `name`, or RESULT_OTHER.
result_kind result_kind_named(const char *name);

// Finds a function that can be called, or reports why not. `result` names the kind that it must
// return; with NULL, it must return an exit status or nothing.
bool find_entry_point(mlirc_op *module, const char *name, const char *result, entry_point *entry);

entry_result call_entry_point(entry_point entry, mlirc_jit_function function, int argc,
                              char **argv);

#endif
