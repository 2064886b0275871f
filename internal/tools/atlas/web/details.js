'use strict';

// TO_BODY is the offset from a player's position to the middle of their body, in tiles.
const TO_BODY = [1.5, 2];

const choiceOf = {
  map: map => ({ map, box: map.box }),
  level: level => ({ level, box: level.box }),
  spot: (level, spot) => ({ level, spot, box: level.box }),
  link: link => ({ level: link.from, link, box: link.box }),
  finding: finding => ({ finding, level: finding.level, link: finding.link, box: finding.box }),
};

// placeOf returns the place of a player whose body is centred on a spot of the atlas, in the form of the game's
// address.
function placeOf(level, spot) {
  const [x, y] = spot.map((tiles, axis) => Math.round(2 * (tiles - level.box[axis] - TO_BODY[axis])) / 2);
  return { level: level.name, x: Math.max(x, 0), y: Math.max(y, 0) };
}

const spotOf = (level, position) => position.map((tiles, axis) => tiles + level.box[axis] + TO_BODY[axis]);

// standingSpot returns where "Play from here" puts the player. That is the chosen spot, or a spot in front of the
// chosen link or NPC, or a spot at which players arrive in the chosen level.
function standingSpot({ level, spot, box }) {
  if (spot) return spot;
  if (box === level.box) {
    const arrival = level.entries[0]?.arrival;
    return arrival ? [arrival.x, arrival.y] : middle(box);
  }
  const below = box[1] + box[3] + 2;
  return [middle(box)[0], below < level.box[1] + LEVEL_TILES - 2 ? below : box[1] - 2];
}

function action(label, act, className = '') {
  const button = element('button', className, ...[label].flat());
  button.addEventListener('click', act);
  return button;
}

function describeLink(link) {
  const kind = { edge: 'Edge link', relative: 'Link that uses the player’s position', fixed: 'Fixed link', script: 'Scripted warp' }[link.kind];
  const state = link.ignored ? ', ignored as a gmap seam' : link.to || link.broken ? '' : ', which leads to no level';
  return [
    element('code', '', link.text),
    element('p', 'faint', `${kind} in ${link.from.name}${state}`),
    ...link.findings.map(finding => element('p', finding.severity, `${finding.cause} [${finding.code}]`)),
  ];
}

function describeFinding(finding) {
  return [
    element('p', finding.severity, finding.link ? finding.cause : finding.message),
    element('p', 'faint', `${finding.where} · ${finding.severity} · ${finding.code}`),
    ...finding.link ? [element('code', '', finding.link.text)] : [],
  ];
}

// describeChoice returns what the card says above its buttons. The exploration is undefined unless the world was played.
function describeChoice(exploration, { level, link, finding }) {
  if (finding) {
    const steps = finding.lastStep === undefined ? [] : describeSteps(exploration.stepsTo(finding.lastStep));
    return [...describeFinding(finding), ...steps];
  }
  if (link) return describeLink(link);
  return level && exploration ? describeReach(exploration, level) : [];
}

// listLinks returns a list with a row for each link. A row names the link's far end, and calls go when it is clicked.
// Rows come a hundred at a time, with a button for more.
function listLinks(id, title, links, farEnd, go) {
  const rowsAtOnce = 100, list = element('div', 'links', element('h2', '', `${title} (${links.length})`));
  const rowFor = link => {
    const remark = link.broken ? 'broken' : link.ignored ? 'ignored' : link.kind;
    const label = heading(farEnd(link)?.name ?? 'nowhere', remark, link.broken ? 'error' : 'faint');
    return action([label, element('code', 'faint', link.text)], () => go(link));
  };
  const addFrom = first => {
    list.append(...links.slice(first, first + rowsAtOnce).map(rowFor));
    if (links.length <= first + rowsAtOnce) return;
    const more = action('More…', () => {
      more.remove();
      addFrom(first + rowsAtOnce);
    });
    list.append(more);
  };
  addFrom(0);
  return Object.assign(list, { id });
}

// showDetails fills the card with all that is known of the choice.
function showDetails(scene, planner, chosen) {
  const { level, link, finding, map } = chosen, card = document.getElementById('details');
  card.hidden = !level && !finding && !map;
  if (card.hidden) return;
  const close = action('✕', () => scene.choose({}), 'close');
  close.ariaLabel = 'Close';
  const buttons = element('div', 'actions');
  const about = describeChoice(scene.exploration, chosen);
  card.replaceChildren(element('div', 'title', element('h3', '', (level ?? map)?.name ?? finding.where), close), ...about, buttons);
  card.scrollTop = 0;
  if (!level) return;

  if (scene.world.game) {
    const href = scene.world.game + '#' + new URLSearchParams(placeOf(level, standingSpot(chosen)));
    buttons.append(Object.assign(element('a', '', 'Play from here'), { id: 'play', href, target: 'lintel-game' }));
  }
  if (link?.to) buttons.append(action('Follow', () => scene.follow(link), 'follow'));
  if (link || finding) {
    buttons.append(action('All its level’s links', () => scene.jumpTo(choiceOf.level(level))));
    return;
  }
  buttons.append(
    Object.assign(action('Route from here', () => planner.choose({ from: level })), { id: 'route-from', title: 'Route from here (F)' }),
    Object.assign(action('Route to here', () => planner.choose({ to: level })), { id: 'route-to', title: 'Route to here (T)' }),
  );
  if (level.findings.length > 0) {
    buttons.append(action(count(level.findings.length, 'finding'), () => showFindingsIn(level)));
  }
  const show = each => scene.jumpTo(choiceOf.link(each));
  card.append(
    listLinks('out', 'Links out', level.links, each => each.to, each => each.to ? scene.follow(each) : show(each)),
    listLinks('entries', 'Links in', level.entries, each => each.from, show),
  );
}

function showFindingsIn(level) {
  for (const [id, value] of Object.entries({ code: '', in: level.name, text: '', error: true, warning: true, note: true })) {
    setField(document.getElementById(id), value);
  }
  showPanel(true);
}
