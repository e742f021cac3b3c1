// Stand-ins for what a browser gives a page.
import { SafeStorage } from "../../../www/common/storage.ts";

export function fakeStorage(entries = {}) {
  const items = new Map(Object.entries(entries));
  return {
    items,
    get length() {
      return items.size;
    },
    key: (index) => [...items.keys()][index],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

/** As a page finds them when it loads. */
export function storagesOver(shared, tab) {
  return { shared: new SafeStorage(() => shared), tab: new SafeStorage(() => tab) };
}
