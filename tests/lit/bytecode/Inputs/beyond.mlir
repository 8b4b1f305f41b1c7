// What MLIR 22 lacks, or loses in its own bytecode. The two scopes share one domain.
#domain = #llvm.alias_scope_domain<id = distinct[0]<>>
#first = #llvm.alias_scope<id = distinct[1]<>, domain = #domain>
#second = #llvm.alias_scope<id = distinct[2]<>, domain = #domain>
#unit = #llvm.di_compile_unit<id = distinct[3]<>, sourceLanguage = DW_LANG_C, file = <"a.c" in "">, isOptimized = false, emissionKind = Full, splitDebugFilename = "a.dwo">
llvm.func @__CxxFrameHandler3(...) -> i32 attributes {t.unit = #unit, t.id = distinct[3]<>}
llvm.func @work(i32)
llvm.func @guarded(%n: i32) attributes {personality = @__CxxFrameHandler3} {
  %none = llvm.mlir.none : token
  %null = llvm.mlir.zero : !llvm.ptr
  %any = llvm.mlir.constant(64 : i32) : i32
  %twice = llvm.add %n, %n overflow<nsw> : i32
  llvm.invoke @work(%twice) to ^done unwind ^dispatch
      {no_inline, alias_scopes = [#first], noalias_scopes = [#second]} : (i32) -> ()
^dispatch:
  %switch = llvm.catchswitch within %none [^handler] unwind to caller
^handler:
  %pad = llvm.catchpad within %switch [%null, %any, %null : !llvm.ptr, i32, !llvm.ptr]
  llvm.catchret from %pad to ^done
^done:
  llvm.return
}
