'use strict';

async function loadPNG(base64) {
  const image = new Image();
  image.src = 'data:image/png;base64,' + base64;
  await image.decode();
  return createImageBitmap(image);
}

async function inflate(base64) {
  const stream = new DecompressionStream('deflate');
  const writer = stream.writable.getWriter();
  writer.write(Uint8Array.from(atob(base64), c => c.charCodeAt(0)));
  writer.close();
  return new Uint8Array(await new Response(stream.readable).arrayBuffer());
}

// shrinkSheet gives the sheet's pixels for tiles of 16, 8, 4, 2 and 1 px. Halving never mixes two tiles.
function shrinkSheet(image) {
  const sheets = new Map();
  for (let detail = TILE_PX, source = image; detail >= 1; detail /= 2) {
    const canvas = new OffscreenCanvas(image.width * detail / TILE_PX, image.height * detail / TILE_PX);
    const context = canvas.getContext('2d', { willReadFrequently: true });
    context.drawImage(source, 0, 0, canvas.width, canvas.height);
    sheets.set(detail, context.getImageData(0, 0, canvas.width, canvas.height));
    source = canvas;
  }
  return sheets;
}

// coat lays a plane on a picture. A plane is its opacity, its sprites' low bytes, then their high bytes.
function coat(picture, plane, sheet, detail) {
  const tiles = LEVEL_TILES * LEVEL_TILES, columns = sheet.width / detail, opacity = plane[0] / 255 / 255;
  const below = picture.data, above = sheet.data;
  for (let tile = 0; tile < tiles; tile++) {
    const sprite = (plane[1 + tile] | plane[1 + tiles + tile] << 8) - 1;
    for (let row = 0; row < detail && sprite >= 0; row++) {
      let from = 4 * ((Math.floor(sprite / columns) * detail + row) * sheet.width + sprite % columns * detail);
      let to = 4 * ((Math.floor(tile / LEVEL_TILES) * detail + row) * picture.width + tile % LEVEL_TILES * detail);
      for (const end = to + 4 * detail; to < end; to += 4, from += 4) {
        const share = above[from + 3] * opacity;
        below[to] += (above[from] - below[to]) * share;
        below[to + 1] += (above[from + 1] - below[to + 1]) * share;
        below[to + 2] += (above[from + 2] - below[to + 2]) * share;
        below[to + 3] = 255;
      }
    }
  }
}

// Pictures paints the levels in view in the background, at the detail (pixels a tile) that the zoom needs.
// Until one is ready, its last picture or its thumbnail stands in.
class Pictures {
  static MAX_KEPT_PIXELS = 48e6;
  static SLICE_MS = 40;

  kept = new Map(); // By the level's planes, the least recently drawn first.
  keptPixels = 0;
  wanted = new Map();
  painting = false;

  static async load(art, onPainted) {
    const [sheet, thumbnails] = await Promise.all([art.sheet, art.thumbnails].map(loadPNG));
    return Object.assign(new Pictures(), { art, sheet, thumbnails, onPainted });
  }

  // draw reports whether every level was drawn in full detail.
  draw(context, camera, levels) {
    const px = camera.scale * devicePixelRatio;
    const thumbnailsDo = px * LEVEL_TILES <= 1.5 * this.art.thumbnailPx;
    const detail = Math.min(Math.max(2 ** Math.ceil(Math.log2(px)), 1), TILE_PX);
    this.wanted.clear();
    for (const level of levels) {
      const planes = this.art.pictures[level.index], key = planes.join();
      const picture = thumbnailsDo ? undefined : this.recall(key);
      context.imageSmoothingEnabled = !picture || px < TILE_PX;
      context.drawImage(...(picture ? [picture] : this.thumbnail(level)), ...camera.project(level.box));
      if (!thumbnailsDo && picture?.width !== detail * LEVEL_TILES) this.wanted.set(key, { planes, detail });
    }
    if (this.wanted.size > 0 && !this.painting) this.paintSome();
    return this.wanted.size === 0;
  }

  thumbnail({ index }) {
    const side = this.art.thumbnailPx, columns = this.thumbnails.width / side;
    return [this.thumbnails, index % columns * side, Math.floor(index / columns) * side, side, side];
  }

  recall(key) {
    const picture = this.kept.get(key);
    if (this.kept.delete(key)) this.kept.set(key, picture);
    return picture;
  }

  async paintSome() {
    this.painting = true;
    this.sheets ??= shrinkSheet(this.sheet);
    const deadline = performance.now() + Pictures.SLICE_MS;
    for (const [key, { planes, detail }] of [...this.wanted]) {
      const picture = new ImageData(detail * LEVEL_TILES, detail * LEVEL_TILES);
      for (const plane of planes) coat(picture, await inflate(this.art.planes[plane]), this.sheets.get(detail), detail);
      this.keep(key, await createImageBitmap(picture));
      if (performance.now() > deadline) break;
    }
    this.painting = false;
    this.onPainted();
  }

  keep(key, picture) {
    this.forget(key);
    this.kept.set(key, picture);
    this.keptPixels += picture.width ** 2;
    // On a large screen, the view alone may need more than the usual limit.
    const limit = Math.max(Pictures.MAX_KEPT_PIXELS, 12 * innerWidth * innerHeight * devicePixelRatio ** 2);
    while (this.keptPixels > limit) this.forget(this.kept.keys().next().value);
  }

  forget(key) {
    const picture = this.kept.get(key);
    if (!this.kept.delete(key)) return;
    this.keptPixels -= picture.width ** 2;
    picture.close();
  }
}
