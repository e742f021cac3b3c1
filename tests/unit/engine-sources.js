// The names of everything that the engine can say, taken from its source.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

function namesIn(isWanted, pattern) {
  const files = readdirSync("src", { recursive: true }).filter(isWanted);
  const matches = files.flatMap((file) => [
    ...readFileSync(join("src", file), "utf8").matchAll(pattern),
  ]);
  return [...new Set(matches.map(([, name]) => name))];
}

const isMistakes = (file) => file.endsWith("mistakes.rs");

export const causes = () => namesIn((file) => file === "error.rs", /^ {4}(\w+): [A-Z]\w+, "/gm);
export const noteCodes = () =>
  namesIn((file) => file.endsWith(".rs") && !isMistakes(file), /Note::new\(\s*"(\w+)"/g);
export const mistakeCodes = () => namesIn(isMistakes, /\(\s*"([a-z_\d]+)",/g);
