// Needs no library, so that it compiles for any target. This gives bare-rust-msvc-ON.ll:
// RUSTC_BOOTSTRAP=1 rustc --target x86_64-pc-windows-msvc --crate-type lib -C opt-level=N --emit=llvm-ir bare.rs
#![feature(no_core, lang_items, auto_traits)]
#![allow(internal_features, dead_code)]
#![no_core]
#[lang = "pointee_sized"] trait PointeeSized {}
#[lang = "meta_sized"] trait MetaSized: PointeeSized {}
#[lang = "sized"] trait Sized: MetaSized {}
#[lang = "freeze"] unsafe auto trait Freeze {}
#[lang = "unpin"] auto trait Unpin {}
#[lang = "unsafe_unpin"] unsafe auto trait UnsafeUnpin {}
#[lang = "copy"] trait Copy {}
impl Copy for u32 {}
impl Copy for bool {}
#[lang = "legacy_receiver"] trait LegacyReceiver {}
impl<T: PointeeSized> LegacyReceiver for &mut T {}
#[lang = "drop"] trait Drop { fn drop(&mut self); }
#[lang = "drop_in_place"] #[allow(unconditional_recursion)] unsafe fn drop_in_place<T: PointeeSized>(p: *mut T) { drop_in_place(p) }
#[lang = "panic_in_cleanup"] fn panic_in_cleanup() -> ! { loop {} }
#[lang = "eh_personality"] fn personality() {}
extern "C-unwind" { fn risky(x: u32) -> u32; }
pub enum Shape { Dot, Line(u32), Rect(u32, u32) }
struct Guard(u32);
impl Drop for Guard { fn drop(&mut self) { unsafe { risky(self.0); } } }
#[no_mangle] pub fn width(s: &Shape, on: &bool) -> u32 { let _guard = Guard(1); if *on { unsafe { risky(0) } } else { match *s { Shape::Dot => 0, Shape::Line(w) | Shape::Rect(w, _) => w } } }
