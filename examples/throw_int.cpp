// What try_catch.mlir calls. docs/exceptions.md shows how to throw from MLIR itself.
extern "C" void throw_int(int number) { throw number; }
