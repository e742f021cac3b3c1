import type { Dialect } from "../../protocol/dialect.js";

export const DIALECT: Dialect = {
  isIndented: true,
  and: "and",
  or: "or",
  not: "not ",
  equal: "==",
  unequal: "!=",
  yes: "True",
  no: "False",
  flagType: "",
  countType: "",
  isScript: true,
  turn: "__turn__()",
  lacks: (collection, item) => `${item} not in ${collection}`,
  rearranged: (collection) => [
    `set(${collection})`,
    `sorted(${collection})`,
    `reversed(${collection})`,
    `sorted(${collection}, reverse=True)`,
    `list(${collection})`,
  ],
  clearings: () => [],
  copied: (grid) => `[row[:] for row in ${grid}]`,
};
