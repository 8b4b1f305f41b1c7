// The export check's rules for the attributes of functions, calls and parameters.
// RUN: mlir-c-opt --verify-export --allow-unregistered-dialect --split-input-file \
// RUN:   --verify-diagnostics %s > /dev/null

// expected-error @+1 {{must be a name, or a name and a value}}
llvm.func @f() attributes {passthrough = [42]} { llvm.return }

// -----

// expected-error @+1 {{'cold', whose value must be left out}}
llvm.func @f() attributes {passthrough = [["cold", "very"]]} { llvm.return }

// -----

// expected-error @+1 {{'alignstack', whose value must be a number}}
llvm.func @f() attributes {passthrough = ["alignstack"]} { llvm.return }

// -----

// expected-error @+1 {{'byval', whose value must be a type}}
llvm.func @f() attributes {passthrough = ["byval"]} { llvm.return }

// -----

// expected-error @+1 {{has 'nonnull', which is for parameters}}
llvm.func @f() attributes {passthrough = ["nonnull"]} { llvm.return }

// -----

// expected-error @+1 {{a power of two up to 256}}
llvm.func @f() attributes {passthrough = [["alignstack", "3"]]} { llvm.return }

// -----

// expected-error @+1 {{the positions of integer parameters}}
llvm.func @f() attributes {passthrough = [["allocsize", "4294967295"]]} { llvm.return }

// -----

// expected-error @+1 {{one of alloc, realloc and free}}
llvm.func @f() attributes {passthrough = [["allockind", "3"]]} { llvm.return }

// -----

// expected-error @+1 {{six kinds of memory}}
llvm.func @f() attributes {passthrough = [["memory", "4096"]]} { llvm.return }

// -----

// expected-error @+1 {{1 for sync or 2 for async}}
llvm.func @f() attributes {passthrough = [["uwtable", "3"]]} { llvm.return }

// -----

// expected-error @+1 {{two powers of two}}
llvm.func @f() attributes {vscale_range = #llvm.vscale_range<minRange = 4 : i32, maxRange = 2 : i32>} { llvm.return }

// -----

// expected-error @+1 {{"ieee,odd" as its "denormal-fp-math"}}
llvm.func @f() attributes {denormal_fp_math = "ieee,odd"} { llvm.return }

// -----

// expected-error @+1 {{"many" as its "warn-stack-size"}}
llvm.func @f() attributes {passthrough = [["warn-stack-size", "many"]]} { llvm.return }

// -----

// expected-error @+1 {{can't be both "aarch64_in_za" and "aarch64_out_za"}}
llvm.func @f() attributes {arm_in_za, arm_out_za} { llvm.return }

// -----

// expected-error @+1 {{both 'noinline' and 'alwaysinline'}}
llvm.func @f() attributes {no_inline, passthrough = ["alwaysinline"]} { llvm.return }

// -----

// expected-error @+1 {{needs 'noinline' along with 'optnone'}}
llvm.func @f() attributes {passthrough = ["optnone"]} { llvm.return }

// -----

// expected-error @+1 {{'builtin', which is for calls}}
llvm.func @f() attributes {passthrough = ["builtin"]} { llvm.return }

// -----

// expected-error @+1 {{along with 'jumptable'}}
llvm.func @f() attributes {passthrough = ["jumptable"]} { llvm.return }

// -----

// expected-error @+1 {{can't use its parameters}}
llvm.func @f(%x: i8) -> i8 attributes {passthrough = ["naked"]} { llvm.return %x : i8 }

// -----

// expected-error @+1 {{can't have 'cold' on a parameter}}
llvm.func @f(i8 {llvm.passthrough = ["cold"]})

// -----

// expected-error @+1 {{'nofpclass' on i8, but that needs a float}}
llvm.func @f(i8 {llvm.passthrough = [["nofpclass", "1"]]})

// -----

// expected-error @+1 {{a mask from 1 to 1023}}
llvm.func @f(f32 {llvm.passthrough = [["nofpclass", "0"]]})

// -----

// expected-error @+1 {{a mask below 256}}
llvm.func @f(!llvm.ptr {llvm.passthrough = [["captures", "256"]]})

// -----

// expected-error @+1 {{'align' of zero}}
llvm.func @f(!llvm.ptr {llvm.align = 0})

// -----

// expected-error @+1 {{has a range of i8 on a value of type i16}}
llvm.func @f(i16 {llvm.range = #llvm.constant_range<i8, 0, 1>})

// -----

// expected-error @+1 {{whose bounds are equal}}
llvm.func @f(i8 {llvm.range = #llvm.constant_range<i8, 1, 1>})

// -----

// expected-error @+1 {{needs the size of}}
llvm.func @f(!llvm.ptr {llvm.byval = !llvm.struct<"o", opaque>})

// -----

// expected-error @+1 {{both 'signext' and 'zeroext'}}
llvm.func @f(i8 {llvm.signext, llvm.zeroext})

// -----

// expected-error @+1 {{'nest' on more than one}}
llvm.func @f(!llvm.ptr {llvm.nest}, !llvm.ptr {llvm.nest})

// -----

// expected-error @+1 {{first or second parameter}}
llvm.func @f(i8, i8, !llvm.ptr {llvm.sret = i8})

// -----

// expected-error @+1 {{can't also return a value}}
llvm.func @f(!llvm.ptr {llvm.sret = i8}) -> i8

// -----

// expected-error @+1 {{only on its last parameter}}
llvm.func @f(!llvm.ptr {llvm.inalloca = i8}, i8)

// -----

// expected-error @+1 {{'returned' on i8, but returns i16}}
llvm.func @f(i8 {llvm.returned}) -> i16

// -----

// expected-error @+1 {{has 'elementtype'}}
llvm.func @f(!llvm.ptr {llvm.elementtype = i8})

// -----

// expected-error @+1 {{has 'immarg'}}
llvm.func @f(i8 {llvm.passthrough = ["immarg"]})

// -----

// expected-error @+1 {{needs 'byval' on its frame}}
llvm.func x86_intrcc @f(!llvm.ptr)

// -----

// expected-error @+1 {{can't have the attribute 'nonnull'}}
llvm.mlir.global @g() {target_specific_attrs = ["nonnull"]} : i8

// -----

llvm.func @f(%p: !llvm.ptr, %x: i8) {
  // expected-error @+1 {{'nonnull' on i8, but that needs a pointer}}
  llvm.call %p(%x) : !llvm.ptr, (i8 {llvm.nonnull}) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{whose value must be an integer}}
  llvm.call %p(%p) : !llvm.ptr, (!llvm.ptr {llvm.align}) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{needs an array as its 'llvm.passthrough'}}
  llvm.call %p() {llvm.passthrough = "cold"} : !llvm.ptr, () -> ()
  llvm.return
}

// -----

llvm.func @f() {
  // expected-error @+1 {{for argument #0, which it doesn't pass}}
  llvm.inline_asm operand_attrs = [{elementtype = i8}] "", "" : () -> ()
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  // expected-error @+1 {{whose llvm.alloca lacks 'inalloca'}}
  llvm.call %p(%p) : !llvm.ptr, (!llvm.ptr {llvm.inalloca = i8}) -> ()
  llvm.return
}

// -----

llvm.func @f(%n: i32) {
  %p = llvm.alloca %n x i8 : (i32) -> !llvm.ptr
  // expected-error @+1 {{passes a 'swifterror' argument}}
  llvm.call %p(%p) : !llvm.ptr, (!llvm.ptr {llvm.passthrough = ["swifterror"]}) -> ()
  llvm.return
}

// -----

llvm.func @f(%p: !llvm.ptr) {
  // expected-error @+1 {{so needs that bundle}}
  llvm.call %p(%p) : !llvm.ptr, (!llvm.ptr {llvm.preallocated = i8}) -> ()
  llvm.return
}

// -----

// expected-error @+1 {{whose name holds a quote}}
llvm.func @f() attributes {passthrough = ["a\"b"]}

// -----

// expected-error @+1 {{too large for the stack}}
llvm.func @f(!llvm.ptr {llvm.byval = !llvm.array<2147483648 x i16>})
