// Repairs in the page. It loads once there is a counterexample.
import type { Dialect } from "../../../checker/protocol/dialect.js";
import { findRepairs } from "../../../checker/repair/search.js";
import { addStyles } from "../../common/dom.js";
import { provide } from "../../common/on-demand.js";
import { RepairPanel } from "./panel.js";
import css from "./repair.css?text";

addStyles(css);
provide("repair", {
  panel: (parts) => new RepairPanel(parts),
  async find(language, request) {
    const { DIALECT }: { DIALECT: Dialect } = await import(
      `../../../checker/languages/${language}/dialect.ts`
    );
    return findRepairs({ ...request, dialect: DIALECT });
  },
});
