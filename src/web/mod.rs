//! The binding layer: the only code that knows about JavaScript.

#[cfg(feature = "full")]
mod checker;
mod errors;
#[cfg(feature = "full")]
mod inspector;
mod intake;
#[cfg(feature = "full")]
mod matrix;
#[cfg(feature = "full")]
mod overlay;
mod painter;
#[cfg(feature = "replay")]
mod replay;
#[cfg(feature = "full")]
mod simulators;
mod stage;
#[cfg(feature = "full")]
mod steps;
#[cfg(feature = "full")]
mod tools;

#[cfg(all(feature = "player", not(feature = "full")))]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

/// As plain data, with `null` for what is absent, so that it survives `JSON.stringify`.
#[cfg(feature = "full")]
fn to_js(value: &impl serde::Serialize) -> wasm_bindgen::JsValue {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).expect("our records hold only strings, lists and small numbers")
}
