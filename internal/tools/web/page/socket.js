'use strict';

// Relay is a WebSocket to the site's relay. The client calls it, through internal/app/platform/browser/socket.go.
class Relay {
  constructor() {
    const socket = this.socket = new WebSocket(new URL('game', location.href).href.replace(/^http/, 'ws'));
    socket.binaryType = 'arraybuffer';
    this.opened = new Promise((resolve, reject) => {
      socket.addEventListener('open', resolve);
      socket.addEventListener('close', () => reject(new Error('the socket did not open')));
    });
    this.messages = new ReadableStream({
      start: queue => {
        socket.addEventListener('message', ({ data }) => queue.enqueue(new Uint8Array(data)));
        socket.addEventListener('close', ({ reason }) => {
          this.reason = reason;
          queue.close();
        });
      },
    }).getReader();
  }

  open() { return this.opened; }

  // receive returns the next message, or null after the last. It fails instead if the relay has said why it closed.
  async receive() {
    const { done, value } = await this.messages.read();
    if (done && this.reason) throw new Error(this.reason);
    return done ? null : value;
  }

  send(bytes) {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(bytes);
  }

  close() { this.socket.close(); }
}

window.system.connect = () => new Relay();
