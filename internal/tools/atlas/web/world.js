'use strict';

// A box is [x, y, width, height]. Places in the world are counted in tiles.
const LEVEL_TILES = 64;
const TILE_PX = 16;

const middle = ([x, y, w, h]) => [x + w / 2, y + h / 2];
const grow = ([x, y, w, h], by) => [x - by, y - by, w + 2 * by, h + 2 * by];
const gapBetween = (a, b) => Math.hypot(a[0] - b[0], a[1] - b[1]);
const contains = (box, [x, y]) => x >= box[0] && y >= box[1] && x < box[0] + box[2] && y < box[1] + box[3];
const overlaps = (a, b) => a[0] < b[0] + b[2] && b[0] < a[0] + a[2] && a[1] < b[1] + b[3] && b[1] < a[1] + a[3];

function union(a, b) {
  const x = Math.min(a[0], b[0]), y = Math.min(a[1], b[1]);
  return [x, y, Math.max(a[0] + a[2], b[0] + b[2]) - x, Math.max(a[1] + a[3], b[1] + b[3]) - y];
}

// folded returns text in the form in which it is searched: without case or accents.
const folded = text => text.normalize('NFD').replace(/\p{M}/gu, '').toLowerCase().trim();

// readWorld turns the indexes in the page's data into references, both ways.
function readWorld(json) {
  const world = { levels: [], islands: [], links: [], findings: [], ...JSON.parse(json) };
  world.levels.forEach((level, index) => Object.assign(level, { index, links: [], entries: [], findings: [] }));
  for (const link of world.links) {
    link.findings = [];
    link.from = world.levels[link.from];
    link.number = link.from.links.push(link);
    link.to = link.arrival && world.levels[link.arrival.level];
    link.to?.entries.push(link);
  }
  for (const [index, finding] of world.findings.entries()) {
    finding.number = index + 1;
    finding.cause ??= finding.message;
    finding.level = world.levels[finding.level];
    finding.link = world.links[finding.link];
    finding.level?.findings.push(finding);
    finding.link?.findings.push(finding);
  }
  for (const level of world.levels) {
    level.severity = ['error', 'warning'].find(severity => level.findings.some(f => f.severity === severity));
  }
  world.maps = world.islands.filter(island => island.map);
  world.box = world.levels.map(level => level.box).reduce(union, world.levels[0]?.box ?? [0, 0, LEVEL_TILES, LEVEL_TILES]);
  return world;
}
