import type { Entry } from "../../scenario/scenario.ts";

// The files of large work are layers in IndexedDB: see docs/storage.md. A layer never changes.

const DATABASE = "pthfinder";
const STORE = "layers";
/** A younger layer may belong to a save that another tab has not finished. */
const ABANDONED_AFTER_MS = 24 * 60 * 60 * 1000;

/** What each path holds; `null` removes it from the layers below. */
export type Layer = Record<string, Entry | null>;

export const randomId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/** It starts with the time, which gives a layer's age. */
export const newLayerKey = () => `${Date.now()}-${randomId()}`;

async function transact<T>(mode: IDBTransactionMode, act: (store: IDBObjectStore) => T) {
  const database = await new Promise<IDBDatabase>((resolve, reject) => {
    const opening = indexedDB.open(DATABASE);
    opening.onupgradeneeded = () => opening.result.createObjectStore(STORE);
    opening.onsuccess = () => resolve(opening.result);
    opening.onerror = () => reject(opening.error);
  });
  return new Promise<T>((resolve, reject) => {
    const transaction = database.transaction(STORE, mode);
    const outcome = act(transaction.objectStore(STORE));
    transaction.oncomplete = () => resolve(outcome);
    transaction.onabort = () => reject(transaction.error);
  }).finally(() => database.close());
}

export async function writeLayer(key: string, json: string): Promise<void> {
  await transact("readwrite", (store) => store.put(json, key));
}

export async function readLayers(keys: string[]): Promise<Layer[]> {
  const requests = await transact("readonly", (store) => keys.map((key) => store.get(key)));
  return requests.map(({ result }) => {
    if (typeof result !== "string") throw new Error("The browser has cleared its files.");
    return JSON.parse(result);
  });
}

/** Deletes the released layers, and any that a crash left behind, unless they are in use. */
export async function sweepLayers(released: string[], isInUse: (key: string) => boolean) {
  const isSpare = (key: string) =>
    released.includes(key) || parseInt(key) < Date.now() - ABANDONED_AFTER_MS;
  await transact("readwrite", (store) => {
    const listing = store.getAllKeys();
    listing.onsuccess = () => {
      for (const key of listing.result.map(String)) {
        if (isSpare(key) && !isInUse(key)) store.delete(key);
      }
    };
  });
}
