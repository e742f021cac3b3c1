// Reads what a sanitizer or the standard library printed as a C++ program died.
import type { Result } from "../../protocol/job.js";

const MOST_FRAMES = 12;
const REPORT =
  /^.*(?:[Aa]ssertion .*failed|runtime error: |terminate called|terminating due to|AddressSanitizer|^={65}).*/m;
const OUT_OF_MEMORY = /allocation-size-too-big|requested allocation size|out.of.memory|bad_alloc/;

/** The first that matches names the cause. */
const CAUSES: [RegExp, (...found: string[]) => string][] = [
  [/operator\[\].*Assertion '(.*)' failed/, (test) => `index out of range in operator[] (${test})`],
  [
    /[Aa]ssertion (.*) failed:? ?(.*)/,
    (test, why) => why.replace(/^\.$/, "") || `assertion ${test} failed`,
  ],
  [/runtime error: (.*)/, (error) => error],
  [
    /instance of '(.*)'\s*(?:what\(\):\s*(.*))?/,
    (type, what) => (what ? `${type}: ${what}` : type),
  ],
  [/uncaught exception of type (.*)/, (error) => error],
  [/ERROR: AddressSanitizer: ([\w-]+)/, (error) => error],
];

export interface Crash {
  result: Result;
  /** Where the program's own output ends. */
  firstLine: string;
}

export function crashIn(output: string, file: string): Crash | undefined {
  const start = REPORT.exec(output);
  if (!start) return undefined;
  // After the first stack come those of the allocation, which are not where it crashed.
  const [report = ""] = output.slice(start.index).split(/^0x\w+ is located|^Address 0x/m);
  const [pattern, describe] = CAUSES.find(([pattern]) => pattern.test(report)) ?? [];
  const [, ...found] = pattern?.exec(report) ?? [];
  const text = describe?.(...found.map((part) => part ?? "")) ?? "a crash";
  const frames = [
    ...report.matchAll(
      new RegExp(`^(?!SUMMARY)(?:.* in (?:submitted::)?([\\w:~]+))?.*${file}:(\\d+)`, "gm"),
    ),
  ];
  const lines = frames
    .slice(0, MOST_FRAMES)
    .map(([, name, line]) => `at ${name ? `${name} ` : ""}(${file}:${line})`);
  const line = Number(frames[0]?.[2]) || undefined;
  const kind = OUT_OF_MEMORY.test(report) ? "memory" : "crashed";
  return {
    firstLine: start[0],
    result: { kind, text, line, trace: line ? lines.join("\n") : undefined },
  };
}

const addressesIn = (output: string) => `${output.match(/\+0x\w+\)/g)}`;

export const isSameStack = (one: string, other: string) => addressesIn(one) === addressesIn(other);
