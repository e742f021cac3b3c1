// The one setting that links and snippets take their address from.
import { recall } from "../../common/storage.js";

export interface Address {
  /** The full page. */
  page: string;
  /** The folder with blockstep.js and embed.html. */
  folder: string;
  /** Readers can reach nothing there, or only the one-file page, or only the player's script. */
  problem?: "local" | "alone" | "scriptAlone";
}

const PRIVATE_HOST =
  /^(localhost|.*\.local(host)?|(127|10|0)(\.\d+){3}|(192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+){2}|\[::1?\])$/;

function addressOf(url: URL, problem?: Address["problem"]): Address {
  url.hash = "";
  url.search = "";
  const isLocal = !/^https?:$/.test(url.protocol) || PRIVATE_HOST.test(url.hostname);
  const page = url.href;
  return {
    page,
    folder: page.replace(/[^/]*$/, ""),
    problem: isLocal ? "local" : problem,
  };
}

function ownAddress(): Address {
  const isOneFile = "oneFile" in document.documentElement.dataset;
  return addressOf(new URL(location.href), isOneFile ? "alone" : undefined);
}

export const publicAddress = (typed = recall("address") ?? "") =>
  typedAddress(typed) ?? ownAddress();

export const hasPage = ({ problem }: Address) => !problem || problem === "alone";

/** Undefined if the text is not a web address. */
export function typedAddress(text: string): Address | undefined {
  if (!/^https?:\/\/[^\s{}]+$/i.test(text)) return undefined;
  try {
    const url = new URL(text);
    // The script may have been uploaded by itself, to a blog's skin. A page stands for its site.
    if (url.pathname.endsWith("/blockstep.js")) return addressOf(url, "scriptAlone");
    url.pathname = url.pathname.replace(/\/(embed|check)\.html$/, "/");
    if (!/(\/|\.html?)$/.test(url.pathname)) url.pathname += "/";
    return addressOf(
      url,
      url.pathname.endsWith("/blockstep-standalone.html") ? "alone" : undefined,
    );
  } catch {
    return undefined;
  }
}
