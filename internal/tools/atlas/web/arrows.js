'use strict';

// Arrows draws links: the rectangle, and a bowed arrow from it to the arrival.
class Arrows {
  // A crowded world would be all lines, so there an arrow longer than LONGEST is cut to a stub, unless it is singled
  // out.
  static LONGEST = 6 * LEVEL_TILES;
  static STUB = 14;

  constructor(context, camera, colours, crowded) {
    Object.assign(this, { context, camera, colours, longest: crowded ? Arrows.LONGEST : Infinity });
  }

  // curve returns an arrow's start, control point and end, in the world. The arrow bows to its left, so that a link and
  // its way back lie apart.
  curve(link, whole) {
    const start = middle(link.box);
    let way = [link.arrival.x - start[0], link.arrival.y - start[1]], bow = 0.1;
    const length = Math.hypot(...way), stub = !whole && length > this.longest;
    if (stub) [way, bow] = [way.map(d => d * Arrows.STUB / length), 0];
    const control = [start[0] + way[0] / 2 + way[1] * bow, start[1] + way[1] / 2 - way[0] * bow];
    return { stub, points: [start, control, [start[0] + way[0], start[1] + way[1]]] };
  }

  path(link, whole) {
    const { stub, points } = this.curve(link, whole);
    return { stub, points: points.map(p => this.camera.toScreen(p)) };
  }

  // extent returns the part of the world that a link and its arrow take up.
  extent(link) {
    return link.extent ??= (link.to ? this.curve(link, false).points : []).reduce((box, p) => union(box, [...p, 0, 0]), link.box);
  }

  // area returns the link's rectangle on the screen, enlarged if it would be too small to see.
  area(link) {
    const box = this.camera.project(link.box), least = Math.min(5, this.camera.levelPx / 16);
    const [x, y] = middle(box), w = Math.max(box[2], least), h = Math.max(box[3], least);
    return [x - w / 2, y - h / 2, w, h];
  }

  // distance returns how far a point of the screen is from a link as it is drawn. The result is negative in or near the
  // link's rectangle.
  distance(link, whole, point) {
    if (contains(grow(this.area(link), link.broken ? 8 : 4), point)) {
      return contains(this.area(link), point) ? -2 : -1;
    }
    if (!link.to || link.seam) return Infinity;
    if (!whole && !contains(grow(this.camera.project(this.extent(link)), 8), point)) return Infinity;
    const [a, b, c] = this.path(link, whole).points;
    const steps = Math.max(Math.ceil(Math.sqrt(Math.hypot(c[0] - a[0], c[1] - a[1])) / 3), 8); // The error is under a pixel.
    const along = t => [0, 1].map(i => (1 - t) ** 2 * a[i] + 2 * t * (1 - t) * b[i] + t * t * c[i]);
    return Math.min(...Array.from({ length: steps }, (_, i) => distanceToLine(point, along(i / steps), along((i + 1) / steps))));
  }

  draw(link, { whole = false, bold = false, alpha = 1 }) {
    const { context } = this, width = Math.min(Math.max(this.camera.levelPx / 70, 1), 2.5) + (bold ? 1.5 : 0);
    context.save();
    context.globalAlpha = alpha;
    context.fillStyle = context.strokeStyle = this.colours[link.kind];
    this.drawArea(link, bold);
    if (link.to && !link.seam) this.drawArrow(link, this.path(link, whole), width);
    context.restore();
  }

  drawArea(link, bold) {
    const { context } = this, area = this.area(link), [x, y, w, h] = area;
    context.save();
    if (link.broken || link.ignored) {
      const hatching = new Path2D();
      for (let d = 0; d < w + h; d += 7) {
        hatching.moveTo(x + Math.min(d, w), y + Math.max(d - w, 0));
        hatching.lineTo(x + Math.max(d - h, 0), y + Math.min(d, h));
      }
      context.stroke(hatching);
    } else {
      context.globalAlpha *= 100 / 255;
      context.fillRect(...area);
    }
    context.restore();
    context.lineWidth = bold ? 2.5 : 1;
    context.strokeRect(...area);
  }

  drawArrow(link, { points: [start, control, end], stub }, width) {
    const { context } = this, heading = Math.atan2(end[1] - control[1], end[0] - control[0]), size = 3 + 3.4 * width;
    const back = (turn, length) => [end[0] - length * Math.cos(heading + turn), end[1] - length * Math.sin(heading + turn)];
    const shaft = new Path2D(), head = new Path2D();
    shaft.moveTo(...start);
    shaft.quadraticCurveTo(...control, ...back(0, stub ? 0 : 0.8 * size));
    head.moveTo(...back(0.45, size));
    head.lineTo(...end);
    head.lineTo(...back(-0.45, size));
    if (!stub) head.closePath();

    // A dark outline keeps a green arrow visible on grass.
    const strokes = [[this.colours.night + 'b0', width + Math.min(1.4 * width, 2.5)], [this.colours[link.kind], width]];
    for (const [colour, lineWidth] of strokes) {
      Object.assign(context, { strokeStyle: colour, lineWidth, lineJoin: 'round' });
      context.setLineDash(link.broken ? [7, 6] : link.kind === 'script' ? [3, 4] : []);
      context.stroke(shaft);
      context.setLineDash([]);
      context.stroke(head);
    }
    if (!stub) context.fill(head);
  }

  // drawCross marks a broken link, at any zoom. Close up, the cross stands beside the rectangle.
  drawCross(link) {
    const { context, colours } = this, area = this.area(link);
    const radius = Math.min(Math.max(this.camera.levelPx / 8, 2.5), 8), arm = radius * 0.4;
    const [x, y] = this.camera.scale > 6 ? [area[0] + area[2] + arm, area[1] - arm] : middle(area);
    if (radius < 4) { // From afar there are hundreds of marks, and a square is far quicker to draw than a disc.
      context.fillStyle = colours.error;
      context.fillRect(Math.round(x) - 2, Math.round(y) - 2, 4, 4);
      return;
    }
    Object.assign(context, { fillStyle: colours.error, strokeStyle: colours.night, lineWidth: radius / 4 });
    context.beginPath();
    context.arc(x, y, radius, 0, 2 * Math.PI);
    context.fill();
    for (const slope of [arm, -arm]) {
      context.moveTo(x - arm, y - slope);
      context.lineTo(x + arm, y + slope);
    }
    context.stroke();
  }
}

function distanceToLine([x, y], [ax, ay], [bx, by]) {
  const dx = bx - ax, dy = by - ay;
  const t = Math.min(Math.max(((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy || 1), 0), 1);
  return Math.hypot(ax + t * dx - x, ay + t * dy - y);
}
