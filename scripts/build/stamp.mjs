// Tells whether something that was built is up to date, by a hash of what it is made from.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { root } from "../setup/system.mjs";

const stamps = join(root, "target", "stamps");

/** @type {(path: string) => string[]} */
const filesAt = (path) =>
  statSync(join(root, path)).isDirectory()
    ? readdirSync(join(root, path))
        .sort()
        .flatMap((name) => filesAt(`${path}/${name}`))
    : [path];

/**
 * @param {string} made One of the files that are built.
 * @param {{ paths: string[], except: RegExp }} inputs Files and folders, from the project's root.
 * @param {string} [setting] Whatever else it depends on.
 */
export function stampOf(made, { paths, except }, setting = "") {
  const hash = createHash("sha256").update(setting);
  for (const file of paths.flatMap(filesAt).filter((each) => !except.test(each)))
    hash.update(file).update(readFileSync(join(root, file)));
  const digest = hash.digest("hex");
  const stamp = join(stamps, encodeURIComponent(relative(root, made)));
  return {
    isFresh: existsSync(made) && existsSync(stamp) && readFileSync(stamp, "utf8") === digest,
    write() {
      mkdirSync(stamps, { recursive: true });
      writeFileSync(stamp, digest);
    },
  };
}
