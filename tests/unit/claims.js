// Holds what a cause says against a run that uses no recorder. A line is added to the program, which
// prints if it ever finds the values that were stated.
import { argumentsFor } from "../../checker/protocol/signatures.ts";
import { output } from "./recorded.js";

const SEEN = "seen as stated";

const SYNTAX = {
  py: {
    has: (code, value) => `str(${code}) == "${value}"`,
    truth: (code, isTrue) => `bool(${code}) == ${isTrue ? "True" : "False"}`,
    keep: (code) => `was = ${code}`,
    probe: (tests) => [
      "try:",
      ` if ${tests.join(" and ")}: print("${SEEN}")`,
      "except Exception: pass",
    ],
  },
  js: {
    has: (code, value) => `String(${code}) === "${value}"`,
    truth: (code, isTrue) => `Boolean(${code}) === ${isTrue}`,
    keep: (code) => `var was = ${code};`,
    probe: (tests) => [`try { if (${tests.join(" && ")}) console.log("${SEEN}"); } catch {}`],
  },
  java: {
    has: (code, value) => `String.valueOf(${code}).equals("${value}")`,
    truth: (code, isTrue) => `(${code}) == ${isTrue}`,
    keep: (code) => `long was = ${code};`,
    probe: (tests) => [
      `try { if (${tests.join(" && ")}) System.out.println("${SEEN}"); } catch (Exception ignored) {}`,
    ],
  },
};

const isScalar = (value) => /^(-?\d+|'[^'"\\]*'|[Tt]rue|[Ff]alse)$/.test(value ?? "");
const bare = (value) => value.replaceAll("'", "");
/** To work these out once more might change the run, and a callback's names are its own. */
const mayAct = (code) =>
  /\+\+|--|:=|=>|->|(?<!len|\.(count|get|size|isEmpty|charAt))\(\w*[,)]/.test(code);

/** The lines to add before the statement and after it, unless this fact cannot be checked so. */
function probesFor({ fact, given }, terms, statement, { has, truth, keep, probe }) {
  const givens = given
    .filter(([, value]) => isScalar(value))
    .map(([name, value]) => has(name, bare(value)));
  const isPlainIf = /^if\b/.test(statement) && !mayAct(statement.slice(2));
  const valuesIn = (pieces) =>
    pieces.filter(({ value }) => isScalar(value)).map(({ text, value }) => has(text, bare(value)));
  if (fact.kind === "test" && isPlainIf) {
    const isTold = ({ pieces, outcome }) =>
      outcome === `${fact.isTrue}` && fact.code.includes(pieces.map(({ text }) => text).join(""));
    const values = terms.filter(isTold).flatMap(({ pieces }) => valuesIn(pieces));
    return [probe([...givens, ...values, truth(fact.code, fact.isTrue)]), []];
  }
  if (fact.kind === "range" && /^for\b.*[:{]$/.test(statement))
    return [[], probe([has(fact.name, fact.last)]).map((line) => `>${line}`)];
  if (/^(if|for|while|else)\b|[,([{]$/.test(statement)) return undefined;
  if (fact.kind === "added")
    return [[keep(fact.name)], probe([has(`${fact.name} - was`, fact.amount)])];
  if (fact.kind === "set" && isScalar(fact.value)) {
    return [[], probe([...givens, has(fact.name, bare(fact.value))])];
  }
}

/** Undefined where a line cannot be added, or would not tell. */
export async function isBorneOut(cause, { replay, code, language, subject }, runnerFor) {
  const { number, terms } = replay.line(cause.step);
  const lines = code.split("\n");
  const statement = lines[number - 1].trim();
  const followsBareHead = /(\)|else|=>)\s*$/.test(lines[number - 2] ?? "") && language !== "py";
  const probes = probesFor(cause, terms, statement, SYNTAX[language]);
  if (!probes || followsBareHead || /^[}]/.test(statement)) return undefined;

  const indentOf = (line) => /^\s*/.exec(line)[0];
  const body = lines.slice(number).find((line) => line.trim() && !/^\s*#/.test(line)) ?? "";
  // A probe that starts with > goes in the statement's body.
  const placed = (line) =>
    line.startsWith(">") ? indentOf(body) + line.slice(1) : indentOf(lines[number - 1]) + line;
  const [before, after] = probes.map((added) => added.map(placed));
  const probed = lines.toSpliced(number - 1, 1, ...before, lines[number - 1], ...after).join("\n");
  const run = await runnerFor(probed);
  output.length = 0;
  const { printed = output.join("") } = await run({
    code: probed,
    args: argumentsFor(subject.puzzle, subject.board),
  });
  return printed.includes(SEEN);
}
