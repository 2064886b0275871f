'use strict';

// Pad is a gamepad on the screen. Its buttons have the same names as a real gamepad's have in the settings.
class Pad {
  // held has the buttons that each finger holds. tapped has the buttons that were pressed since the last call to take.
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

  // steer returns the buttons for one of eight directions. The straight directions have wider sectors, since doors are
  // entered straight.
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

// QuickTaps holds a finger's lifting back from the game's canvas until a tick has seen the finger down. Ebitengine looks at
// fingers only on its ticks, and would otherwise miss a tap that begins and ends between two. Counting frames would not do,
// since a frame need not have a tick.
class QuickTaps {
  // unseen is the touch that no tick is yet sure to have seen, if there is one.
  unseen = null;

  constructor() {
    addEventListener('touchstart', ({ target }) => {
      if (target instanceof HTMLCanvasElement) this.unseen = { target, ticks: 0, lifted: false };
    }, { capture: true });
    addEventListener('touchend', event => {
      if (!this.unseen || event.target !== this.unseen.target || event.targetTouches.length > 0) return;
      this.unseen.lifted = true;
      event.preventDefault();
      event.stopPropagation();
    }, { capture: true });
  }

  // tick must be called on each of the game's ticks. The first after a touch may have read the fingers before it.
  tick() {
    const touch = this.unseen;
    if (!touch || ++touch.ticks < 2) return;
    this.unseen = null;
    const lift = Object.assign(new Event('touchend'), { targetTouches: [] });
    if (touch.lifted) queueMicrotask(() => touch.target.dispatchEvent(lift));
  }
}
