// This C++, as a front end would emit it for Windows:
//
//   int main() {
//     try {
//       Guard guard;            // its destructor prints "cleanup"
//       throw_int(42);          // in throw_int.cpp
//     } catch (int number) {
//       printf("caught %d\n", number);
//     }
//   }
module attributes {llvm.target_triple = "x86_64-pc-windows-msvc"} {
  llvm.func @__CxxFrameHandler3(...) -> i32
  llvm.func @printf(!llvm.ptr, ...) -> i32
  llvm.func @puts(!llvm.ptr) -> i32
  llvm.func @throw_int(i32)
  llvm.mlir.global external @"??_R0H@8"() : i8 // the type descriptor of `int`
  llvm.mlir.global private constant @cleanup_text("cleanup\00")
  llvm.mlir.global private constant @caught_text("caught %d\0A\00")

  // The personality is the runtime function that reads this function's exception tables.
  llvm.func @main() -> i32 attributes {personality = @__CxxFrameHandler3} {
    %none = llvm.mlir.none : token
    %zero = llvm.mlir.constant(0 : i32) : i32
    %one = llvm.mlir.constant(1 : i32) : i32
    %answer = llvm.mlir.constant(42 : i32) : i32
    %slot = llvm.alloca %one x i32 : (i32) -> !llvm.ptr
    %cleanup_text = llvm.mlir.addressof @cleanup_text : !llvm.ptr
    // An invoke is a call with a second successor, for when it throws.
    llvm.invoke @throw_int(%answer) to ^returned unwind ^cleanup : (i32) -> ()

  ^returned:
    llvm.call @puts(%cleanup_text) : (!llvm.ptr) -> i32
    llvm.br ^done

  // A pad opens a funclet. Each call in it names the pad in a "funclet" bundle.
  ^cleanup:
    %guard = llvm.cleanuppad within %none
    llvm.call @puts(%cleanup_text) ["funclet"(%guard : token)] : (!llvm.ptr) -> i32
    llvm.cleanupret %guard unwind ^dispatch

  // If no handler takes the exception, it goes on to the caller.
  ^dispatch:
    %switch = llvm.catchswitch within %none [^catch_int] unwind to caller

  // The arguments are the type to catch, flags, and where to put the object.
  ^catch_int:
    %int = llvm.mlir.addressof @"??_R0H@8" : !llvm.ptr
    %catch = llvm.catchpad within %switch [%int, %zero, %slot : !llvm.ptr, i32, !llvm.ptr]
    %number = llvm.load %slot : !llvm.ptr -> i32
    %caught_text = llvm.mlir.addressof @caught_text : !llvm.ptr
    llvm.call @printf(%caught_text, %number) vararg(!llvm.func<i32 (ptr, ...)>)
        ["funclet"(%catch : token)] : (!llvm.ptr, i32) -> i32
    llvm.catchret from %catch to ^done

  ^done:
    llvm.return %zero : i32
  }
}
