//! Many tiles at a time, without branches: wasm SIMD where it is enabled, plain loops elsewhere.

pub const LANES: usize = 32;

/// A bit for each of [`LANES`] tiles.
pub type Mask = u32;

/// A bit for each lane in which the first run's tile is not empty, and the other three equal it.
pub fn alike(runs: [&[u8]; 4]) -> Mask {
    let half = |start: usize| {
        let load = |run: &[u8]| run[start..start + 16].try_into().expect("the range is 16 long");
        Mask::from(imp::alike([load(runs[0]), load(runs[1]), load(runs[2]), load(runs[3])]))
    };
    half(0) | half(16) << 16
}

/// Moves the tiles of the chunk at `from` down to `floor`, less those in `holes`, and returns the
/// new floor. What they leave behind is empty.
pub fn settle(column: &mut [u8], from: usize, mut floor: usize, holes: Mask) -> usize {
    let chunk: &mut [u8; LANES] =
        (&mut column[from..from + LANES]).try_into().expect("it is LANES long");
    let tiles = std::mem::take(chunk);
    if holes == 0 {
        column[floor..floor + LANES].copy_from_slice(&tiles);
        return floor + LANES;
    }
    for (&eight, holes) in tiles.as_chunks().0.iter().zip(holes.to_le_bytes()) {
        column[floor..floor + 8].copy_from_slice(&imp::pack(eight, holes));
        floor += holes.count_zeros() as usize;
    }
    floor
}

/// Moves the bytes whose bits are clear to the front, and pads them with `rest`.
const fn pack_bytes(bytes: [u8; 8], holes: u8, rest: u8) -> [u8; 8] {
    let mut packed = [rest; 8];
    let mut lane = 0;
    let mut kept = 0;
    while lane < 8 {
        if holes >> lane & 1 == 0 {
            packed[kept] = bytes[lane];
            kept += 1;
        }
        lane += 1;
    }
    packed
}

#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod imp {
    use std::arch::wasm32::*;

    /// For each set of holes, the shuffle that closes them. An index out of range gives 0.
    static SHUFFLES: [u64; 256] = {
        let mut shuffles = [0; 256];
        let mut holes = 0;
        while holes < 256 {
            shuffles[holes] =
                u64::from_le_bytes(super::pack_bytes([0, 1, 2, 3, 4, 5, 6, 7], holes as u8, 16));
            holes += 1;
        }
        shuffles
    };

    pub fn alike(runs: [[u8; 16]; 4]) -> u16 {
        let [tile, b, c, d]: [v128; 4] = bytemuck::cast(runs);
        let keep = |same, other| v128_and(same, u8x16_eq(tile, other));
        u8x16_bitmask(keep(keep(keep(u8x16_ne(tile, u8x16_splat(0)), b), c), d))
    }

    pub fn pack(tiles: [u8; 8], holes: u8) -> [u8; 8] {
        let tiles = u64::from_le_bytes(tiles);
        let shuffle = SHUFFLES[usize::from(holes)];
        u64x2_extract_lane::<0>(u8x16_swizzle(u64x2_splat(tiles), u64x2_splat(shuffle)))
            .to_le_bytes()
    }
}

#[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
mod imp {
    pub fn alike([tile, others @ ..]: [[u8; 16]; 4]) -> u16 {
        let same =
            |lane: usize| tile[lane] != 0 && others.iter().all(|run| run[lane] == tile[lane]);
        (0..16).fold(0, |bits, lane| bits | u16::from(same(lane)) << lane)
    }

    pub fn pack(tiles: [u8; 8], holes: u8) -> [u8; 8] {
        super::pack_bytes(tiles, holes, 0)
    }
}
