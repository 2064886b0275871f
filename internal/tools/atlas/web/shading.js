'use strict';

// Shading tints each level that was reached by how late it opens, and greys out the rest.
class Shading {
  // RAMP runs from the first level to the last. It grows darker as it goes, so hues need not be told apart.
  static RAMP = [[250, 240, 90], [255, 150, 50], [235, 60, 130], [140, 60, 240], [40, 90, 255]];
  // A stage's levels take this much of its part of the ramp. The rest is the jump to the next stage.
  static SPREAD = 0.5;
  static NUMBERS_FROM_PX = 48;

  // upTo is the last stage that is shown as open, or undefined for all of them.
  upTo;

  constructor(scene, exploration) {
    const { context, camera, colours, font } = scene;
    Object.assign(this, { context, camera, colours, font, exploration });
    for (const stage of exploration.stages) {
      for (const [index, level] of stage.levels.entries()) {
        level.reached.colour = this.colourIn(stage, index / Math.max(stage.levels.length - 1, 1));
      }
    }
    this.hatching = this.makeHatching();
  }

  // colourIn returns the colour that lies a share of the way through a stage.
  colourIn(stage, share) {
    const { RAMP, SPREAD } = Shading;
    const whole = this.exploration.stages.length - 1 + SPREAD;
    const along = (stage.index + share * SPREAD) / whole * (RAMP.length - 1);
    const first = Math.min(Math.floor(along), RAMP.length - 2);
    const mixed = RAMP[first].map((from, channel) => from + (RAMP[first + 1][channel] - from) * (along - first));
    return `rgb(${mixed.map(Math.round)})`;
  }

  makeHatching() {
    const side = 8;
    const tile = new OffscreenCanvas(side, side).getContext('2d');
    tile.fillStyle = this.colours.faint + '70';
    for (let x = 0; x < side; x++) tile.fillRect(x, side - 1 - x, 1, 1);
    return this.context.createPattern(tile.canvas, 'repeat');
  }

  isOpen(level) { return Boolean(level.reached) && level.reached.stage.index <= (this.upTo?.index ?? Infinity); }

  draw(levels) {
    const { context, camera, colours } = this;
    const open = levels.filter(level => this.isOpen(level));
    const shut = this.outline(levels.filter(level => !this.isOpen(level)));
    context.save();
    // The first coat changes only the hue, so the picture can still be read. The second shows on black too, and is
    // thicker from afar. Both fade close up, where the tiles are what matters.
    const strength = Math.min(Math.max(1.5 - camera.levelPx / 500, 0.15), 1);
    this.tint(open, 'color', 0.85 * strength);
    this.tint(open, 'source-over', (camera.levelPx < Shading.NUMBERS_FROM_PX ? 0.5 : 0.28) * strength);
    context.fillStyle = colours.night + 'b0';
    context.fill(shut);
    context.fillStyle = this.hatching;
    context.fill(this.outline(levels.filter(level => !level.reached)));
    if (this.upTo) {
      Object.assign(context, { strokeStyle: colours.ink, lineWidth: camera.levelPx < Shading.NUMBERS_FROM_PX ? 1 : 2 });
      context.stroke(this.outline(open.filter(level => level.reached.stage === this.upTo)));
    }
    if (camera.levelPx >= Shading.NUMBERS_FROM_PX) {
      for (const level of open) if (level.reached.stage.number > 0) this.drawNumber(level);
    }
    context.restore();
  }

  tint(levels, blend, alpha) {
    const { context } = this;
    context.save();
    Object.assign(context, { globalCompositeOperation: blend, globalAlpha: alpha });
    for (const level of levels) {
      context.fillStyle = level.reached.colour;
      context.fillRect(...this.camera.project(level.box));
    }
    context.restore();
  }

  outline(levels) {
    const path = new Path2D();
    for (const level of levels) path.rect(...this.camera.project(level.box));
    return path;
  }

  // drawNumber writes a level's stage in its bottom left corner.
  drawNumber({ box, reached }) {
    const { context } = this;
    const [x, y, , h] = this.camera.project(box);
    context.font = `700 11px ${this.font}`;
    const width = context.measureText(reached.stage.number).width + 13;
    context.fillStyle = this.colours.night + 'e0';
    context.fillRect(x, y + h - 15, width, 15);
    context.fillStyle = reached.colour;
    context.fillRect(x, y + h - 15, 4, 15);
    context.fillStyle = this.colours.ink;
    context.fillText(reached.stage.number, x + 8, y + h - 4);
  }
}
