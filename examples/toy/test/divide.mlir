func.func @divide(%x: i32) -> (i32, i32, i32, i32, i32) {
  %zero = arith.constant 0 : i32
  %minus_one = arith.constant -1 : i32
  %seven = arith.constant 7 : i32
  %least = arith.constant -2147483648 : i32
  %0 = toy.div %least, %seven
  %1 = toy.div %least, %minus_one
  %2 = toy.div %x, %zero
  %3 = toy.div %x, %seven
  %4 = toy.div %seven, %x
  return %0, %1, %2, %3, %4 : i32, i32, i32, i32, i32
}
