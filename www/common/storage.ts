// What the pages remember. Keys and values are a released format: docs/links.md lists them.

/** A browser's storage, which throws in a sandboxed frame and when it is full. */
export class SafeStorage {
  /** What could not be written. It lasts until a reload. */
  #unsaved = new Map<string, string>();

  constructor(private readonly open: () => Storage) {}

  get(key: string): string | undefined {
    return this.#unsaved.get(key) ?? this.#attempt((storage) => storage.getItem(key)) ?? undefined;
  }

  /** Returns whether it will outlast a reload. */
  set(key: string, value: string): boolean {
    const saved = this.#attempt((storage) => {
      storage.setItem(key, value);
      return true;
    });
    if (saved) this.#unsaved.delete(key);
    else this.#unsaved.set(key, value);
    return saved ?? false;
  }

  remove(key: string): void {
    this.#unsaved.delete(key);
    this.#attempt((storage) => storage.removeItem(key));
  }

  keys(): string[] {
    const stored = this.#attempt((storage) =>
      Array.from({ length: storage.length }, (_, index) => storage.key(index) ?? ""),
    );
    return [...new Set([...(stored ?? []), ...this.#unsaved.keys()])];
  }

  #attempt<Result>(use: (storage: Storage) => Result): Result | undefined {
    try {
      return use(this.open());
    } catch {
      return undefined;
    }
  }
}

export interface Storages {
  /** What all tabs share, and what outlasts them. */
  shared: SafeStorage;
  /** What one tab keeps across its reloads. */
  tab: SafeStorage;
}

export const browserStorages: Storages = {
  shared: new SafeStorage(() => localStorage),
  tab: new SafeStorage(() => sessionStorage),
};

type Setting = "lang" | "theme" | "address" | "platform" | "route";

export const recall = (name: Setting) => browserStorages.shared.get(`blockstep:v1:${name}`);

export function remember(name: Setting, value: string): void {
  browserStorages.shared.set(`blockstep:v1:${name}`, value);
}
