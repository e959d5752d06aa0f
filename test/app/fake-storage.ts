import { vi } from "vitest";

/** Puts a `localStorage` in place. As in a browser, its own properties are its items. */
export function fakeStorage(items = {}) {
  const storage = Object.create({
    getItem: (key) => (Object.hasOwn(storage, key) ? storage[key] : null),
    setItem: (key, value) => void (storage[key] = value),
    removeItem: (key) => Reflect.deleteProperty(storage, key),
  });
  vi.stubGlobal("localStorage", Object.assign(storage, items));
  return storage;
}

export function refuseWrites(storage) {
  return vi.spyOn(Object.getPrototypeOf(storage), "setItem").mockImplementation(() => {
    throw new DOMException("", "QuotaExceededError");
  });
}
