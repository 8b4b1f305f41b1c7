// RUN: mlir-c-opt --lower-c-abi --split-input-file %s | FileCheck %s --implicit-check-not=abi.
// RUN: mlir-c-translate --to-llvmir --split-input-file %s | FileCheck %s --check-prefix=LLVM
// MLIR reads the marks, and what they are lowered to.
// RUN: mlir-opt --split-input-file %s -o /dev/null
// RUN: mlir-c-opt --lower-c-abi --split-input-file %s | mlir-opt --split-input-file -o /dev/null

!big = !llvm.struct<(i64, i64, i64)>
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  // Only a bool is extended, and other attributes stay with a value that is unchanged.
  // CHECK: @scalars(i1 {llvm.zeroext}, i8, !llvm.ptr {llvm.nonnull}) -> (i16 {llvm.noundef})
  llvm.func @scalars(i1, i8 {llvm.signext}, !llvm.ptr {llvm.nonnull})
      -> (i16 {llvm.noundef, llvm.zeroext}) attributes {abi.c}

  // CHECK: @method(!llvm.ptr, !llvm.ptr {llvm.align = 4 : i64, llvm.sret = !llvm.struct<(i32)>}, i32){{$}}
  llvm.func @method(!llvm.ptr, !llvm.struct<(i32)> {llvm.noundef})
      -> !llvm.struct<(i32)> attributes {abi.c, abi.instance_method}

  // Promises about memory are withdrawn, now that the callee reads its argument from there.
  // CHECK: @pure(!llvm.ptr) -> i64 {{.*}}other = none, argMem = readwrite, {{.*}}passthrough = ["cold"]
  llvm.func @pure(!big) -> i64 attributes {abi.c, passthrough = ["speculatable", "cold"],
      memory_effects = #llvm.memory_effects<other = none, argMem = none, inaccessibleMem = none,
                                            errnoMem = none, targetMem0 = none, targetMem1 = none>}

  // CHECK-LABEL: @in_a_loop
  // CHECK:   %[[COPY:.*]] = llvm.alloca
  // CHECK: ^bb1:
  // CHECK-NEXT: llvm.intr.lifetime.start %[[COPY]]
  // CHECK-NEXT: llvm.store %arg0, %[[COPY]]
  // CHECK-NEXT: llvm.call @pure(%[[COPY]])
  // CHECK-NEXT: llvm.intr.lifetime.end %[[COPY]]
  llvm.func @in_a_loop(%big: !big) {
    llvm.br ^loop
  ^loop:
    %0 = llvm.call tail @pure(%big) : (!big) -> i64
    llvm.br ^loop
  }

  // CHECK: llvm.call musttail @unchanged(%arg0) : (i1 {llvm.zeroext}) -> i32
  llvm.func @unchanged(%flag: i1) -> i32 attributes {abi.c} {
    %0 = llvm.call musttail @unchanged(%flag) : (i1) -> i32
    llvm.return %0 : i32
  }
}

// -----

!pair = !llvm.struct<(i32, i32)>
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @personality(...) -> i32
  llvm.func @make(%pair: !pair) -> !pair attributes {abi.c} {
    llvm.return %pair : !pair
  }

  // LLVM: @other_name = alias i64 (i64), ptr @make
  llvm.mlir.alias external @other_name : !llvm.func<!pair (!pair)> {
    %0 = llvm.mlir.addressof @make : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }

  // A call of a marked function's address needs no mark. An unmarked call of any other address is
  // left alone, since nothing here gives the address of @make away.
  // LLVM-LABEL: @by_address(
  // LLVM: call i64 @make(i64
  // LLVM: call i64 @other_name(i64
  // LLVM: call i64 %0(i64
  // LLVM: call { i32, i32 } %0({ i32, i32 }
  llvm.func @by_address(%unknown: !llvm.ptr, %pair: !pair) {
    %make = llvm.mlir.addressof @make : !llvm.ptr
    %alias = llvm.mlir.addressof @other_name : !llvm.ptr
    %0 = llvm.call %make(%pair) : !llvm.ptr, (!pair) -> !pair
    %1 = llvm.call %alias(%pair) : !llvm.ptr, (!pair) -> !pair
    %2 = llvm.call %unknown(%pair) {abi.c} : !llvm.ptr, (!pair) -> !pair
    %3 = llvm.call %unknown(%pair) : !llvm.ptr, (!pair) -> !pair
    llvm.return
  }

  // The result is unpacked on the normal edge, which here shares its target with another.
  // CHECK-LABEL: @shared_target
  // CHECK:      %[[PACKED:.*]] = llvm.invoke @make(%{{.*}}) to ^[[EDGE:.*]] unwind ^[[PAD:.*]] : (i64) -> i64
  // CHECK-NEXT: ^[[EDGE]]:
  // CHECK-NEXT: llvm.store %[[PACKED]]
  // CHECK:      llvm.br ^[[USE:.*]]{{$}}
  // CHECK-NEXT: ^[[USE]]:
  // CHECK:      ^[[PAD]]:
  // CHECK-NEXT: llvm.landingpad
  llvm.func @shared_target(%pair: !pair) -> !pair attributes {personality = @personality} {
    %made = llvm.invoke @make(%pair) to ^use unwind ^pad : (!pair) -> !pair
  ^use:
    llvm.br ^done(%made : !pair)
  ^pad:
    %0 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.br ^done(%pair : !pair)
  ^done(%result: !pair):
    llvm.return %result : !pair
  }

  // C promotes what it passes for `...`.
  // LLVM-LABEL: @promoted(
  // LLVM: fpext float
  // LLVM: sext i8
  // LLVM: zext i16
  // LLVM: call void (i64, ...) @variadic(i64 %{{.*}}, double %{{.*}}, i32 %{{.*}}, i32 %{{.*}}, i64 %
  llvm.func @variadic(!pair, ...) attributes {abi.c}
  llvm.func @promoted(%pair: !pair, %float: f32, %char: i8, %short: i16) {
    llvm.call @variadic(%pair, %float, %char, %short, %pair) vararg(!llvm.func<void (!pair, ...)>)
        : (!pair, f32, i8 {llvm.signext}, i16 {llvm.zeroext}, !pair) -> ()
    llvm.return
  }

  // LLVM: declare { double, double } @bare_array(double, double)
  llvm.func @bare_array(!llvm.array<2 x f64>) -> !llvm.array<2 x f64> attributes {abi.c}

  // An LLVM type may leave out the padding at the end of the C type that it states.
  // LLVM: declare void @overaligned(ptr byval([32 x i8]) align 32)
  llvm.func @overaligned(i32 {abi.type = "struct { _Alignas(32) int x; }"}) attributes {abi.c}

  // clang would pass a float in place of the second double, and lose f[3].
  // LLVM: declare void @whole_union(double, double)
  llvm.func @whole_union(!llvm.array<4 x i32> {abi.type =
      "union { struct { double d; float f; } s; float f[4]; }"}) attributes {abi.c}
}

// -----

// LLVM puts this vector at offset 32, and C at 16.
// LLVM-LABEL: define void @other_layout(ptr sret([48 x i8]) align 16 %0)
// LLVM: %[[AT:.*]] = getelementptr i8, ptr %0, i32 16
// LLVM: store <8 x float> {{.*}}, ptr %[[AT]], align 16
!wide = !llvm.struct<(i8, vector<8xf32>)>
module attributes {llvm.target_triple = "aarch64-unknown-linux-gnu"} {
  llvm.func @other_layout() -> !wide attributes {abi.c} {
    %0 = llvm.mlir.zero : !wide
    llvm.return %0 : !wide
  }
}

// -----

// LLVM: declare x86_stdcallcc i64 @windows_api(i32, i32)
// LLVM: declare x86_thiscallcc void @this_in_ecx(ptr, ptr sret({ i32 }) align 4)
!pair = !llvm.struct<(i32, i32)>
module attributes {llvm.target_triple = "i686-pc-windows-msvc"} {
  llvm.func x86_stdcallcc @windows_api(!pair) -> !pair attributes {abi.c}
  llvm.func @this_in_ecx(!llvm.ptr) -> !llvm.struct<(i32)> attributes {abi.c, abi.instance_method}
}

// -----

// A module with no mark needs no triple.
// CHECK: llvm.func @unmarked(!llvm.struct<(f32, f32)>)
llvm.func @unmarked(!llvm.struct<(f32, f32)>)

// -----

// LLVM: declare void @passed_cpu(<8 x float>)
// LLVM: declare void @passed_features(<16 x float>)
// LLVM: declare void @taken_away(ptr byval(<8 x float>)
// LLVM-NOT: min-legal-vector-width
module attributes {llvm.target_triple = "x86_64-unknown-linux-gnu"} {
  llvm.func @passed_cpu(vector<8xf32>) attributes {abi.c, passthrough = [["target-cpu", "znver2"]]}
  llvm.func @passed_features(vector<16xf32>) attributes {abi.c,
      passthrough = [["target-features", "+sse2,+avx512vl"], ["min-legal-vector-width", "0"]]}
  llvm.func @taken_away(vector<8xf32>) attributes {abi.c, target_cpu = "haswell",
      target_features = #llvm.target_features<["-sse4.2"]>}
}

// -----

// Windows splits the pair between x7 and the stack. It also aligns globals by their size.
// LLVM: @small = global i16 0, align 4
// LLVM: @stated = global i16 0, align 2
// LLVM: @hidden = internal global i16 0{{$}}
// LLVM: @renamed = internal global [64 x i8] zeroinitializer, align 16
// LLVM: call void (i64, ...) @variadic(i64 %0, [2 x i64] %{{.*}}, [2 x i64] %{{.*}}, [2 x i64] %{{[0-9]+}}, i64 %{{[0-9]+}}, i64 %{{[0-9]+}}, [2 x i64] %
!pair = !llvm.struct<(i64, i64)>
module attributes {llvm.target_triple = "aarch64-pc-windows-msvc"} {
  llvm.mlir.global @small(0 : i16) : i16
  llvm.mlir.global @stated(0 : i16) {alignment = 2 : i64} : i16
  llvm.mlir.global internal @hidden(0 : i16) : i16
  llvm.mlir.global internal @renamed(#llvm.zero) : !llvm.array<64 x i8>
  llvm.mlir.alias external @name : !llvm.array<64 x i8> {
    %0 = llvm.mlir.addressof @renamed : !llvm.ptr
    llvm.return %0 : !llvm.ptr
  }
  llvm.func @variadic(i64, ...) attributes {abi.c}
  llvm.func @f(%n: i64, %p: !pair) {
    llvm.call @variadic(%n, %p, %p, %p, %p, %p) vararg(!llvm.func<void (i64, ...)>)
        : (i64, !pair, !pair, !pair, !pair, !pair) -> ()
    llvm.return
  }
}
