'use strict';

// Shelves keeps the files of the players' maps in IndexedDB, whose room is apart from that of the saves in local
// storage. The client calls it, through internal/app/platform/browser/shelf.go.
class Shelves {
  open() {
    return this.database ??= new Promise((resolve, reject) => {
      const request = indexedDB.open('lintel-maps', 1);
      request.onupgradeneeded = () => request.result.createObjectStore('files');
      request.onsuccess = () => resolve(request.result);
      request.onerror = () => reject(request.error);
    });
  }

  // use runs one transaction, and returns the result of the request that work returns.
  async use(mode, work) {
    try {
      const transaction = (await this.open()).transaction('files', mode);
      const request = work(transaction.objectStore('files'));
      await new Promise((resolve, reject) => {
        transaction.oncomplete = resolve;
        transaction.onabort = reject;
      });
      return request.result;
    } catch {
      throw new Error('the browser refuses to store it');
    }
  }

  async list(prefix) {
    const keys = await this.use('readonly', files => files.getAllKeys(IDBKeyRange.bound(prefix, prefix + '\uffff')));
    return keys.map(key => key.slice(prefix.length)).join(' ');
  }

  read(key) { return this.use('readonly', files => files.get(key)); }

  write(key, text) { return this.use('readwrite', files => files.put(text, key)); }

  remove(key) { return this.use('readwrite', files => files.delete(key)); }

  // setAside moves an entry to another key, and returns what it has added to the key.
  async setAside(key) {
    const suffix = `.unreadable-${Date.now()}`;
    const content = await this.read(key);
    await this.use('readwrite', files => {
      files.put(content, key + suffix);
      return files.delete(key);
    });
    return suffix;
  }

  // lock waits until no other tab has locked a shelf, and returns the function that releases it. Only a page served over
  // HTTPS, or from this computer, has locks; on any other page it does not wait.
  async lock(prefix) {
    if (!navigator.locks) return () => {};
    return new Promise((resolve, reject) => {
      navigator.locks.request(`lintel-map:${prefix}`, { signal: AbortSignal.timeout(10_000) }, () => new Promise(resolve))
        .catch(() => reject(new Error('another tab is writing it')));
    });
  }
}

window.system.shelves = new Shelves();
