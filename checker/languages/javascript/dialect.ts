import { type Dialect, WITH_BRACES } from "../../protocol/dialect.js";

export const DIALECT: Dialect = {
  ...WITH_BRACES,
  equal: "===",
  unequal: "!==",
  flagType: "let ",
  countType: "let ",
  isScript: true,
  turn: "__guard__.turn();",
  lacks: (collection, item) => `!${collection}.includes(${item})`,
  rearranged: (collection) => [`new Set(${collection})`, `[...${collection}].reverse()`],
  clearings: (collection) => [`${collection}.clear()`, `${collection}.length = 0`],
  copied: (grid) => `${grid}.map((row) => [...row])`,
};
