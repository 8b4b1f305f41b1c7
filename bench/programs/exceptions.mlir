// The functions of exceptions.cpp, as a front end would write them.
eh.tag @Error(i32)
eh.tag @IoError : @Error
func.func private @work(i32) -> i32
func.func private @release(i32) attributes {no_unwind}

func.func @cleanups(%n: i32) -> i32 {
  %one = arith.constant 1 : i32
  %two = arith.constant 2 : i32
  %three = arith.constant 3 : i32
  %first = eh.scope -> i32 {
    %a = func.call @work(%n) : (i32) -> i32
    %second = eh.scope -> i32 {
      %b = func.call @work(%a) : (i32) -> i32
      %third = eh.scope -> i32 {
        %c = func.call @work(%b) : (i32) -> i32
        eh.yield %c : i32
      } cleanup { func.call @release(%three) : (i32) -> () }
      eh.yield %third : i32
    } cleanup { func.call @release(%two) : (i32) -> () }
    eh.yield %second : i32
  } cleanup { func.call @release(%one) : (i32) -> () }
  return %first : i32
}

func.func @handlers(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %total = scf.for %i = %zero to %n step %one iter_args(%sum = %zero) -> i32 : i32 {
    %term = eh.try -> i32 {
      %x = func.call @work(%i) : (i32) -> i32
      eh.yield %x : i32
    } catch @IoError(%code: i32) {
      eh.yield %code : i32
    } catch_all {
      func.call @release(%zero) : (i32) -> ()
      eh.rethrow
    }
    %next = arith.addi %sum, %term overflow<nsw> : i32
    scf.yield %next : i32
  }
  return %total : i32
}

func.func @exits(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %one = arith.constant 1 : i32
  %eight = arith.constant 8 : i32
  %sixty = arith.constant 60 : i32
  %result = eh.block %return -> i32 {
    eh.scope {
      eh.block %break {
        scf.for %i = %zero to %n step %one : i32 {
          eh.block %continue {
            eh.scope {
              %x = func.call @work(%i) : (i32) -> i32
              %is_odd = arith.trunci %x : i32 to i1
              scf.if %is_odd { eh.exit %continue }
              %is_last = arith.cmpi eq, %x, %sixty : i32
              scf.if %is_last { eh.exit %break }
              %wanted = arith.subi %n, %eight overflow<nsw> : i32
              %is_found = arith.cmpi eq, %x, %wanted : i32
              scf.if %is_found { eh.exit %return(%x : i32) }
              func.call @work(%x) : (i32) -> i32
            } cleanup { func.call @release(%i) : (i32) -> () }
          }
        }
      }
    } cleanup { func.call @release(%one) : (i32) -> () }
    eh.yield %zero : i32
  }
  return %result : i32
}

func.func @finally(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %result = eh.block %return -> i32 {
    %y = eh.scope -> i32 {
      %x = func.call @work(%n) : (i32) -> i32
      %is_odd = arith.trunci %x : i32 to i1
      scf.if %is_odd { eh.exit %return(%x : i32) }
      %again = func.call @work(%x) : (i32) -> i32
      eh.yield %again : i32
    } finally { func.call @work(%zero) : (i32) -> i32 }
    eh.yield %y : i32
  }
  return %result : i32
}

func.func @checks(%n: i32) -> i32 {
  %zero = arith.constant 0 : i32
  %x = func.call @work(%n) : (i32) -> i32
  %has_failed = arith.cmpi slt, %x, %zero : i32
  scf.if %has_failed { eh.throw @IoError(%x : i32) }
  %sum = arith.addi %x, %n overflow<nsw> : i32
  return %sum : i32
}
