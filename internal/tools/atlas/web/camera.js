'use strict';

// Camera maps the world to the canvas. Its scale is in CSS pixels a tile.
class Camera {
  static MAX_SCALE = 4 * TILE_PX;

  centre = [0, 0];
  scale = 1;
  size = [1, 1];

  constructor(worldBox, onMove) {
    this.worldBox = worldBox;
    this.onMove = onMove;
  }

  get levelPx() { return this.scale * LEVEL_TILES; }
  get view() { return [...this.toWorld([0, 0]), this.size[0] / this.scale, this.size[1] / this.scale]; }

  toScreen([x, y]) {
    return [(x - this.centre[0]) * this.scale + this.size[0] / 2, (y - this.centre[1]) * this.scale + this.size[1] / 2];
  }

  toWorld([x, y]) {
    return [(x - this.size[0] / 2) / this.scale + this.centre[0], (y - this.size[1] / 2) / this.scale + this.centre[1]];
  }

  // project returns a box of the world on the screen. It rounds the edges to device pixels, so that no crack shows
  // between neighbours.
  project(box) {
    const snap = px => Math.round(px * devicePixelRatio) / devicePixelRatio;
    const [left, top] = this.toScreen(box).map(snap);
    const [right, bottom] = this.toScreen([box[0] + box[2], box[1] + box[3]]).map(snap);
    return [left, top, right - left, bottom - top];
  }

  pan([dx, dy]) {
    this.moveTo([this.centre[0] + dx / this.scale, this.centre[1] + dy / this.scale]);
  }

  // zoom multiplies the scale by a factor. The place under the given point of the screen stays where it is.
  zoom(factor, point = [this.size[0] / 2, this.size[1] / 2]) {
    const before = this.toWorld(point);
    this.setScale(this.scale * factor);
    const after = this.toWorld(point);
    this.moveTo(this.centre.map((c, axis) => c + before[axis] - after[axis]));
  }

  // show fills the view with a box, but comes no closer than the game's own scale.
  show(box) {
    this.scale = Math.min(this.scaleFor(box), TILE_PX);
    this.moveTo(middle(box));
  }

  // showIn fits a box into a part of the screen, but comes no closer than a scale.
  showIn(box, part, closest) {
    this.setScale(Math.min(part[2] / box[2], part[3] / box[3], closest));
    this.moveTo(middle(box).map((tiles, axis) => tiles + (this.size[axis] / 2 - middle(part)[axis]) / this.scale));
  }

  lookAt(centre, scale) {
    this.setScale(scale);
    this.moveTo(centre);
  }

  setScale(scale) {
    this.scale = Math.min(Math.max(scale, this.scaleFor(this.worldBox) / 2), Camera.MAX_SCALE);
  }

  fit() { this.show(this.worldBox); }

  scaleFor([, , w, h]) {
    const room = px => Math.max(px - 72, px / 2);
    return Math.min(room(this.size[0]) / w, room(this.size[1]) / h);
  }

  // moveTo centres the view on a place. It keeps some of the world in view, so that the user cannot lose it.
  moveTo(centre) {
    const box = this.worldBox;
    this.centre = centre.map((c, axis) => {
      const slack = 0.45 * this.size[axis] / this.scale;
      return Math.min(Math.max(c, box[axis] - slack), box[axis] + box[axis + 2] + slack);
    });
    this.onMove();
  }
}
