// Passes, and the manager that runs a pipeline of them.
#ifndef MLIRC_PASS_H
#define MLIRC_PASS_H

#include <mlirc/ir.h>

MLIRC_BEGIN_DECLS

// Write one with designated initializers: a zero field is always the default, and later releases
// give meaning to the reserved ones. It must outlive every pass manager that uses it.
typedef struct mlirc_pass_def {
  const char *name;    // its flag, and its name in a pipeline, such as "cse"
  const char *summary; // one line for --help
  const char *anchor;  // the only op that it runs on, such as "builtin.module"; NULL for any
  // Changes `op`, which is valid, and what is in it. It must not erase `op`. This is a protected
  // call (see <mlirc/context.h>). To fail, report an error and return false.
  bool (*run)(mlirc_op *op);
  void *reserved[4];
} mlirc_pass_def;

// These go by traits and effects alone, so they work on any dialect.
MLIRC_API extern const mlirc_pass_def mlirc_cse_pass;        // merges equal ops
MLIRC_API extern const mlirc_pass_def mlirc_dce_pass;        // removes unused ops
MLIRC_API extern const mlirc_pass_def mlirc_symbol_dce_pass; // removes unused private symbols

// Makes every location unknown, and removes the attributes that are marked `is_debug_info`, along
// with the ops that only state one, such as `llvm.intr.dbg.value`.
MLIRC_API extern const mlirc_pass_def mlirc_strip_debuginfo_pass;

// Runs mlirc_reconcile_casts (see <mlirc/conversion.h>).
MLIRC_API extern const mlirc_pass_def mlirc_reconcile_casts_pass;

typedef struct mlirc_pass_manager mlirc_pass_manager;

// An empty pipeline, which lasts as long as the context. NULL when out of memory.
MLIRC_API mlirc_pass_manager *mlirc_pass_manager_create(mlirc_context *ctx);

// Adds a pass at the end. If its anchor isn't the op that the pipeline is run on, it runs on each
// such op directly inside that one. Fails if the descriptor has no name or no `run`.
MLIRC_API bool mlirc_pass_manager_add(mlirc_pass_manager *manager, const mlirc_pass_def *pass);

// Adds a pipeline such as "builtin.module(llvm.func(cse), symbol-dce)" at the end. It may name the
// passes above, and those in `passes`, which is NULL or a NULL-terminated list. If the text
// is faulty, this fails and adds nothing.
MLIRC_API bool mlirc_pass_manager_add_pipeline(mlirc_pass_manager *manager, const char *text,
                                               const mlirc_pass_def *const *passes);

// Whether the op that a pass ran on is then verified. At first it is.
MLIRC_API void mlirc_pass_manager_verify_each(mlirc_pass_manager *manager, bool verify);

// Later releases may add events, which an observer should ignore.
typedef enum mlirc_pass_event {
  MLIRC_PASS_STARTING,
  MLIRC_PASS_RETURNED, // with success; the verifier has yet to run
  MLIRC_PASS_SUCCEEDED,
  MLIRC_PASS_FAILED, // it returned false or left invalid IR
} mlirc_pass_event;

typedef void (*mlirc_pass_observer_fn)(mlirc_pass_event event, const mlirc_pass_def *pass,
                                       mlirc_op *op, void *user);

// Sets the function that is told of each run of a pass, to print the IR or to keep time.
MLIRC_API void mlirc_pass_manager_observe(mlirc_pass_manager *manager,
                                          mlirc_pass_observer_fn observer, void *user);

// Runs the pipeline on a valid op, and stops at the first failure, which may leave it invalid.
MLIRC_API bool mlirc_pass_manager_run(mlirc_pass_manager *manager, mlirc_op *op);

MLIRC_END_DECLS

#endif
