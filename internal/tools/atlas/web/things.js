'use strict';

// Things draws the NPCs and chests, once they are large enough to see.
class Things {
  static FROM_PX = 128;

  // An icon is null while it loads.
  icons = new Map();

  constructor(art, onLoaded) {
    Object.assign(this, { art, onLoaded });
  }

  // draw draws the things in some levels, and reports whether all of their icons were ready.
  draw(context, camera, levels) {
    if (camera.levelPx < Things.FROM_PX) return true;
    let complete = true;
    context.imageSmoothingEnabled = camera.scale * devicePixelRatio < TILE_PX;
    for (const level of levels) {
      for (const [index, x, y] of this.art.things[level.index]) {
        const icon = this.icon(index);
        complete &&= icon !== null;
        if (!icon) continue;
        const box = [level.box[0] + x / TILE_PX, level.box[1] + y / TILE_PX, icon.width / TILE_PX, icon.height / TILE_PX];
        context.drawImage(icon, ...camera.project(box));
      }
    }
    return complete;
  }

  icon(index) {
    if (!this.icons.has(index)) {
      this.icons.set(index, null);
      loadPNG(this.art.icons[index]).then(icon => {
        this.icons.set(index, icon);
        this.onLoaded();
      });
    }
    return this.icons.get(index);
  }
}
