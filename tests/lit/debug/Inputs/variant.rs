// variant-*.ll are this file as rustc 1.95 compiles it. It uses no library, so that
// it builds for any target and links as C does:
//   RUSTC_BOOTSTRAP=1 rustc -g -C opt-level=2 -C panic=abort -C debug-assertions=off \
//     --emit=llvm-ir --target x86_64-pc-windows-msvc \
//     --remap-path-prefix=$PWD= variant.rs
#![crate_type = "lib"]
#![feature(auto_traits, lang_items, no_core)]
#![no_core]
#![allow(dead_code, internal_features, private_bounds)]

#[lang = "pointee_sized"] trait PointeeSized {}
#[lang = "meta_sized"] trait MetaSized: PointeeSized {}
#[lang = "sized"] trait Sized: MetaSized {}
#[lang = "copy"] trait Copy {}
#[lang = "legacy_receiver"] trait Receiver {}
#[lang = "freeze"] unsafe auto trait Freeze {}
#[lang = "unsafe_unpin"] unsafe auto trait UnsafeUnpin {}
#[lang = "unpin"] auto trait Unpin {}
#[lang = "drop_in_place"] unsafe fn drop_in_place<T: PointeeSized>(_: *mut T) {}
impl Copy for u32 {}
impl<T> Receiver for &T {}

pub enum Maybe<T> { Nothing, Just(T) }
pub enum Shape { Dot, Line(u32), Rect(u32, u32) }
pub struct Link<'a> { shape: Shape, next: Maybe<&'a Link<'a>> }
#[repr(u128)] pub enum Wide { Low = 1, High = 0xffff_ffff_ffff_ffff_ffff_ffff_ffff_ffff }

impl Shape {
    fn width(&self) -> u32 { match self { Shape::Dot => 0, Shape::Line(w) | Shape::Rect(w, _) => *w } }
}

#[no_mangle] #[inline(never)]
pub fn show(v: &Shape, _link: &Link, _wide: &Wide) -> u32 { v.width() }

#[no_mangle]
pub extern "C" fn main() -> u32 {
    let link = Link { shape: Shape::Rect(1, 2), next: Maybe::Nothing };
    show(&Shape::Line(5), &link, &Wide::High);
    0
}
