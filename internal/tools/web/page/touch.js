'use strict';

// Pad is a gamepad on the screen. Its buttons have the names that the settings give to a real one's.
class Pad {
  // The buttons that each finger holds, and those that were pressed since the game last looked.
  held = new Map();
  tapped = new Set();

  constructor(stick, buttons) {
    this.watch(stick, event => this.steer(stick, event), () => stick.firstElementChild.style.translate = '');
    for (const button of buttons) this.watch(button, () => [button.dataset.button]);
  }

  watch(element, buttonsAt, onRelease) {
    const hold = event => this.held.set(event.pointerId, buttonsAt(event));
    element.addEventListener('pointerdown', event => {
      event.preventDefault();
      element.setPointerCapture(event.pointerId);
      hold(event);
      for (const name of this.held.get(event.pointerId)) this.tapped.add(name);
    });
    element.addEventListener('pointermove', event => this.held.has(event.pointerId) && hold(event));
    element.addEventListener('lostpointercapture', event => {
      this.held.delete(event.pointerId);
      onRelease?.();
    });
    element.addEventListener('contextmenu', event => event.preventDefault());
  }

  // steer gives one of eight directions. The straight ones are wider, since doors are entered straight.
  steer(stick, event) {
    const box = stick.getBoundingClientRect();
    const x = event.clientX - box.x - box.width / 2;
    const y = event.clientY - box.y - box.height / 2;
    const length = Math.hypot(x, y);
    const reach = Math.min(box.width / 3 / length, 1);
    stick.firstElementChild.style.translate = `${x * reach}px ${y * reach}px`;
    if (length < box.width / 10) return [];
    const shares = { Left: -x, Right: x, Up: -y, Down: y };
    return Object.keys(shares).filter(name => shares[name] > length / 2);
  }

  take() {
    const names = [...this.tapped, ...[...this.held.values()].flat()];
    this.tapped.clear();
    return names;
  }
}
