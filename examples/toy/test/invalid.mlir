// expected-error @+1 {{1 to 9 digits}}
%x = toy.constant 1 : !toy.decimal<10>

// -----

// expected-error @+1 {{a decimal}}
%x = toy.constant 1 : i64

// -----

toy.try {
  toy.print "body"
} finally {
  // expected-error @+1 {{may throw}}
  toy.throw
}

// -----

toy.try {
  // expected-error @+1 {{can't leave a toy.try}}
  llvm.unreachable
} finally {
  toy.print "finally"
}

// -----

// expected-error @+1 {{needs an op in each region}}
toy.try {
} finally {
  toy.print "finally"
}
