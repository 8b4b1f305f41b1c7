// The parameters that MLIR 22 gives the debug info attributes, and how its bytecode stores them.
//
// These rows are a stored format, and never change. A new parameter or attribute needs no row: an
// instance that uses it is written as text.
#include "attrs/attrs.h"

// A scope's text has lost which domain it is in. Scopes that had one domain and now have two would
// claim that accesses don't alias when they do. To join domains only makes fewer such claims.
static mlirc_attr *join_domains(mlirc_attr *scope, mlirc_attr *common) {
  mlirc_context *ctx = mlirc_attr_context(scope);
  mlirc_attr *domain = mlirc_attr_field(scope, "domain").attr;
  if (mlirc_attr_kind_of(mlirc_attr_field(domain, "id").attr) != MLIRC_ATTR_DISTINCT)
    return scope;
  mlirc_attr *joined =
      mlirc_llvm_attr(ctx, MLIRC_LLVM_ATTR_ALIAS_SCOPE_DOMAIN,
                      (mlirc_param[]){{.attr = common}, mlirc_attr_field(domain, "description")});
  return mlirc_llvm_attr(ctx, MLIRC_LLVM_ATTR_ALIAS_SCOPE,
                         (mlirc_param[]){mlirc_attr_field(scope, "id"),
                                         {.attr = joined},
                                         mlirc_attr_field(scope, "description")});
}

const mlirc_attr_encoding mc_llvm_attr_encodings[] = {
    {"llvm.di_basic_type", "tag name$ sizeInBits encoding"},
    {"llvm.di_compile_unit",
     "id sourceLanguage file producer? isOptimized emissionKind nameTableKind",
     "splitDebugFilename"},
    {"llvm.di_composite_type",
     "recId? isRecSelf tag name? file? line scope? baseType? flags sizeInBits alignInBits "
     "dataLocation? rank? allocated? associated? elements"},
    {"llvm.di_derived_type",
     "tag name? baseType? sizeInBits alignInBits offsetInBits dwarfAddressSpace? extraData?"},
    {"llvm.di_expression_elem", "opcode arguments"},
    {"llvm.di_expression", "operations"},
    {"llvm.di_file", "name$ directory$"},
    {"llvm.di_global_variable",
     "scope? name? linkageName? file line type isLocalToUnit isDefined alignInBits"},
    {"llvm.di_global_variable_expression", "var expr?"},
    {"llvm.di_imported_entity", "tag scope entity file? line name? elements"},
    {"llvm.di_label", "scope name? file? line"},
    {"llvm.di_lexical_block", "scope file? line column"},
    {"llvm.di_lexical_block_file", "scope file? discriminator"},
    {"llvm.di_local_variable", "scope name? file? line arg alignInBits type? flags"},
    {"llvm.di_namespace", "name? scope? exportSymbols"},
    {"llvm.di_subprogram", "recId? isRecSelf id? compileUnit? scope? name? linkageName? file? line "
                           "scopeLine subprogramFlags type? retainedNodes annotations"},
    {"llvm.di_subrange", "count? lowerBound? upperBound? stride?"},
    {"llvm.di_subroutine_type", "callingConvention types"},
    {"llvm.loop_annotation",
     "disableNonforced? vectorize? interleave? unroll? unrollAndJam? licm? distribute? pipeline? "
     "peeled? unswitch? mustProgress? isVectorized? startLoc? endLoc? parallelAccesses"},

    {"llvm.di_annotation", NULL, "name value"},
    {"llvm.di_common_block", NULL, "scope decl name file line"},
    {"llvm.di_generic_subrange", NULL, "count lowerBound upperBound stride"},
    {"llvm.di_module", NULL, "file scope name configMacros includePath apinotes line isDecl"},
    {"llvm.di_null_type"},
    {"llvm.di_string_type", NULL,
     "tag name sizeInBits alignInBits stringLength stringLengthExp stringLocationExp encoding"},
    {"llvm.alias_scope", NULL, "id domain description", join_domains},
    {"llvm.alias_scope_domain", NULL, "id$ description"},
    {0}};
