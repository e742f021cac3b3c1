// `#engine`, for the type checker: all that any engine exports. The bundler refuses a name that a
// script's own engine lacks.
export * from "../../target/wasm/checker/blockstep.js";
export { default } from "../../target/wasm/checker/blockstep.js";
export * from "../../target/wasm/npm/blockstep.js";
export * from "../../target/wasm/page/blockstep.js";
