// IndexedDB, with promises.

/** @typedef {{games: IDBObjectStore, photos: IDBObjectStore}} Stores */

/** @type {Promise<IDBDatabase> | undefined} */
let opening;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
export const result = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function open() {
  const request = indexedDB.open("sudokulens", 1);
  request.onupgradeneeded = () => {
    const games = request.result.createObjectStore("games", { keyPath: "id" });
    for (const index of ["updated", "puzzle"]) games.createIndex(index, index);
    request.result.createObjectStore("photos");
  };
  const database = await result(request);
  // A later version of the page, in another tab, must not have to wait for this one.
  database.onversionchange = () => database.close();
  return database;
}

/**
 * Does all of the work or none. It may await `result` and nothing else, or the transaction would end under it.
 *
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(stores: Stores) => Promise<T>} work
 * @returns {Promise<T>} Rejects if storage is blocked or full, or belongs to a later version of the page.
 */
export async function transact(mode, work) {
  /** @param {IDBDatabase} database */
  const begin = (database) => database.transaction(["games", "photos"], mode);
  opening ??= open();
  // Browsers close the connection when the site's data is cleared, and Safari also when a tab has slept.
  const transaction = await opening.then(begin).catch(() => {
    opening = open();
    return opening.then(begin);
  });
  const ended = new Promise((resolve, reject) => {
    transaction.oncomplete = resolve;
    transaction.onabort = () => reject(transaction.error);
  });
  const stores = { games: transaction.objectStore("games"), photos: transaction.objectStore("photos") };
  const working = work(stores).catch((error) => {
    if (!transaction.error) transaction.abort();
    throw error;
  });
  const [outcome] = await Promise.all([working, ended]);
  return outcome;
}
