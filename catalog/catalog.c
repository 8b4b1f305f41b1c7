// The dialects and passes of the library, one a line. The tools have all of these.
#include <mlirc/catalog.h>

#include <mlirc/arith.h>
#include <mlirc/canonicalize.h>
#include <mlirc/cf.h>
#include <mlirc/dlti.h>
#include <mlirc/eh.h>
#include <mlirc/func.h>
#include <mlirc/funclets.h>
#include <mlirc/index.h>
#include <mlirc/inlining.h>
#include <mlirc/llvm.h>
#include <mlirc/llvm_abi.h>
#include <mlirc/math.h>
#include <mlirc/memref.h>
#include <mlirc/memref_to_llvm.h>
#include <mlirc/scf.h>
#include <mlirc/to_llvm.h>
#include <mlirc/ub.h>

// clang-format off
static const mlirc_dialect_def *const dialects[] = {
    &mlirc_arith_dialect,
    &mlirc_cf_dialect,
    &mlirc_dlti_dialect,
    &mlirc_eh_dialect,
    &mlirc_func_dialect,
    &mlirc_index_dialect,
    &mlirc_llvm_dialect,
    &mlirc_math_dialect,
    &mlirc_memref_dialect,
    &mlirc_scf_dialect,
    &mlirc_ub_dialect,
    NULL,
};

// In the order of --help.
static const mlirc_pass_def *const passes[] = {
    &mlirc_canonicalize_pass,
    &mlirc_sroa_pass,
    &mlirc_mem2reg_pass,
    &mlirc_licm_pass,
    &mlirc_sccp_pass,
    &mlirc_cse_pass,
    &mlirc_dce_pass,
    &mlirc_inline_pass,
    &mlirc_symbol_dce_pass,
    &mlirc_strip_debuginfo_pass,
    &mlirc_convert_to_llvm_pass,
    &mlirc_convert_scf_to_cf_pass,
    &mlirc_convert_cf_to_llvm_pass,
    &mlirc_convert_func_to_llvm_pass,
    &mlirc_arith_expand_pass,
    &mlirc_convert_arith_to_llvm_pass,
    &mlirc_convert_index_to_llvm_pass,
    &mlirc_convert_math_to_llvm_pass,
    &mlirc_convert_math_to_libm_pass,
    &mlirc_convert_math_to_funcs_pass,
    &mlirc_convert_ub_to_llvm_pass,
    &mlirc_finalize_memref_to_llvm_pass,
    &mlirc_expand_strided_metadata_pass,
    &mlirc_memref_expand_pass,
    &mlirc_lower_affine_pass,
    &mlirc_reconcile_casts_pass,
    &mlirc_lower_eh_pass,
    &mlirc_llvm_add_funclet_bundles_pass,
    &mlirc_llvm_lower_c_abi_pass,
    &mlirc_llvm_reduce_to_mlir_22_pass,
    NULL,
};
// clang-format on

const mlirc_dialect_def *const *mlirc_all_dialects(void) { return dialects; }
const mlirc_pass_def *const *mlirc_all_passes(void) { return passes; }

bool mlirc_register_all_dialects(mlirc_context *ctx) {
  for (const mlirc_dialect_def *const *dialect = dialects; *dialect; dialect++)
    if (!mlirc_register_dialect(ctx, *dialect))
      return false;
  return true;
}
