'use strict';

// Trail draws a route. A walk is a solid line, and a jump through a door is a dotted bow. Lines and marks keep their size
// on the screen, so that they are clear at any zoom.
class Trail {
  static MARK_RADIUS = 10;
  static CHEVRON_GAP_PX = 56;

  route;
  // ends has the marks of the two ends. levels and links have those that the route passes through.
  ends = [];
  levels = new Set();
  links = [];
  // outlined is the box of the door or the bar that was picked on the route's card.
  outlined;

  constructor(scene) {
    const { context, camera, colours } = scene;
    Object.assign(this, { scene, context, camera, colours });
  }

  show({ from, to, route }) {
    const end = (text, level, stop) => level?.box ? [{ text, level, spot: stop?.spot ?? middle(level.box) }] : [];
    const legs = route?.legs ?? [];
    this.route = route;
    this.outlined = undefined;
    this.ends = [...end('A', from, route?.start), ...end('B', to, route?.end)];
    this.levels = new Set(route ? [route.start.level, ...legs.map(leg => leg.to.level)] : []);
    this.links = legs.flatMap(leg => leg.door?.link ?? []);
    this.scene.refresh();
  }

  // extent returns the box round the two ends and all of the route, or undefined if neither end is on the atlas.
  get extent() {
    const bows = (this.route?.legs ?? []).filter(leg => leg.jumps).map(leg => [...this.alongJump(leg, 0.5), 0, 0]);
    const boxes = [...this.ends.map(end => end.level), ...this.levels].map(level => level.box);
    return boxes.length > 0 ? [...boxes, ...bows].reduce(union) : undefined;
  }

  dims(level) { return Boolean(this.route) && !this.levels.has(level); }

  // alongJump returns the place that is a share of the way along a leg's jump. A jump bows to its left, as a link's
  // arrow does.
  alongJump({ exit: [x, y], to: { spot } }, share) {
    const dx = spot[0] - x, dy = spot[1] - y, bow = 0.2 * share * (1 - share);
    return [x + dx * share + dy * bow, y + dy * share - dx * bow];
  }

  // dimOthers darkens all but the levels that the route passes through.
  dimOthers() {
    if (!this.route) return;
    const shade = new Path2D();
    shade.rect(0, 0, ...this.camera.size);
    for (const level of this.levels) shade.rect(...this.camera.project(level.box));
    this.context.fillStyle = this.colours.night + 'a0';
    this.context.fill(shade, 'evenodd');
  }

  draw() {
    const { context, camera, colours } = this, legs = this.route?.legs ?? [];
    const width = Math.min(Math.max(camera.levelPx / 40, 3), 6), shares = Array.from({ length: 33 }, (_, i) => i / 32);
    const onScreen = places => places.map(place => camera.toScreen(place));
    const walkOf = leg => onScreen(leg.jumps ? [leg.from.spot, leg.exit] : [leg.from.spot, leg.exit, leg.to.spot]);
    const jumps = legs.filter(leg => leg.jumps).map(leg => onScreen(shares.map(share => this.alongJump(leg, share))));
    context.save();
    Object.assign(context, { lineCap: 'round', lineJoin: 'round' });
    this.stroke(jumps, colours.route, width * 0.6, [0.1, width * 1.6]);
    this.stroke(legs.map(walkOf), colours.route, width);
    this.stroke(legs.filter(leg => leg.bar).map(walkOf), colours.warning, width);
    for (const jump of jumps) this.drawHeads(jump, width);
    for (const walk of legs.map(walkOf)) this.drawChevron(walk, width);
    if (this.outlined) {
      Object.assign(context, { strokeStyle: colours.ink, lineWidth: 2 });
      context.strokeRect(...grow(camera.project(this.outlined), 3));
    }
    this.drawMarks(legs);
    context.restore();
  }

  // stroke draws lines with a dark outline, so that they stand out on any ground. Only the parts near the view are
  // drawn, since close up a jump may have millions of dots.
  stroke(lines, colour, width, dashes = []) {
    const { context } = this, path = new Path2D(), screen = grow([0, 0, ...this.camera.size], 16);
    for (const line of lines) {
      let joined = false;
      for (let i = 1; i < line.length; i++) {
        const seen = overlaps(union([...line[i - 1], 1, 1], [...line[i], 1, 1]), screen);
        if (seen && !joined) path.moveTo(...line[i - 1]);
        if (seen) path.lineTo(...line[i]);
        joined = seen;
      }
    }
    Object.assign(context, { strokeStyle: this.colours.night + 'd0', lineWidth: width + 3 });
    context.stroke(path);
    Object.assign(context, { strokeStyle: colour, lineWidth: width });
    context.setLineDash(dashes);
    context.stroke(path);
    context.setLineDash([]);
  }

  // drawHeads puts an arrow's head on the end of a jump that has room for one, and another halfway along a long jump.
  drawHeads(jump, width) {
    const size = 4 + 1.6 * width, length = gapBetween(jump[0], jump.at(-1));
    const headAt = i => this.stroke([arrowHead(jump[i - 1], jump[i], size)], this.colours.route, width * 0.7);
    if (length > 3 * size) headAt(jump.length - 1);
    if (length > 3 * Trail.CHEVRON_GAP_PX) headAt(jump.length >> 1);
  }

  // drawChevron shows which way a walk goes, if it is long enough on the screen.
  drawChevron([from, to], width) {
    if (gapBetween(from, to) < Trail.CHEVRON_GAP_PX) return;
    const halfway = from.map((px, axis) => (px + to[axis]) / 2);
    this.stroke([arrowHead(from, halfway, 3 + 1.4 * width)], this.colours.ink, width * 0.5);
  }

  // drawMarks marks the ends, then the bars, and then the doors, from the longest jump to the shortest. A mark that would
  // cover an earlier one is left out, except that a door's number first tries some places along its jump.
  drawMarks(legs) {
    const { camera, colours } = this, shown = [];
    const add = (mark, spots, room) => {
      const isFree = at => shown.every(other => gapBetween(other.at, at) >= room * Trail.MARK_RADIUS);
      const at = spots.map(spot => camera.toScreen(spot)).find(isFree);
      if (at) shown.push({ ...mark, at });
    };
    for (const end of this.ends) add({ ...end, colour: colours.ink }, [end.spot], 0);
    for (const { bar } of legs) if (bar) add({ text: '!', colour: colours.warning, corner: 4 }, [middle(bar.box)], 2);
    const lengthOf = leg => leg.jumps ? gapBetween(leg.exit, leg.to.spot) : 0;
    for (const leg of legs.filter(each => each.door).sort((a, b) => lengthOf(b) - lengthOf(a))) {
      const shares = lengthOf(leg) * camera.scale > Trail.CHEVRON_GAP_PX ? [0, 0.1, 0.2, 0.3, 0.4] : [0];
      const spots = shares.map(share => this.alongJump(leg, share));
      add({ text: leg.door.number, colour: colours.route }, spots, leg.jumps ? 2.2 : 4);
    }
    for (const mark of shown) this.drawMark(mark);
    this.nameEnds(shown.filter(mark => mark.level && !this.scene.hasName(mark.level)));
  }

  drawMark({ at: [x, y], text, colour, corner = Trail.MARK_RADIUS }) {
    const { context } = this, radius = Trail.MARK_RADIUS;
    context.save();
    Object.assign(context, { font: `700 11px ${this.scene.font}`, textAlign: 'center', lineWidth: 2 });
    Object.assign(context, { fillStyle: colour, strokeStyle: this.colours.night });
    context.beginPath();
    context.roundRect(x - radius, y - radius, 2 * radius, 2 * radius, corner);
    context.fill();
    context.stroke();
    context.fillStyle = this.colours.night;
    context.fillText(text, x, y + 4, 2 * radius - 3);
    context.restore();
  }

  // nameEnds names the two levels while their own names are not drawn. The upper name goes above its mark
  // and the lower below, so that neither covers the other.
  nameEnds(ends) {
    const { context, camera } = this, upper = Math.min(...ends.map(end => end.at[1]));
    context.font = `12px ${this.scene.font}`;
    for (const { level: { name }, at: [x, y] } of ends.filter(end => contains([0, 0, ...camera.size], end.at))) {
      const width = Math.min(context.measureText(name).width + 9, 220);
      const left = Math.min(Math.max(x - width / 2, 2), camera.size[0] - width - 2);
      this.scene.label(name, left, y === upper ? y - 30 : y + 13, width, this.colours.ink);
    }
  }
}

// arrowHead returns the three corners of an arrow's head, which points along a line to its end.
function arrowHead(from, tip, size) {
  const heading = Math.atan2(tip[1] - from[1], tip[0] - from[0]);
  const back = turn => [tip[0] - size * Math.cos(heading + turn), tip[1] - size * Math.sin(heading + turn)];
  return [back(0.6), tip, back(-0.6)];
}
