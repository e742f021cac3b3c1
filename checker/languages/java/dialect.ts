import { type Dialect, WITH_BRACES } from "../../protocol/dialect.js";

export const DIALECT: Dialect = {
  ...WITH_BRACES,
  flagType: "boolean ",
  countType: "int ",
  isScript: false,
  turn: "blockstep_host.Turns.take();",
  lacks: (collection, item) => `!${collection}.contains(${item})`,
  rearranged: (collection) => [`new java.util.LinkedHashSet<>(${collection})`],
  clearings: (collection) => [`${collection}.clear()`],
};
