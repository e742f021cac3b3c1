// `npm run zip`: the built site as one file, to hand to someone or to upload to a host.
import "./build.mjs";
import { readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { root, say } from "./setup/system.mjs";

const ZIP = "blockstep-site.zip";

// The build may only just have installed it.
const { zipSync } = await import("fflate");
const dist = join(root, "dist");
const files = readdirSync(dist, { recursive: true, encoding: "utf8" })
  .filter((name) => statSync(join(dist, name)).isFile())
  .map((name) => [name.replaceAll("\\", "/"), readFileSync(join(dist, name))]);
writeFileSync(join(root, ZIP), zipSync(Object.fromEntries(files)));
say(`wrote ${ZIP}`);
