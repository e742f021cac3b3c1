import { type Dialect, WITH_BRACES } from "../../protocol/dialect.js";

export const DIALECT: Dialect = {
  ...WITH_BRACES,
  flagType: "bool ",
  countType: "int ",
  isScript: false,
  turn: "blockstep::turn();",
  lacks: (collection, item) => `!count(${collection}.begin(), ${collection}.end(), ${item})`,
  rearranged: () => [],
  clearings: (collection) => [
    `${collection}.clear()`,
    `memset(${collection}, 0, sizeof(${collection}))`,
  ],
};
