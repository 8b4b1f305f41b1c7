module {
  llvm.func @work()
  llvm.func @tidy()
  llvm.func @f() attributes {personality = @__gxx_personality_v0} {
    llvm.invoke @work() to ^bb1 unwind ^bb2 : () -> ()
  ^bb1:  // pred: ^bb0
    llvm.call @tidy() {no_unwind} : () -> ()
    llvm.return
  ^bb2:  // pred: ^bb0
    %0 = llvm.landingpad cleanup : !llvm.struct<(ptr, i32)>
    llvm.br ^bb3(%0 : !llvm.struct<(ptr, i32)>)
  ^bb3(%1: !llvm.struct<(ptr, i32)>):  // pred: ^bb2
    llvm.call @tidy() {no_unwind} : () -> ()
    llvm.resume %1 : !llvm.struct<(ptr, i32)>
  }
  llvm.func @__gxx_personality_v0(...) -> i32
}
