// rustc --crate-type lib -C opt-level=N --emit=llvm-ir sample.rs gives sample-rust-ON.ll.
pub enum Shape { Dot, Line(u32), Rect(u32, u32) }
#[no_mangle] pub fn area(s: &Shape) -> u32 { match s { Shape::Dot | Shape::Line(_) => 0, Shape::Rect(w, h) => w * h } }
#[no_mangle] pub fn at(v: &[u8], i: usize, on: &bool) -> u8 { if *on { v[i] } else { 0 } }
struct Guard(fn());
impl Drop for Guard { fn drop(&mut self) { (self.0)() } }
#[no_mangle] pub fn guarded(f: &dyn Fn() -> u32, g: fn()) -> u32 { let _g = Guard(g); f().max(3) }
