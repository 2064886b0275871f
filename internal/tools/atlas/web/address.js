'use strict';

const named = (all, name) => all.find(each => each.name === name) ?? all.find(each => name && folded(each.name) === folded(name));

const defaultOf = field => field.defaultValue ?? '';

// Address keeps the place, the choice, the route and the filters after the #, so that a view can be sent and returned to.
// Each choice is a step for Back. The game's own address, level=…&x=…&y=…, is understood too.
class Address {
  // The address is written only after this long a rest, since browsers allow only a few changes a second.
  static REST_MS = 250;

  fields = [...document.querySelectorAll('aside input, aside select, #stages input')];

  constructor(scene, planner) {
    Object.assign(this, { scene, planner });
    this.restore();
    addEventListener('popstate', () => this.restore());
    addEventListener('input', () => this.restoring || this.noteView());
    // Writing the address before each click or key press makes Back return to the view as it was left.
    for (const type of ['pointerdown', 'keydown']) addEventListener(type, event => event.repeat || this.flush(), true);
    scene.onChoice(() => {
      if (!this.restoring && this.describe() !== location.hash) history.pushState(null, '', this.describe());
    });
  }

  noteView() {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.flush(), Address.REST_MS);
  }

  flush() {
    clearTimeout(this.timer);
    if (this.describe() !== location.hash) history.replaceState(null, '', this.describe());
  }

  describe() {
    const { chosen: { level, spot, link, finding, map }, camera } = this.scene;
    const parts = new URLSearchParams(spot ? placeOf(level, spot) : level ? { level: level.name } : {});
    if (map) parts.set('map', map.name);
    if (finding) parts.set('finding', finding.number);
    else if (link) parts.set('link', link.number);
    for (const end of ['from', 'to']) if (this.planner[end]) parts.set(end, this.planner[end].name);
    for (const field of this.fields) {
      if (field.type !== 'checkbox') field.value !== defaultOf(field) && parts.set(field.id, field.value);
      else if (field.checked !== field.defaultChecked) parts.set(field.id, field.checked ? 'on' : 'off');
    }
    parts.set('view', [...camera.centre.map(tiles => tiles.toFixed(2)), camera.scale.toPrecision(5)].join('_'));
    return '#' + parts;
  }

  restore() {
    const { scene } = this, parts = new URLSearchParams(location.hash.slice(1));
    clearTimeout(this.timer);
    this.restoring = true;
    for (const field of this.fields) {
      const given = parts.get(field.id);
      if (field.type === 'checkbox') setField(field, given ? given === 'on' : field.defaultChecked);
      else setField(field, given ?? defaultOf(field));
    }
    const chosen = this.choiceIn(parts), [x, y, scale] = (parts.get('view') ?? '').split('_').map(Number);
    const hasView = [x, y, scale].every(Number.isFinite) && scale > 0;
    if (hasView) scene.camera.lookAt([x, y], scale);
    else scene.camera.show(chosen.box ? grow(chosen.box, 4) : scene.world.box);
    const [from, to] = ['from', 'to'].map(end => this.endNamed(parts.get(end)));
    this.planner.plan(from, to, { fit: !hasView && !chosen.box });
    scene.choose(chosen);
    this.restoring = false;
  }

  // endNamed returns the level that is to be an end of the route. For a level that the atlas lacks, it has only a name.
  endNamed(name) {
    return name ? named(this.scene.world.levels, name) ?? { name } : undefined;
  }

  choiceIn(parts) {
    const { levels, maps, findings } = this.scene.world;
    const level = named(levels, parts.get('level')), map = named(maps, parts.get('map'));
    const finding = findings[parts.get('finding') - 1], link = level?.links[parts.get('link') - 1];
    const position = ['x', 'y'].map(axis => parseFloat(parts.get(axis)));
    if (finding && finding.level === level) return choiceOf.finding(finding);
    if (link) return choiceOf.link(link);
    if (level) return position.every(Number.isFinite) ? choiceOf.spot(level, spotOf(level, position)) : choiceOf.level(level);
    if (map) return choiceOf.map(map);
    if (!parts.get('level')) return {};
    const message = 'The address names this level, but the atlas does not have it.';
    return { finding: { where: parts.get('level'), message, severity: 'error', code: 'missing-level', number: 0 } };
  }
}
