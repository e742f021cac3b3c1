// What the pages remember. Keys and values are a released format: docs/links.md lists them.

type Key =
  "lang" | "theme" | "draft" | "draft-board" | "earlier-draft" | "address" | "platform" | "code";

// Storage throws in a sandboxed frame and when it is full. The page then works without memory.
export function recall(key: Key): string | undefined {
  try {
    return localStorage.getItem(`blockstep:v1:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

export function remember(key: Key, value: string): boolean {
  try {
    localStorage.setItem(`blockstep:v1:${key}`, value);
    return true;
  } catch {
    return false;
  }
}
