llvm.func @f(
