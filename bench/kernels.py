"""A module of numeric kernels in the structured dialects, as a front end would write them."""

from string import Template

KERNELS = Template("""\
func.func @multiply$n(%a: memref<?x${size}xf32>, %b: memref<${size}x?xf32>, %c: memref<?x?xf32>) {
  %c0 = arith.constant 0 : index
  %c1 = arith.constant 1 : index
  %inner = arith.constant $size : index
  %zero = arith.constant 0.0 : f32
  %rows = memref.dim %a, %c0 : memref<?x${size}xf32>
  %columns = memref.dim %b, %c1 : memref<${size}x?xf32>
  scf.for %i = %c0 to %rows step %c1 {
    scf.for %j = %c0 to %columns step %c1 {
      %sum = scf.for %k = %c0 to %inner step %c1 iter_args(%partial = %zero) -> f32 {
        %x = memref.load %a[%i, %k] : memref<?x${size}xf32>
        %y = memref.load %b[%k, %j] : memref<${size}x?xf32>
        %next = math.fma %x, %y, %partial : f32
        scf.yield %next : f32
      }
      %is_positive = arith.cmpf ogt, %sum, %zero : f32
      %result = scf.if %is_positive -> f32 {
        %root = math.sqrt %sum : f32
        scf.yield %root : f32
      } else {
        scf.yield %zero : f32
      }
      memref.store %result, %c[%i, %j] : memref<?x?xf32>
    }
  }
  return
}
func.func @hash$n(%seed: i64) -> i64 {
  %zero = arith.constant 0 : i64
  %shift = arith.constant 7 : i64
  %factor = arith.constant $n : i64
  %last:2 = scf.while (%rest = %seed, %hash = %factor) : (i64, i64) -> (i64, i64) {
    %goes_on = arith.cmpi ne, %rest, %zero : i64
    scf.condition(%goes_on) %rest, %hash : i64, i64
  } do {
  ^body(%rest: i64, %hash: i64):
    %mixed = arith.xori %hash, %rest : i64
    %scaled = arith.muli %mixed, %factor : i64
    %less = arith.shrui %rest, %shift : i64
    scf.yield %less, %scaled : i64, i64
  }
  return %last#1 : i64
}
func.func @drive$n(%a: memref<?x${size}xf32>, %b: memref<${size}x?xf32>, %seed: i64) -> f32 {
  %c1 = index.constant 1
  %limit = index.constant $size
  %hash = call @hash$n(%seed) : (i64) -> i64
  %wide = index.castu %hash : i64 to index
  %side = index.remu %wide, %limit
  %fits = index.cmp ugt(%side, %c1)
  %none = arith.constant 0.0 : f32
  cf.cond_br %fits, ^compute, ^done(%none : f32)
^compute:
  %c = memref.alloc(%side, %side) : memref<?x?xf32>
  call @multiply$n(%a, %b, %c)
      : (memref<?x${size}xf32>, memref<${size}x?xf32>, memref<?x?xf32>) -> ()
  %row = memref.subview %c[1, 0] [1, %side] [1, 1]
      : memref<?x?xf32> to memref<?xf32, strided<[1], offset: ?>>
  %x = memref.load %row[%c1] : memref<?xf32, strided<[1], offset: ?>>
  memref.dealloc %c : memref<?x?xf32>
  cf.br ^done(%x : f32)
^done(%answer: f32):
  return %answer : f32
}
""")


def kernels(size: int) -> str:
    """A module of about this many bytes."""
    count = size // len(KERNELS.substitute(n=1000, size=50))
    return "".join(KERNELS.substitute(n=n, size=2 + n % 97) for n in range(count))
