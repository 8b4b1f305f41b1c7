// Passes, and the manager that runs a pipeline of them.
#ifndef MLIRC_PASS_H
#define MLIRC_PASS_H

#include <mlirc/dialect.h>

MLIRC_BEGIN_DECLS

// --- Describing a pass ---

typedef enum mlirc_option_kind {
  MLIRC_OPTION_BOOL,   // `name`, `name=true` or `name=false`
  MLIRC_OPTION_NUMBER, // an unsigned decimal number of up to 64 bits
  MLIRC_OPTION_TEXT,   // in quotes or braces if it has spaces
  MLIRC_OPTION_CHOICE, // the keyword of one of `cases`
} mlirc_option_kind;

typedef struct mlirc_option_def {
  const char *name;
  const char *summary; // one line for --help
  mlirc_option_kind kind;
  uint64_t default_number; // of any kind but text
  const char *default_text;
  const mlirc_enum_case *cases;
  void *reserved[2];
} mlirc_option_def;

#define MLIRC_OPTIONS(...) MLIRC_LIST(mlirc_option_def, __VA_ARGS__)

// One run of a pass on one op. It leads to the pass's options, and to the op's analyses.
typedef struct mlirc_pass_run mlirc_pass_run;

// Write one with designated initializers: a zero field is always the default, and later releases
// give meaning to the reserved ones. It must outlive every pass manager that uses it.
typedef struct mlirc_pass_def {
  const char *name;    // its flag, and its name in a pipeline, such as "cse"
  const char *summary; // one line for --help
  const char *anchor;  // the only op that it runs on, such as "builtin.module"; NULL for any
  // Changes `op`, which is valid, and what is in it. It must not erase `op`. To fail, report an
  // error and return false.
  bool (*run)(mlirc_op *op);
  bool (*run_with)(mlirc_pass_run *run, mlirc_op *op); // replaces `run`, for options or analyses
  const mlirc_option_def *options;
  const mlirc_dialect_def *const *dialects; // whose ops it makes; registered when it is added
  const void *data;                         // see mlirc_hook_data
  bool may_be_abandoned;                    // see <mlirc/context.h>
  // It keeps to what a task may do (see mlirc_run_tasks), so it can run on several ops at once.
  bool is_thread_safe;
  // It has no work among the ops directly in a module, unless they have operands or results, or are
  // dead. Given any other module, it runs on each op there that has regions.
  bool works_by_function;
  void *reserved[4];
} mlirc_pass_def;

// --- What a pass calls ---

// An option, by its position in the descriptor: a text, or else a number, a case's value, 0 or 1.
MLIRC_API uint64_t mlirc_pass_number(const mlirc_pass_run *run, size_t position);
MLIRC_API const char *mlirc_pass_text(const mlirc_pass_run *run, size_t position);

// Facts about an op that several passes can share. The address of the descriptor is their key.
typedef struct mlirc_analysis_def {
  // Changes no IR, and may ask for other analyses. To fail, report an error and return NULL.
  void *(*compute)(mlirc_pass_run *run, mlirc_op *op);
  void (*destroy)(mlirc_context *ctx, void *result); // may be NULL
  const void *data;
  bool may_be_abandoned;
  void *reserved[2];
} mlirc_analysis_def;

// An analysis of the op that the pass runs on, computed if it isn't cached. NULL if that fails.
MLIRC_API void *mlirc_pass_analysis(mlirc_pass_run *run, const mlirc_analysis_def *analysis);

// An analysis is destroyed when the pass ends, unless the pass says that it still holds and the
// next pass runs on the same op. One that was computed from others is kept only along with them.
// NULL stands for every analysis.
MLIRC_API void mlirc_pass_preserve(mlirc_pass_run *run, const mlirc_analysis_def *analysis);

// Destroys an analysis now, and those that were computed from it, so that they are computed anew.
MLIRC_API void mlirc_pass_invalidate(mlirc_pass_run *run, const mlirc_analysis_def *analysis);

// --- The general passes ---

// These go by traits and effects alone, so they work on any dialect.
MLIRC_API extern const mlirc_pass_def mlirc_cse_pass;        // merges equal ops
MLIRC_API extern const mlirc_pass_def mlirc_dce_pass;        // removes unused ops
MLIRC_API extern const mlirc_pass_def mlirc_symbol_dce_pass; // removes unused local symbols

// These go by the interfaces of <mlirc/slots.h> and <mlirc/loops.h>.
MLIRC_API extern const mlirc_pass_def mlirc_sroa_pass;    // splits local aggregates
MLIRC_API extern const mlirc_pass_def mlirc_mem2reg_pass; // turns local variables into values
MLIRC_API extern const mlirc_pass_def mlirc_licm_pass;    // moves invariant ops out of loops

// Propagates constants through branches, regions and calls, by <mlirc/interfaces.h>.
MLIRC_API extern const mlirc_pass_def mlirc_sccp_pass;

// Makes every location unknown, and removes the attributes that are marked `is_debug_info`, along
// with the ops that only state one, such as `llvm.intr.dbg.value`.
MLIRC_API extern const mlirc_pass_def mlirc_strip_debuginfo_pass;

// Runs mlirc_reconcile_casts (see <mlirc/conversion.h>).
MLIRC_API extern const mlirc_pass_def mlirc_reconcile_casts_pass;

// --- Running passes ---

typedef struct mlirc_pass_manager mlirc_pass_manager;

// An empty pipeline, which lasts as long as the context. NULL when out of memory.
MLIRC_API mlirc_pass_manager *mlirc_pass_manager_create(mlirc_context *ctx);

// Adds a pass at the end. If its anchor isn't the op that the pipeline is run on, it runs on each
// such op directly inside that one. Fails if the descriptor has no name or no `run`.
MLIRC_API bool mlirc_pass_manager_add(mlirc_pass_manager *manager, const mlirc_pass_def *pass);

// The same, with options such as "limit=8 mode=fast", and with `data` in place of the descriptor's.
// Either may be NULL.
MLIRC_API bool mlirc_pass_manager_add_with(mlirc_pass_manager *manager, const mlirc_pass_def *pass,
                                           const char *options, void *data);

// Adds a pipeline such as "builtin.module(llvm.func(cse), mine{limit=8})" at the end. It may name
// the passes above, and those in `passes`, which is NULL or a NULL-terminated list. If the text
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

// Sets the function that is told of each run of a pass, to print the IR or to keep time. Only
// the calling thread runs it, so a pipeline that has one takes the ops of a nested step in turn.
MLIRC_API void mlirc_pass_manager_observe(mlirc_pass_manager *manager,
                                          mlirc_pass_observer_fn observer, void *user);

// Runs the pipeline on a valid op. A failure, which may leave the op invalid, stops it after the
// present step has run on all its ops.
MLIRC_API bool mlirc_pass_manager_run(mlirc_pass_manager *manager, mlirc_op *op);

MLIRC_END_DECLS

#endif
