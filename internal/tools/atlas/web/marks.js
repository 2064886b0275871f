'use strict';

// Marks draws the locks, traps and dead doors, with the legend's own pictures.
class Marks {
  // The legend's pictures are drawn on a square with this side.
  static SIDE = 20;

  // drawn has each mark's finding and its place on the screen, as it was last drawn.
  drawn = [];

  constructor(scene, exploration) {
    const { context, camera, colours } = scene;
    Object.assign(this, { context, camera, colours, exploration });
    this.pictures = Object.fromEntries(Object.keys(OBSTACLES).map(code => {
      const [plate, sign] = document.querySelectorAll(`#next-${code} path`);
      const pathOf = shape => new Path2D(shape.getAttribute('d'));
      return [code, { plate: pathOf(plate), sign: pathOf(sign), colour: getComputedStyle(plate).fill }];
    }));
  }

  // size is the side of a mark on the screen. Marks are smaller from afar, where there may be hundreds.
  get size() { return Math.min(Math.max(this.camera.levelPx / 3, 9), 22); }

  draw() {
    const screen = grow([0, 0, ...this.camera.size], this.size);
    const all = this.exploration.obstacles.map(finding => ({ finding, at: this.placeOf(finding) }));
    this.drawn = all.filter(mark => contains(screen, mark.at));
    for (const mark of this.drawn) this.drawMark(mark);
  }

  // placeOf returns the middle of a finding's mark. Close up, that is above the finding, which thus stays in sight.
  placeOf({ box }) {
    const [x, y] = this.camera.toScreen(middle(box));
    const isBeside = this.camera.scale > 6 && box[3] < LEVEL_TILES / 4;
    return [x, isBeside ? this.camera.toScreen(box)[1] - this.size * 0.65 : y];
  }

  drawMark({ finding, at: [x, y] }) {
    const { context, colours, size } = this;
    const { plate, sign, colour } = this.pictures[finding.code];
    context.save();
    if (this.camera.scale > 6) {
      Object.assign(context, { strokeStyle: colour, lineWidth: 2 });
      context.strokeRect(...this.camera.project(finding.box));
    }
    context.translate(x - size / 2, y - size / 2);
    context.scale(size / Marks.SIDE, size / Marks.SIDE);
    Object.assign(context, { fillStyle: colour, strokeStyle: colours.night, lineWidth: 4, lineJoin: 'round' });
    context.stroke(plate);
    context.fill(plate);
    context.fillStyle = colours.night;
    context.fill(sign, 'evenodd');
    context.restore();
  }

  // findingAt returns the finding whose mark is under a point of the canvas. Of several, it returns the topmost.
  findingAt(point) {
    return this.drawn.findLast(mark => gapBetween(mark.at, point) <= this.size / 2 + 2)?.finding;
  }
}
