'use strict';

async function fetchOwn(address, options) {
  const response = await fetch(address, options).catch(() => {
    throw new Error(`the host does not answer for ${address}`);
  });
  if (!response.ok) throw new Error(`the host answers ${response.status} for ${address}`);
  return response;
}

// system is what the client's platform calls. Every function gives a promise, so that no error is thrown into Go.
window.system = {
  relay: new URL('game', location.href).href.replace(/^http/, 'ws'),

  async download(address) {
    const response = await fetchOwn(address, { signal: AbortSignal.timeout(60_000) });
    return new Uint8Array(await response.arrayBuffer());
  },

  async load(key) { return localStorage.getItem(key); },

  async store(key, value) { localStorage.setItem(key, value); },

  async setAside(key) {
    const aside = `${key}.unreadable-${Date.now()}`;
    localStorage.setItem(aside, localStorage.getItem(key));
    localStorage.removeItem(key);
    return aside;
  },

  async savePicture(name, bytes) {
    const href = URL.createObjectURL(new Blob([bytes], { type: 'image/png' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },

  async openTab(address) {
    const tab = open('about:blank');
    if (!tab) throw new Error('the browser has blocked the new tab');
    tab.opener = null;
    tab.location = address;
  },

  async readClipboard() { return navigator.clipboard.readText(); },
};
