// How many changed solutions pass the search, and are wrong on other boards.
import { inProcess, rowsOfRustTest } from "./tools.mjs";

export async function measure() {
  const { audit } = await inProcess("tests/bench/holes.js");
  return audit(rowsOfRustTest("other_boards"));
}
