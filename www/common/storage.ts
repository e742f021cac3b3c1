// What the pages remember. Keys and values are a released format: docs/links.md lists them.

type Key =
  "lang" | "theme" | "draft" | "draft-board" | "earlier-draft" | "address" | "platform" | "code";

/** Storage throws in a sandboxed frame and when it is full. These then last until a reload. */
const unsaved = new Map<Key, string>();

export function recall(key: Key): string | undefined {
  try {
    return unsaved.get(key) ?? localStorage.getItem(`blockstep:v1:${key}`) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Returns whether it will outlast a reload. */
export function remember(key: Key, value: string): boolean {
  try {
    localStorage.setItem(`blockstep:v1:${key}`, value);
    unsaved.delete(key);
    return true;
  } catch {
    unsaved.set(key, value);
    return false;
  }
}
