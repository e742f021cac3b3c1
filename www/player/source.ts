// What the element takes from the page: its board, from an attribute or its text, and its language.

function textOf(node: Node): string {
  if (node.nodeType === Node.TEXT_NODE) return node.textContent ?? "";
  // Blog editors turn line ends into these.
  const lineEnd = /^(BR|P|DIV)$/.test(node.nodeName) ? "\n" : "";
  return [...node.childNodes].map(textOf).join("") + lineEnd;
}

export function boardOf(element: Element): string {
  const text = () =>
    textOf(element)
      .replaceAll("\u00a0", " ")
      .replace(/\n\s*\n/g, "\n");
  return element.getAttribute("board") ?? text();
}

/** While the page is still being parsed, the element's text may be only partly there. */
export async function parsedEnough(element: Element): Promise<void> {
  if (element.hasAttribute("board") || document.readyState !== "loading") return;
  await new Promise((resolve) =>
    document.addEventListener("DOMContentLoaded", resolve, { once: true }),
  );
}

/** Its own or the nearest that it is inside, beyond any shadow root. */
export function langOf(element?: Element): string | null | undefined {
  const root = element?.getRootNode();
  const isShadow = root?.nodeType === Node.DOCUMENT_FRAGMENT_NODE;
  return (
    element?.closest("[lang]")?.getAttribute("lang") ??
    (isShadow ? langOf((root as ShadowRoot).host) : undefined)
  );
}
