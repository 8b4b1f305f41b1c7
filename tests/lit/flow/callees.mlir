// A pass may show which function an indirect call reaches. If the call doesn't suit that function,
// the module must export all the same, since the call may never run.
// RUN: split-file %s %t
// DEFINE: %{export} = mlir-c-translate --to-llvmir
// RUN: %{export} %t/valid.mlir -o %t.ll
// RUN: mlir-c-opt %t/valid.mlir --mem2reg | %{export} | FileCheck %s --check-prefix=SLOT
// RUN: mlir-c-opt %t/valid.mlir --canonicalize | %{export} | FileCheck %s --check-prefix=FOLD
// RUN: mlir-c-opt %t/valid.mlir --inline | %{export} | FileCheck %s --check-prefix=INLINE
// RUN: mlir-c-opt %t/valid.mlir --sccp | %{export} | FileCheck %s --check-prefix=SCCP
// RUN: mlir-c-opt %t/valid.mlir --inline=default-pipeline= --mem2reg --sccp --canonicalize --cse | %{export} -o %t.ll

// What the front end itself got wrong is still reported.
// RUN: mlir-c-opt %t/invalid.mlir --inline --mem2reg --sccp --canonicalize -o %t.mlir
// RUN: not %{export} %t.mlir 2>&1 | grep "give the call its callee's convention"

// SLOT-LABEL: define void @through_slot
// SLOT: call void @plain()
// SLOT: %[[HIDDEN:.*]] = freeze ptr @fast
// SLOT: call void %[[HIDDEN]]()

// FOLD-LABEL: define void @through_blocks
// FOLD: freeze ptr @fast
// FOLD: freeze ptr @alias
// FOLD: freeze ptr @takes_error
// FOLD: freeze ptr @takes_triple
// FOLD-LABEL: define void @with_no_line
// FOLD: freeze ptr @with_no_line

// INLINE-LABEL: define void @through_calls
// INLINE: freeze ptr @fast
// INLINE: freeze ptr @fast

// SCCP-LABEL: define void @through_regions
// SCCP: call coldcc void @structured()

//--- valid.mlir
#file = #llvm.di_file<"a.c" in "/">
#unit = #llvm.di_compile_unit<id = distinct[0]<>, sourceLanguage = DW_LANG_C, file = #file,
    isOptimized = false, emissionKind = Full>
#subprogram = #llvm.di_subprogram<id = distinct[1]<>, compileUnit = #unit, scope = #file, name = "f",
    file = #file, subprogramFlags = Definition, type = #llvm.di_subroutine_type<>>
!triple = !llvm.struct<(i64, i64, i64)>

module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @plain()
  llvm.func fastcc @fast()
  llvm.func @takes_error(!llvm.ptr {llvm.passthrough = ["swifterror"]})
  llvm.func @takes_triple(%t: !triple) {
    llvm.return
  }
  llvm.func fastcc @defined() {
    llvm.return
  }
  llvm.mlir.alias external @alias : !llvm.func<void ()> {
    %defined = llvm.mlir.addressof @defined : !llvm.ptr
    llvm.return %defined : !llvm.ptr
  }

  llvm.func @through_slot(%never: i1) {
    %one = llvm.mlir.constant(1 : i32) : i32
    %plain = llvm.mlir.addressof @plain : !llvm.ptr
    %fast = llvm.mlir.addressof @fast : !llvm.ptr
    %slot = llvm.alloca %one x !llvm.ptr : (i32) -> !llvm.ptr
    llvm.store %plain, %slot : !llvm.ptr, !llvm.ptr
    %first = llvm.load %slot : !llvm.ptr -> !llvm.ptr
    llvm.call %first() : !llvm.ptr, () -> ()
    llvm.store %fast, %slot : !llvm.ptr, !llvm.ptr
    llvm.cond_br %never, ^call, ^done
  ^call:
    %second = llvm.load %slot : !llvm.ptr -> !llvm.ptr
    llvm.call %second() : !llvm.ptr, () -> ()
    llvm.br ^done
  ^done:
    llvm.return
  }

  llvm.func @through_blocks(%never: i1, %p: !llvm.ptr, %t: !triple) {
    %0 = llvm.mlir.addressof @fast : !llvm.ptr
    %1 = llvm.mlir.addressof @alias : !llvm.ptr
    %2 = llvm.mlir.addressof @takes_error : !llvm.ptr
    %3 = llvm.mlir.addressof @takes_triple : !llvm.ptr
    llvm.cond_br %never, ^call(%0, %1, %2, %3 : !llvm.ptr, !llvm.ptr, !llvm.ptr, !llvm.ptr), ^done
  ^call(%fast: !llvm.ptr, %alias: !llvm.ptr, %takes_error: !llvm.ptr, %takes_triple: !llvm.ptr):
    llvm.call %fast() : !llvm.ptr, () -> ()
    llvm.call %alias() : !llvm.ptr, () -> ()
    llvm.call %takes_error(%p) : !llvm.ptr, (!llvm.ptr) -> ()
    llvm.call %takes_triple(%t) {abi.c} : !llvm.ptr, (!triple) -> ()
    llvm.br ^done
  ^done:
    llvm.return
  }

  llvm.func @with_no_line(%c: i1) {
    %self = llvm.mlir.addressof @with_no_line : !llvm.ptr
    %either = llvm.select %c, %self, %self : i1, !llvm.ptr
    llvm.call %either(%c) : !llvm.ptr, (i1) -> () loc(unknown)
    llvm.return
  } loc(fused<#subprogram>["a.c":1:1])

  llvm.func internal @call_and_return(%f: !llvm.ptr) -> !llvm.ptr {
    llvm.call %f() : !llvm.ptr, () -> ()
    llvm.return %f : !llvm.ptr
  }

  llvm.func @through_calls() {
    %fast = llvm.mlir.addressof @fast : !llvm.ptr
    %same = llvm.call @call_and_return(%fast) : (!llvm.ptr) -> !llvm.ptr
    llvm.call %same() : !llvm.ptr, () -> ()
    llvm.return
  }

  func.func private @structured()

  func.func @through_regions() {
    %f = scf.execute_region -> (() -> ()) {
      %structured = func.constant @structured : () -> ()
      scf.yield %structured : () -> ()
    }
    func.call_indirect %f() {CConv = #llvm.cconv<coldcc>} : () -> ()
    return
  }
}

//--- invalid.mlir
llvm.func fastcc @fast()

llvm.func @f() {
  %fast = llvm.mlir.addressof @fast : !llvm.ptr
  llvm.call %fast() : !llvm.ptr, () -> ()
  llvm.return
}
