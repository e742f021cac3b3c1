import instantiate from "#engine";
import packedWasm from "#wasm";
import { inflated } from "./inflate.js";

export let isEngineLoaded = false;

let loading: Promise<void> | undefined;

async function load(): Promise<void> {
  await instantiate({ module_or_path: await inflated(await packedWasm()).arrayBuffer() });
  isEngineLoaded = true;
}

/**
 * Starts the one instance of the engine, and may be called again if that fails. The wasm is inside
 * a script, because fetching it fails from `file://`, across origins and in sandboxed frames.
 */
export function loadEngine(): Promise<void> {
  loading ??= load().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}
