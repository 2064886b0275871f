'use strict';

const TICKS_A_SECOND = 60;

// columnReader returns a function that reads the next column of numbers. routes.go describes the format.
function columnReader(bytes) {
  let at = 0;
  const varint = () => {
    let n = 0;
    for (let weight = 1, more = true; more; weight *= 128) {
      n += (bytes[at] & 127) * weight;
      more = bytes[at++] >= 128;
    }
    return n % 2 ? -(n + 1) / 2 : n / 2;
  };
  return () => {
    const column = new Int32Array(varint()), differences = varint();
    for (let i = 0; i < column.length; i++) column[i] = varint() + (differences && i > 0 ? column[i - 1] : 0);
    return column;
  };
}

// Heap gives back first the item that was added with the least cost.
class Heap {
  entries = [];

  add(item, cost) {
    const { entries } = this;
    let at = entries.length;
    for (; at > 0 && entries[(at - 1) >> 1].cost > cost; at = (at - 1) >> 1) entries[at] = entries[(at - 1) >> 1];
    entries[at] = { item, cost };
  }

  take() {
    const { entries } = this, first = entries[0], last = entries.pop();
    if (entries.length === 0) return first;
    let at = 0;
    for (let child = 1; child < entries.length; at = child, child = 2 * at + 1) {
      if (entries[child + 1]?.cost < entries[child].cost) child++;
      if (entries[child].cost >= last.cost) break;
      entries[at] = entries[child];
    }
    entries[at] = last;
    return first;
  }
}

// Graph is what Lintel's route finder knows of the world. A stop is a place where a player stands just after a door or
// a seam, and a leg is the walk from one stop to the next. The page has no rules of movement of its own.
class Graph {
  // One bar costs more than any walk.
  static BAR_COST = 2 ** 36;

  static async unpack(world) {
    const read = columnReader(await inflate(world.routes.packed));
    const table = (...names) => Object.fromEntries(names.map(name => [name, read()]));
    const stops = table('level', 'x', 'y', 'legs');
    const exits = table('to', 'x', 'y', 'doorLevel', 'doorX', 'doorY', 'doorWidth', 'doorHeight');
    return new Graph(world, stops, exits, table('exit', 'ticks', 'bar'));
  }

  constructor(world, stops, exits, legs) {
    Object.assign(this, { world, stops, exits, legs, firstLeg: [0], start: world.routes.hasStart ? 0 : undefined });
    for (const count of stops.legs) this.firstLeg.push(this.firstLeg.at(-1) + count);
  }

  // startsIn lists the stops at which a route from a level may start.
  startsIn(level) {
    const levels = this.stops.level;
    return levels[this.start] === level.index ? [this.start] : [...levels.keys()].filter(stop => levels[stop] === level.index);
  }

  // find returns the route between two levels that has the fewest bars and, of those, takes the least time. It returns
  // undefined if there is none.
  find(from, to) {
    const { stops, exits, legs, firstLeg } = this, waiting = new Heap(), cameBy = new Map();
    const least = new Float64Array(stops.level.length).fill(Infinity);
    for (const stop of this.startsIn(from)) waiting.add(stop, least[stop] = 0);
    for (let next; (next = waiting.take());) {
      const { item: stop, cost } = next;
      if (cost > least[stop]) continue;
      if (stops.level[stop] === to.index) return this.routeTo(stop, cameBy);
      for (let leg = firstLeg[stop]; leg < firstLeg[stop + 1]; leg++) {
        const beyond = exits.to[legs.exit[leg]], total = cost + legs.ticks[leg] + (legs.bar[leg] < 0 ? 0 : Graph.BAR_COST);
        if (total >= least[beyond]) continue;
        cameBy.set(beyond, { stop, leg });
        waiting.add(beyond, least[beyond] = total);
      }
    }
    return undefined;
  }

  // routeTo follows a search's legs back from the last stop. It numbers the doors, and gives each leg the time at which
  // it ends.
  routeTo(last, cameBy) {
    const legs = [];
    let first = last, ticks = 0, doors = 0;
    for (let by; (by = cameBy.get(first)); first = by.stop) legs.push(this.legAt(by));
    for (const leg of legs.reverse()) {
      leg.endsAt = ticks += leg.ticks;
      if (leg.door) leg.door.number = ++doors;
    }
    return { start: this.stopAt(first), end: this.stopAt(last), fromStart: first === this.start, legs, ticks, doors };
  }

  // stopAt returns a stop's level, and its spot on the atlas.
  stopAt(stop) {
    const level = this.world.levels[this.stops.level[stop]];
    return { level, spot: middle(boxIn(level, [this.stops.x[stop], this.stops.y[stop], 1, 1])) };
  }

  legAt({ stop, leg }) {
    const { exits, world } = this, exit = this.legs.exit[leg], from = this.stopAt(stop), to = this.stopAt(exits.to[exit]);
    const made = { from, to, exit: middle(boxIn(from.level, [exits.x[exit], exits.y[exit], 1, 1])), ticks: this.legs.ticks[leg] };
    const bar = world.routes.bars?.[this.legs.bar[leg]], level = world.levels[exits.doorLevel[exit]];
    if (bar) made.bar = { box: boxIn(world.levels[bar.level], bar.rect), why: bar.why };
    if (level) {
      const box = boxIn(level, [exits.doorX[exit], exits.doorY[exit], exits.doorWidth[exit], exits.doorHeight[exit]]);
      made.door = { level, box, link: level.links.find(link => link.kind !== 'script' && link.box.every((n, i) => n === box[i])) };
    }
    // A leg jumps unless it ends in the level that is drawn beside its exit.
    made.jumps = made.door ? !made.door.link?.seam : !overlaps(grow(from.level.box, 1), to.level.box);
    return made;
  }
}

// boxIn returns the box on the atlas of some tiles of a level.
const boxIn = (level, [x, y, w, h]) => [level.box[0] + x, level.box[1] + y, w, h];
