// A saved replay may be passed on, so it does not tell who the person is or where they keep their code.
import { existsSync, realpathSync } from "node:fs";
import { homedir, tmpdir } from "node:os";
import { dirname, parse, resolve, sep } from "node:path";
import { pathToFileURL } from "node:url";
import type { Solution } from "./solution.js";

/** As programs print a path: plainly, in a string, with the other slash, or as a URL. */
const spellingsOf = (path: string) => [
  pathToFileURL(path).href,
  path,
  path.replaceAll("\\", "\\\\"),
  path.replaceAll("\\", "/"),
];

/** Returns what takes the folders out of a text, and leaves the files' own names. */
export function withoutFoldersOf({ name, command = [name] }: Solution): (text: string) => string {
  // A script's path may stand inside an argument, as it does after `sh -c`.
  const words = [...command, ...command.flatMap((argument) => argument.split(/[\s"'=;]+/))];
  const files = words.filter((word) => existsSync(word));
  const given = files.flatMap((file) => [file, resolve(file), realpathSync(file)]).map(dirname);
  const isTelling = (folder: string) => folder !== parse(folder).root && !/^\.*$/.test(folder);
  const replacements = [...given, process.cwd(), tmpdir()]
    .filter(isTelling)
    .map((folder): [string, string] => [folder + sep, ""]);
  replacements.push([process.cwd(), "."], [homedir(), "~"]);
  const spelt = replacements
    .filter(([path]) => isTelling(path))
    .flatMap(([path, now]) => spellingsOf(path).map((was) => ({ was, now })))
    .sort((one, other) => other.was.length - one.was.length);
  return (text) => spelt.reduce((bare, { was, now }) => bare.replaceAll(was, now), text);
}
