// Imports that scripts/build/bundle.mjs provides.

/** The wasm, deflated and in base64. */
declare module "#wasm" {
  const base64: string;
  export default base64;
}

declare module "*?text" {
  const text: string;
  export default text;
}
