// What `check.html` loads, on demand, to put inside a saved replay.
import viewer from "#saved-viewer";
import { provide } from "../../page/on-demand.js";

provide("saved", viewer);
