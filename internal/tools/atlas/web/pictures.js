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

// shrinkSheet returns the sheet's pixels for tiles of 16, 8, 4, 2 and 1 px. It halves the sheet each time, which never
// mixes two tiles.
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

// paintPlane draws a plane of tiles over a picture. A plane's bytes are its opacity, then its sprites' low bytes, then
// their high bytes.
function paintPlane(picture, plane, sheet, detail) {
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

// Pictures paints the levels in view in the background, at the detail (pixels a tile) that the zoom needs. Until a
// level is ready, its last picture or its thumbnail is drawn instead.
class Pictures {
  static MAX_KEPT_PIXELS = 48e6;
  static SLICE_MS = 40;
  static MAX_OVERVIEW_PX = 4096;

  kept = new Map(); // Pictures are keyed by their sheet and planes. The least recently drawn comes first.
  keptPixels = 0;
  wanted = new Map();
  sheets = [];
  painting = false;

  static async load(world, onPainted) {
    const { art } = world;
    return Object.assign(new Pictures(), { art, thumbnails: await loadPNG(art.thumbnails), world, onPainted });
  }

  // drawOverview draws the whole world at once, which is far quicker than thousands of thumbnails.
  drawOverview(context, camera) {
    const { box, levels } = this.world;
    if (!this.overview) {
      const scale = Math.min(this.art.thumbnailPx / LEVEL_TILES, Pictures.MAX_OVERVIEW_PX / Math.max(box[2], box[3]));
      const px = tiles => Math.round(tiles * scale);
      const canvas = new OffscreenCanvas(px(box[2]), px(box[3])), pen = canvas.getContext('2d');
      for (const level of levels) {
        const [x, y] = [level.box[0] - box[0], level.box[1] - box[1]];
        pen.drawImage(...this.thumbnail(level), px(x), px(y), px(x + LEVEL_TILES) - px(x), px(y + LEVEL_TILES) - px(y));
      }
      this.overview = canvas.transferToImageBitmap();
    }
    context.imageSmoothingEnabled = true;
    context.drawImage(this.overview, ...camera.project(box));
  }

  // draw draws some levels, and reports whether each was ready in full detail.
  draw(context, camera, levels) {
    const px = camera.scale * devicePixelRatio;
    const thumbnailsSuffice = px * LEVEL_TILES <= 1.5 * this.art.thumbnailPx;
    const detail = Math.min(Math.max(2 ** Math.ceil(Math.log2(px)), 1), TILE_PX);
    this.wanted.clear();
    if (thumbnailsSuffice) {
      this.drawOverview(context, camera);
      return true;
    }
    for (const level of levels) {
      const sheet = this.art.sheetOf[level.index], planes = this.art.pictures[level.index], key = sheet + ':' + planes;
      const picture = this.recall(key);
      context.imageSmoothingEnabled = !picture || px < TILE_PX;
      context.drawImage(...(picture ? [picture] : this.thumbnail(level)), ...camera.project(level.box));
      if (picture?.width !== detail * LEVEL_TILES) this.wanted.set(key, { sheet, planes, detail });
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
    const deadline = performance.now() + Pictures.SLICE_MS;
    for (const [key, { sheet, planes, detail }] of [...this.wanted]) {
      this.sheets[sheet] ??= shrinkSheet(await loadPNG(this.art.sheets[sheet]));
      const picture = new ImageData(detail * LEVEL_TILES, detail * LEVEL_TILES);
      for (const plane of planes) paintPlane(picture, await inflate(this.art.planes[plane]), this.sheets[sheet].get(detail), detail);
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
