'use strict';

const isPhone = () => matchMedia('(max-width: 700px)').matches;
const panelIsShown = () => !document.querySelector('aside').hidden;

function showPanel(shown) {
  document.querySelector('aside').hidden = !shown;
  document.getElementById('lists').ariaExpanded = shown;
}

// watchField calls update now, and whenever the field changes: by hand, by Esc or from the address.
function watchField(field, update) {
  field.addEventListener('input', update);
  field.addEventListener('keydown', event => {
    if (event.key !== 'Escape' || field.type !== 'search') return;
    setField(field, '');
    document.getElementById('map').focus();
  });
  update();
}

function setField(field, value) {
  const property = field.type === 'checkbox' ? 'checked' : 'value';
  if (field[property] === value) return;
  field[property] = value;
  field.dispatchEvent(new Event('input', { bubbles: true }));
}

// goFromList jumps to what was picked in a list. On a phone it also closes the panel, which lies over the map.
function goFromList(scene, chosen) {
  if (isPhone()) showPanel(false);
  scene.jumpTo(chosen);
}

// remarkOn returns what the list of levels says beside a level's name.
function remarkOn(level, world) {
  const reach = level.reached ? `stage ${level.reached.stage.number}` : 'not reached';
  const remarks = [level.severity ?? (level.start && 'start'), world.exploration && reach];
  return remarks.filter(Boolean).join(' · ');
}

function listLevels(world, scene) {
  const places = [
    ...world.maps.map(map => ({ name: map.name, choice: choiceOf.map(map), remark: 'map' })),
    ...world.levels.map(level => ({ name: level.name, choice: choiceOf.level(level), remark: remarkOn(level, world) })),
  ];
  for (const place of places) place.key = folded(place.name);
  const fill = (row, place) => row.append(heading(place.name, place.remark, place.choice.level?.severity ?? 'faint'));
  const list = new List(document.getElementById('levels'), isPhone() ? 34 : 24, fill, place => goFromList(scene, place.choice));
  const search = document.getElementById('search');
  watchField(search, () => {
    const query = folded(search.value), position = place => place.key.indexOf(query);
    list.picked = undefined;
    list.show([...places.filter(place => position(place) === 0), ...places.filter(place => position(place) > 0)]);
  });
  search.addEventListener('keydown', event => {
    const step = { Enter: 1, ArrowDown: 1, ArrowUp: -1 }[event.key];
    if (!step) return;
    event.preventDefault();
    list.pickNext(step);
  });
}

function listFindings(world, scene) {
  const fill = (row, finding) => {
    row.append(element('span', 'message', finding.cause), heading(finding.where, finding.code, finding.severity));
  };
  const section = document.getElementById('findings'), switches = [...section.querySelectorAll('.switches input')];
  const [code, level, words] = ['code', 'in', 'text'].map(id => document.getElementById(id));
  const list = new List(section, 62, fill, finding => goFromList(scene, choiceOf.finding(finding)));
  const counts = new Map();
  for (const finding of world.findings) {
    counts.set(finding.code, (counts.get(finding.code) ?? 0) + 1);
    finding.keys = { where: folded(finding.where), message: folded(finding.message) };
  }
  code.append(...[...counts.keys()].sort().map(name => new Option(`${name} (${counts.get(name)})`, name)));
  const update = () => {
    const where = folded(level.value), text = folded(words.value);
    const matching = world.findings.filter(({ code: own, keys }) => (
      (!code.value || own === code.value) && keys.where.includes(where) && keys.message.includes(text)));
    const withSeverity = input => matching.filter(finding => finding.severity === input.id);
    for (const input of switches) {
      input.nextElementSibling.textContent = count(withSeverity(input).length, input.id);
      input.disabled = code.value !== ''; // A code has one severity.
    }
    list.show(switches.filter(input => input.checked || input.disabled).flatMap(withSeverity));
  };
  for (const field of [...switches, code, level, words]) watchField(field, update);
  scene.onChoice(({ finding }) => {
    list.picked = finding;
    list.update();
  });
}
