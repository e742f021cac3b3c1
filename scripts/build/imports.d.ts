// Imports that scripts/build/bundle.mjs provides.

/** Gives the wasm, deflated and in base64. */
declare module "#wasm" {
  export default function packed(): string | Promise<string>;
}

/** The embedded player, as the text of its one script. */
declare module "#player-script" {
  const script: string;
  export default script;
}

/** A saved replay's HTML, but for its data. */
declare module "#saved-viewer" {
  const viewer: string;
  export default viewer;
}

declare module "*?text" {
  const text: string;
  export default text;
}

declare module "*?folder" {
  const texts: Record<string, string>;
  export default texts;
}

/** The `assert` package, under a name that is not Node's. */
declare module "browser-assert" {
  const assert: { strict: object };
  export default assert;
}
