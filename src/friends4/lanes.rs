//! Sixteen tiles at a time: wasm SIMD where it is enabled, a plain loop elsewhere.

pub const LANES: usize = 16;
pub type Lanes = [u8; LANES];

pub fn load(tiles: &[u8], start: usize) -> Lanes {
    tiles[start..start + LANES].try_into().expect("the range is LANES long")
}

/// A bit for each lane in which `tile` is not empty and all the `others` equal it.
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
pub fn alike(tile: Lanes, others: [Lanes; 3]) -> u16 {
    use std::arch::wasm32::*;
    // SAFETY: both types are 16 bytes, and any bits are valid in either.
    let vector = |lanes: Lanes| unsafe { std::mem::transmute::<Lanes, v128>(lanes) };
    let tile = vector(tile);
    let filled = u8x16_ne(tile, u8x16_splat(0));
    let keep = |same, other| v128_and(same, u8x16_eq(tile, vector(other)));
    u8x16_bitmask(keep(keep(keep(filled, others[0]), others[1]), others[2]))
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
pub fn alike(tile: Lanes, others: [Lanes; 3]) -> u16 {
    let same = |lane: usize| tile[lane] != 0 && others.iter().all(|o| o[lane] == tile[lane]);
    (0..LANES).fold(0, |bits, lane| bits | u16::from(same(lane)) << lane)
}
