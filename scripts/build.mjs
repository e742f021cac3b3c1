// `npm run build`. The other commands start by importing it.
import { EVERYTHING, take } from "./build/steps.mjs";
import { say } from "./setup/system.mjs";

await take(EVERYTHING);
say("built dist/ and lib/");
