// Sets up LLVM's target as clang would, optimizes the module and generates its code.
#include "compilation.h"

#include <llvm-c/Transforms/PassBuilder.h>

// --- Reading and marking the module ---

static LLVMValueRef module_flag(const compilation *job, const char *key) {
  LLVMMetadataRef flag = LLVMGetModuleFlag(job->module, key, strlen(key));
  return flag ? LLVMMetadataAsValue(job->llvm, flag) : NULL;
}

static const char *stated_abi(const compilation *job) {
  LLVMValueRef flag = module_flag(job, "target-abi");
  unsigned size = 0;
  const char *text = flag ? LLVMGetMDString(flag, &size) : NULL;
  return text ? mlirc_format(job->ctx, "%.*s", (int)size, text) : "";
}

// The flag counts from "tiny", in the order of LLVMCodeModel.
static LLVMCodeModel stated_code_model(const compilation *job) {
  LLVMValueRef flag = module_flag(job, "Code Model");
  LLVMValueRef number = NULL;
  if (flag && LLVMIsAValueAsMetadata(flag))
    LLVMGetMDNodeOperands(flag, &number);
  if (!number || !LLVMIsAConstantInt(number))
    return LLVMCodeModelDefault;
  return (LLVMCodeModel)(LLVMCodeModelTiny + LLVMConstIntGetZExtValue(number));
}

// NULL if the function lacks it.
static const char *text_attribute(const compilation *job, LLVMValueRef function, const char *key) {
  LLVMAttributeRef attribute = LLVMGetStringAttributeAtIndex(function, LLVMAttributeFunctionIndex,
                                                             key, (unsigned)strlen(key));
  if (!attribute)
    return NULL;
  unsigned size = 0;
  const char *text = LLVMGetStringAttributeValue(attribute, &size);
  return size ? mlirc_format(job->ctx, "%.*s", (int)size, text) : NULL;
}

static void set_text_attribute(const compilation *job, LLVMValueRef function, const char *key,
                               const char *text) {
  LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex,
                          LLVMCreateStringAttribute(job->llvm, key, (unsigned)strlen(key), text,
                                                    (unsigned)strlen(text)));
}

static unsigned attribute_kind(const char *name) {
  return LLVMGetEnumAttributeKindForName(name, strlen(name));
}

// --- The processor ---

static const char *join(const compilation *job, const char *first, const char *second) {
  if (!second || !*second)
    return first;
  return *first ? mlirc_format(job->ctx, "%s,%s", first, second) : second;
}

// The result's `features` are all that a function gets by default.
static processor choose_processor(const compilation *job) {
  processor chosen = mc_default_processor(&job->triple, stated_abi(job));
  if (job->cpu) {
    chosen.cpu = job->cpu;
    chosen.features = job->cpu_features;
  }
  if (mc_uses_wasm_exceptions(job))
    chosen.abi_features = "+exception-handling";
  chosen.features = join(job, chosen.features, chosen.abi_features);
  chosen.features = join(job, chosen.features, job->options.features);
  return chosen;
}

// To LLVM a function's features replace the default ones. To us, as to the C ABI's lowering, they
// add to them, and only a processor of its own makes a function start afresh.
static void assign_processor(const compilation *job, const processor *chosen) {
  bool is_tuned_for_all =
      !job->cpu && (job->triple.arch == MLIRC_ARCH_X86 || job->triple.arch == MLIRC_ARCH_X86_64);
  EACH_FUNCTION(function, job->module) {
    if (LLVMIsDeclaration(function))
      continue;
    bool has_cpu = text_attribute(job, function, "target-cpu");
    const char *features = join(job, has_cpu ? chosen->abi_features : chosen->features,
                                text_attribute(job, function, "target-features"));
    set_text_attribute(job, function, "target-features", features);
    if (!has_cpu && *chosen->cpu)
      set_text_attribute(job, function, "target-cpu", chosen->cpu);
    if (!has_cpu && is_tuned_for_all && !text_attribute(job, function, "tune-cpu"))
      set_text_attribute(job, function, "tune-cpu", "generic");
  }
}

// --- The machine ---

// On WebAssembly it would mean dynamic linking, and Windows relocates its 32-bit code as it is.
static bool is_position_independent(const compilation *job) {
  if (job->product == PRODUCT_JIT_OBJECT)
    return true;
  mlirc_arch arch = job->triple.arch;
  if (arch == MLIRC_ARCH_AVR || arch == MLIRC_ARCH_MSP430 || arch == MLIRC_ARCH_XTENSA)
    return false; // LLVM has no such code for these
  if (job->triple.object_format == MLIRC_OBJECT_COFF)
    return job->triple.pointer_bits == 64;
  return !job->options.is_position_dependent && job->triple.object_format != MLIRC_OBJECT_WASM;
}

static LLVMTargetRef find_target(const compilation *job) {
  LLVMInitializeAllTargetInfos();
  LLVMInitializeAllTargets();
  LLVMInitializeAllTargetMCs();
  LLVMInitializeAllAsmPrinters();
  LLVMInitializeAllAsmParsers();
  const char *triple = LLVMGetTarget(job->module);
  LLVMTargetRef target = NULL;
  char *fault = NULL;
  if (LLVMGetTargetFromTriple(triple, &target, &fault))
    mc_give_up(MESSAGE_TARGET_ERROR,
               mlirc_format(job->ctx, "unknown target '%s': LLVM %s has no back end for it", triple,
                            LLVM_VERSION_STRING));
  if (job->product != PRODUCT_ASSEMBLY && !LLVMTargetHasAsmBackend(target))
    mc_give_up(
        MESSAGE_TARGET_ERROR,
        mlirc_format(job->ctx, "LLVM writes no object files for '%s'; ask for assembly", triple));
  return target;
}

static LLVMTargetMachineRef create_machine(const compilation *job, const processor *chosen) {
  bool is_pic = is_position_independent(job);
  LLVMTargetMachineOptionsRef options = LLVMCreateTargetMachineOptions();
  LLVMTargetMachineOptionsSetCPU(options, chosen->cpu);
  LLVMTargetMachineOptionsSetFeatures(options, chosen->features);
  LLVMTargetMachineOptionsSetABI(options, chosen->abi);
  LLVMTargetMachineOptionsSetCodeGenOptLevel(options,
                                             (LLVMCodeGenOptLevel)job->options.optimization);
  LLVMTargetMachineOptionsSetRelocMode(options, is_pic ? LLVMRelocPIC : LLVMRelocStatic);
  LLVMTargetMachineOptionsSetCodeModel(options, stated_code_model(job));
  LLVMTargetMachineRef machine =
      LLVMCreateTargetMachineWithOptions(find_target(job), LLVMGetTarget(job->module), options);
  LLVMSetTargetMachineAsmVerbosity(machine, job->product == PRODUCT_ASSEMBLY);
  return machine;
}

// The C API has no call that sets `dso_local`, but a symbol keeps it from having been hidden.
static void make_local(LLVMValueRef symbol) {
  if (LLVMIsDeclaration(symbol) || LLVMGetLinkage(symbol) != LLVMExternalLinkage)
    return;
  LLVMVisibility visibility = LLVMGetVisibility(symbol);
  LLVMSetVisibility(symbol, LLVMHiddenVisibility);
  LLVMSetVisibility(symbol, visibility);
}

// Nothing can replace the definitions of code at a fixed address. Level 2 is -fPIC.
static void settle_addressing(const compilation *job) {
  static const char level[] = "PIC Level";
  if (!is_position_independent(job)) {
    EACH_FUNCTION(function, job->module)
      make_local(function);
    EACH_VARIABLE(variable, job->module)
      make_local(variable);
  } else if (!module_flag(job, level)) {
    LLVMAddModuleFlag(job->module, LLVMModuleFlagBehaviorOverride, level, strlen(level),
                      LLVMValueAsMetadata(LLVMConstInt(LLVMInt32TypeInContext(job->llvm), 2, 0)));
  }
}

// Other differences only change how the module lays out its own data.
static bool can_generate(const mlirc_data_layout *ours, const mlirc_data_layout *machine) {
  return ours->is_big_endian == machine->is_big_endian &&
         mlirc_data_layout_pointer(ours, 0).bits == mlirc_data_layout_pointer(machine, 0).bits &&
         ours->alloca_address_space == machine->alloca_address_space &&
         ours->program_address_space == machine->program_address_space &&
         (ours->mangling == machine->mangling || (!ours->mangling && machine->mangling == 'e')) &&
         (!ours->stack_alignment || ours->stack_alignment == machine->stack_alignment);
}

// The module keeps its layout, since export has worked out sizes by it.
static void settle_layout(const compilation *job, LLVMTargetMachineRef machine) {
  const char *stated = LLVMGetDataLayoutStr(job->module);
  const char *needed = LLVMCopyStringRepOfTargetData(LLVMCreateTargetDataLayout(machine));
  mlirc_data_layout ours;
  mlirc_data_layout theirs;
  if (!*stated)
    LLVMSetDataLayout(job->module, needed);
  else if (mlirc_data_layout_parse(mlirc_string_of(stated), &ours) &&
           mlirc_data_layout_parse(mlirc_string_of(needed), &theirs) &&
           !can_generate(&ours, &theirs))
    mc_give_up(MESSAGE_TARGET_ERROR,
               mlirc_format(job->ctx,
                            "the module's data layout \"%s\" does not suit '%s'; set "
                            "'llvm.data_layout' to \"%s\"",
                            stated, LLVMGetTarget(job->module), needed));
}

// --- Compiling ---

// To find the function at fault, some are compiled alone. The rest get no code, and nothing but
// what must be inlined moves from one function to another.
static void keep_only(const compilation *job, mlirc_range kept) {
  size_t position = 0;
  EACH_FUNCTION(function, job->module) {
    bool is_kept = position >= kept.first && position - kept.first < kept.count;
    position++;
    if (LLVMIsDeclaration(function) || LLVMGetLinkage(function) == LLVMAvailableExternallyLinkage)
      continue;
    bool is_inlined = LLVMGetEnumAttributeAtIndex(function, LLVMAttributeFunctionIndex,
                                                  attribute_kind("alwaysinline"));
    if (!is_inlined)
      LLVMAddAttributeAtIndex(function, LLVMAttributeFunctionIndex,
                              LLVMCreateEnumAttribute(job->llvm, attribute_kind("noinline"), 0));
    if (!is_kept) {
      LLVMSetComdat(function, NULL);
      LLVMSetLinkage(function, LLVMAvailableExternallyLinkage);
    } else if (!is_inlined) {
      LLVMSetLinkage(function, LLVMExternalLinkage);
    }
  }
}

// Even at level 0 the pipeline splits coroutines, and inlines what must be.
static void optimize(const compilation *job, LLVMTargetMachineRef machine) {
  bool works_on_loops = job->options.optimization >= 2;
  LLVMPassBuilderOptionsRef options = LLVMCreatePassBuilderOptions();
  LLVMPassBuilderOptionsSetLoopUnrolling(options, works_on_loops);
  LLVMPassBuilderOptionsSetLoopInterleaving(options, works_on_loops);
  LLVMPassBuilderOptionsSetLoopVectorization(options, works_on_loops);
  LLVMPassBuilderOptionsSetSLPVectorization(options, works_on_loops);
  const char *pipeline = mlirc_format(job->ctx, "default<O%u>", job->options.optimization);
  LLVMErrorRef error = LLVMRunPasses(job->module, pipeline, machine, options);
  if (error)
    mc_give_up(MESSAGE_ERROR, LLVMGetErrorMessage(error));
}

static bool has_init_arrays(const mlirc_triple *triple) {
  return triple->object_format == MLIRC_OBJECT_ELF && triple->arch != MLIRC_ARCH_AVR &&
         triple->exception_model != MLIRC_EXCEPTIONS_NONE;
}

void mc_run_back_end(compilation *job, mlirc_range kept) {
  processor chosen = choose_processor(job);
  if (mc_uses_wasm_exceptions(job))
    mc_request_wasm_exceptions();
  LLVMTargetMachineRef machine = create_machine(job, &chosen);
  if (mc_uses_wasm_exceptions(job))
    mc_confirm_wasm_exceptions(job, machine);
  settle_addressing(job);
  settle_layout(job, machine);
  assign_processor(job, &chosen);
  if (kept.count != SIZE_MAX)
    keep_only(job, kept);
  optimize(job, machine);
  if (job->product == PRODUCT_JIT_OBJECT)
    mc_emit_jit_start(job);
  else if (has_init_arrays(&job->triple))
    mc_emit_init_arrays(job);

  LLVMCodeGenFileType type = job->product == PRODUCT_ASSEMBLY ? LLVMAssemblyFile : LLVMObjectFile;
  LLVMMemoryBufferRef code = NULL;
  char *fault = NULL;
  if (LLVMTargetMachineEmitToMemoryBuffer(machine, job->module, type, &fault, &code))
    mc_give_up(MESSAGE_TARGET_ERROR, fault);
  mc_send(MESSAGE_CODE, (mlirc_string){LLVMGetBufferStart(code), LLVMGetBufferSize(code)});
}
