// A module that touches much of the library, and the whole life of a context that works on it. For
// tests that run it under some stress, and expect the same result.
#ifndef MLIRC_TESTS_WORKLOAD_H
#define MLIRC_TESTS_WORKLOAD_H

#include <mlirc/funclets.h>
#include <mlirc/llvm.h>
#include <mlirc/llvm_abi.h>
#include <mlirc/llvm_check.h>
#include <mlirc/text.h>

static const char workload_text[] =
    "#file = #llvm.di_file<\"a.c\" in \"/\">\n"
    "#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,\n"
    "    isOptimized = false, emissionKind = Full>\n"
    "#scope = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file,\n"
    "    name = \"sum\", file = #file, subprogramFlags = Definition>\n"
    "!pair = !llvm.struct<\"pair\", (f64, array<2 x i64>)>\n"
    "module attributes {llvm.target_triple = \"x86_64-pc-windows-msvc\",\n"
    "    a.map = affine_map<(d0)[s0] -> (d0 * 2 + s0)>, a.wide = 0x123456789abcdef01 : i128,\n"
    "    a.sparse = sparse<[[1]], [2.5]> : tensor<4xf32>} {\n"
    "  llvm.mlir.global @floats(dense<[1.5, -2.25e10]> : tensor<2xf64>) : !llvm.array<2 x f64>\n"
    "  llvm.mlir.global @blob(dense_resource<data> : tensor<2xi8>) : !llvm.array<2 x i8>\n"
    "  llvm.func @__CxxFrameHandler3(...) -> i32\n"
    "  llvm.func @unused() attributes {sym_visibility = \"private\"}\n"
    "  llvm.func @take(!pair) attributes {abi.c}\n"
    "  llvm.func @sum(%x: f64) -> f64 {\n"
    "    %half = llvm.mlir.constant(0.5 : f64) : f64\n"
    "    %a = llvm.fadd %x, %half : f64\n"
    "    %b = llvm.fadd %x, %half : f64\n"
    "    %dead = llvm.fmul %a, %b : f64\n"
    "    llvm.return %b : f64 loc(fused<#scope>[\"a.c\":2:3])\n"
    "  } loc(fused<#scope>[\"a.c\":1:1])\n"
    "  llvm.func @guard(%n: i32, %p: !pair)\n"
    "      attributes {abi.c, personality = @__CxxFrameHandler3} {\n"
    "    %none = llvm.mlir.none : token\n"
    "    llvm.switch %n : i32, ^done(%n : i32) [1: ^try, 2: ^try]\n"
    "  ^try:\n"
    "    llvm.invoke @take(%p) to ^done(%n : i32) unwind ^cleanup : (!pair) -> ()\n"
    "  ^cleanup:\n"
    "    %pad = llvm.cleanuppad within %none\n"
    "    llvm.call @take(%p) : (!pair) -> ()\n"
    "    llvm.cleanupret %pad\n"
    "  ^done(%m: i32):\n"
    "    llvm.return\n"
    "  }\n"
    "}\n"
    "{-# dialect_resources: {builtin: {data: \"0x010000000102\"}} #-}\n";

// An mlirc_write_fn that folds the text into a uint64_t.
static inline bool add_to_digest(const char *data, size_t size, void *user) {
  uint64_t *digest = user;
  for (size_t i = 0; i < size; i++)
    *digest = *digest * 1000003 + (unsigned char)data[i];
  return true;
}

static inline bool run_workload_passes(mlirc_context *ctx, mlirc_op *module) {
  const mlirc_pass_def *const own[] = {&mlirc_llvm_add_funclet_bundles_pass,
                                       &mlirc_llvm_lower_c_abi_pass, NULL};
  mlirc_pass_manager *manager = mlirc_pass_manager_create(ctx);
  return manager &&
         mlirc_pass_manager_add_pipeline(manager,
                                         "builtin.module(llvm.func(cse, dce), symbol-dce, "
                                         "llvm-add-funclet-bundles, lower-c-abi)",
                                         own) &&
         mlirc_pass_manager_run(manager, module);
}

// Returns the module as the passes leave it, or NULL. `digest` takes in all that was printed.
static inline mlirc_op *run_workload(mlirc_context *ctx, uint64_t *digest) {
  if (!mlirc_register_dialect(ctx, &mlirc_llvm_dialect))
    return NULL;
  mlirc_op *module = mlirc_parse_string(ctx, workload_text);
  bool succeeded = module && mlirc_print(module, MLIRC_PRINT_LOCATIONS, add_to_digest, digest) &&
                   mlirc_llvm_write_dot(module, add_to_digest, digest) &&
                   mlirc_llvm_write_c_header(module, NULL, add_to_digest, digest) &&
                   run_workload_passes(ctx, module) && mlirc_verify_export(module, 0) &&
                   mlirc_print(module, MLIRC_PRINT_GENERIC, add_to_digest, digest);
  return succeeded ? module : NULL;
}

#endif
