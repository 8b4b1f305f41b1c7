// Neovim counts bytes, and the protocol counts UTF-16.
llvm.func @twice(%x: i32) -> i32 {
  "a.b"() {s = "é😀"} : () -> () %sum = llvm.add %x, %x : i32
  llvm.return   %missing : i32
}
