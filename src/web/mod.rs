//! The binding layer: the only code that knows about JavaScript. Each `js-` feature adds exports,
//! and the linker drops whatever none of them reaches.

mod errors;

#[cfg(any(feature = "js-simulators", feature = "js-stage"))]
pub mod intake;
#[cfg(any(feature = "js-simulators", feature = "js-pages"))]
mod matrix;
#[cfg(any(feature = "js-simulators", feature = "js-pages"))]
pub mod values;

#[cfg(feature = "js-simulators")]
mod simulators;
#[cfg(feature = "js-simulators")]
mod steps;

#[cfg(feature = "js-stage")]
mod painter;
#[cfg(feature = "js-stage")]
mod stage;

#[cfg(feature = "js-pages")]
pub mod boards;
#[cfg(feature = "js-pages")]
mod overlay;

#[cfg(feature = "js-tools")]
mod inspector;
#[cfg(feature = "js-tools")]
mod tools;

#[cfg(feature = "talc")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();
