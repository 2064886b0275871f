'use strict';

const byId = id => document.getElementById(id);
const once = (element, type) => new Promise(resolve => element.addEventListener(type, resolve, { once: true }));
const focusGame = () => document.querySelector('canvas')?.focus();

// placeInAddress returns the place that the address names, or null if it names no level. via says how the address came
// to name it.
function placeInAddress(via) {
  const fields = new URLSearchParams(location.hash.slice(1));
  const tiles = name => {
    const value = parseFloat(fields.get(name));
    return Number.isNaN(value) ? 30 : Math.min(Math.max(value, 0), 63.5);
  };
  return fields.get('level') ? { level: fields.get('level'), x: tiles('x'), y: tiles('y'), via } : null;
}

// Page is the web page round the game. The client calls it, through cmd/browser/page.go.
class Page {
  pad = new Pad(byId('stick'), document.querySelectorAll('[data-button]'));
  quickTaps = new QuickTaps();
  requests = null;
  begun = false;

  open(manifestText) {
    this.manifestText = manifestText;
    this.manifest = JSON.parse(manifestText);
    this.ours = this.manifest.mode !== 'relay';
    byId('title').textContent = this.manifest.title;
    byId('atlas').hidden = !this.ours;
    byId('copy').hidden = !this.ours || !navigator.clipboard;
    window.name = 'lintel-game'; // The atlas finds this tab again by its name.
    this.watchControls();
  }

  watchControls() {
    addEventListener('hashchange', () => this.ask().place = placeInAddress('edit'));
    for (const button of document.querySelectorAll('[data-action]')) {
      button.addEventListener('click', () => this.ask().actions += ' ' + button.dataset.action);
    }
    byId('atlas').addEventListener('click', () => this.showInAtlas());
    byId('copy').addEventListener('click', async () => {
      const copied = navigator.clipboard.writeText(location.href);
      byId('place').textContent = await copied.then(() => 'Copied.', () => 'Could not copy. The address bar has the link.');
    });
    document.querySelector('nav').addEventListener('click', event => event.target === byId('talk') || focusGame());
    byId('login').addEventListener('submit', event => event.preventDefault());
    byId('talk').addEventListener('click', () => {
      byId('chat').hidden = false;
      byId('line').focus();
    });
    byId('line').addEventListener('blur', () => byId('chat').hidden = true);
    byId('chat').addEventListener('submit', event => {
      event.preventDefault();
      this.ask().chat = byId('line').value;
      byId('line').value = '';
      focusGame();
    });
  }

  // ask returns the requests that the game has yet to take, for the caller to add to.
  ask() { return this.requests ??= { place: null, chat: '', actions: '' }; }

  takeRequests() {
    const { requests } = this;
    this.requests = null;
    return requests;
  }

  // buttons is called once on each of the game's ticks.
  buttons() {
    this.quickTaps.tick();
    return this.pad.take().join(' ');
  }

  server() { return this.ours ? location.host : this.manifest.title; }

  // cover hides the game behind the card, and shows one part of that card.
  cover(part, problem = '') {
    byId('cover').hidden = false;
    for (const id of ['loading', 'login', 'again']) byId(id).hidden = id !== part;
    byId('problem').textContent = problem;
    byId('problem').hidden = !problem;
  }

  showProgress(stage, share) {
    this.cover('loading');
    byId('stage').textContent = stage;
    if (share === undefined) byId('progress').removeAttribute('value');
    else byId('progress').value = share;
  }

  // fail shows a failure that only a reload can mend. Later failures are ignored, since the first is the likely cause.
  fail(reason) {
    if (this.failed) return;
    this.failed = true;
    this.cover('again', reason);
    byId('again').textContent = 'Try again';
    byId('again').addEventListener('click', () => location.reload());
  }

  // begin waits until the player wants to play, and returns the login.
  async begin(problem) {
    const login = this.ours ? await this.askToPlay(problem) : await this.askForLogin(problem);
    this.begun = true;
    this.ask().place = placeInAddress(history.state?.writtenByGame ? 'reload' : 'link');
    this.showProgress(this.ours ? 'Loading the first level…' : 'Logging in…');
    return login;
  }

  async askToPlay(problem) {
    if (this.begun) {
      this.cover('again', problem);
      byId('again').focus();
      await once(byId('again'), 'click');
    }
    return { account: '', password: '' }; // The client knows who the visitor is.
  }

  async askForLogin(problem) {
    this.cover('login', problem);
    byId(byId('account').value ? 'password' : 'account').focus();
    await once(byId('login'), 'submit');
    const login = { account: byId('account').value.trim(), password: byId('password').value };
    byId('password').value = '';
    return login;
  }

  uncover() {
    if (byId('cover').hidden) return;
    byId('cover').hidden = true;
    focusGame();
  }

  showPlace(level, x, y) {
    this.uncover();
    document.title = `${level} · ${this.manifest.title}`;
    byId('place').textContent = `${level} ${Math.floor(x)}, ${Math.floor(y)}`;
    history.replaceState({ writtenByGame: true }, '', '#' + new URLSearchParams({ level, x, y }));
  }

  makeRoomForMap(open) {
    document.documentElement.classList.toggle('map', open);
    dispatchEvent(new Event('resize')); // Ebitengine measures its canvas again only on this event.
  }

  showInAtlas() { open('atlas.html' + location.hash, 'lintel-atlas')?.focus(); }

  // onPulse calls tick sixty times a second while the page is hidden. It uses a worker's timer, since a hidden page's
  // own timers are slowed to once a second or less.
  onPulse(tick) {
    const clock = new Worker('pulse.js');
    clock.addEventListener('message', () => document.hidden && tick());
    const update = () => clock.postMessage(document.hidden);
    document.addEventListener('visibilitychange', update);
    update();
  }
}

window.page = new Page();
