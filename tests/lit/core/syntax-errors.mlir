// RUN: mlir-c-opt --allow-unregistered-dialect --split-input-file --verify-diagnostics %s

// expected-error @+1 {{unknown op 'llvm.retrun'; did you mean 'llvm.return'?}}
llvm.retrun
// -----
// expected-error @+1 {{unknown op 'unreachable'; did you mean 'llvm.unreachable'?}}
unreachable
// -----
// expected-error @+1 {{needs the generic form}}
t.custom
// -----
// expected-error @+1 {{unknown op 'builtin.nothing'}}
"builtin.nothing"() : () -> ()
// -----
// expected-error @+1 {{can't be empty}}
""() : () -> ()
// -----
// expected-error @+1 {{unknown type 'llvm.pointer'}}
"t.op"() : () -> !llvm.pointer
// -----
// expected-error @+1 {{expected ':'}}
"t.op"()

"t.op"() : () -> ()
// -----
// expected-error @+1 {{expected a function type}}
"t.op"() : i32
// -----
// expected-error @+1 {{the value '%nowhere' is not defined}}
"t.op"(%nowhere) : (i32) -> ()
// -----
"t.op"() ({
  %inner = "t.op"() : () -> i32
}) : () -> ()
// expected-error @+1 {{the value '%inner' is not defined}}
"t.op"(%inner) : (i32) -> ()
// -----
// expected-note @+1 {{first defined here}}
%x = "t.op"() : () -> i32
// expected-error @+1 {{'%x' is defined twice}}
%x = "t.op"() : () -> i32
// -----
// expected-note @+1 {{defined here}}
%x = "t.op"() : () -> i32
// expected-error @+1 {{'%x' is used here as f32, but its type is i32}}
"t.op"(%x) : (f32) -> ()
// -----
// expected-note @+1 {{used here}}
"t.op"(%x) : (f32) -> ()
// expected-error @+1 {{'%x' has the type i32, but is used above as f32}}
%x = "t.op"() : () -> i32
// -----
%x:2 = "t.op"() : () -> (i32, i32)
// expected-error @+1 {{'%x' names only 2 values}}
"t.op"(%x#2) : (i32) -> ()
// -----
// expected-error @+1 {{has 1 result here}}
%x, %y = "t.op"() : () -> i32
// -----
// expected-error @+1 {{at least one result}}
%x:0 = "t.op"() : () -> ()
// -----
%x = "t.op"() : () -> i32
// expected-error @+1 {{2 operand types for 1 operand}}
"t.op"(%x) : (i32, i32) -> ()
// -----
%x = "t.op"() : () -> i32
// expected-error @+1 {{no types for them}}
"t.op"(%x) : () -> ()
// -----
"t.op"() ({
  // expected-error @+1 {{the block '^missing' is not defined in this region}}
  "t.op"()[^missing] : () -> ()
}) : () -> ()
// -----
"t.op"() ({
// expected-note @+1 {{first defined here}}
^a:
// expected-error @+1 {{'^a' is defined twice}}
^a:
}) : () -> ()
// -----
llvm.func @f(%x: i32) {
// expected-error @+1 {{can't have a label}}
^entry:
  llvm.return
}
// -----
// expected-error @+1 {{'linkage' is given both by the op's syntax and in its dictionary}}
llvm.func extern_weak @f() attributes {linkage = #llvm.linkage<external>}
// -----
// expected-error @+1 {{has no property 'sym_nane'; did you mean 'sym_name'?}}
"builtin.module"() <{sym_nane = "m"}> ({^entry:}) : () -> ()
// -----
// expected-error @+1 {{must be a dictionary}}
"builtin.module"() <1> ({^entry:}) : () -> ()
// -----
#a = 1
// expected-error @+1 {{the alias '#a' is defined twice}}
#a = 2
// -----
// expected-error @+1 {{can't have a '.'}}
!t.name = i32
// -----
// expected-error @+1 {{the alias '!self' is not defined above}}
!self = tuple<!self>
// -----
// expected-error @+1 {{the alias '#nowhere' is never defined}}
"t.op"() : () -> () loc(#nowhere)
// -----
// expected-error @+1 {{the alias '#number' is not a location}}
"t.op"() : () -> () loc(#number)
#number = 1
// -----
// expected-error @+1 {{unknown escape}}
"t.op"() {a = "\q"} : () -> ()
// -----
// expected-error @+1 {{no closing}}
"t.op"() {a = "open} : () -> ()
// -----
// expected-error @+1 {{brackets in here don't match}}
"t.op"() : () -> !t.x<(]>
// -----
// expected-error @+1 {{has no parameter 'nmae'; did you mean 'name'?}}
#a = #llvm.di_basic_type<nmae = "int">
// -----
// expected-error @+1 {{'name' is given twice}}
#a = #llvm.di_basic_type<name = "int", name = "long">
// -----
// expected-error @+1 {{unexpected byte 0xE2: the input must be UTF-8}}
"t.op"() {a = “curly”} : () -> ()
