// A picture's file to its pixels, by the Leptonica library within Tesseract.
import type { Core } from 'tesseract.js-core/tesseract-core-simd-lstm.js';
import { MOST_PIXELS, type Pixels } from '../sheet.ts';
import { copyIn } from './instantiate.ts';

/** The colour of each pixel, with red in the highest byte and alpha in the lowest. */
function coloursOf(core: Core, pointer: number, heap: Uint8Array): (x: number, y: number) => number {
  const pix = core.wrapPointer(pointer, core.Pix);
  const [depth, wordsARow, opaque] = [pix.get_d(), pix.get_wpl(), pix.get_spp() === 4 ? 0 : 0xff];
  const words = new Uint32Array(heap.buffer, pix.get_data() >>> 0);
  if (depth === 32) return (x, y) => words[y * wordsARow + x] | opaque;
  const most = 2 ** depth - 1;
  const map = pix.get_colormap();
  const entries = core.getPointer(map) && new Uint32Array(heap.buffer, map.get_array() >>> 0);
  // Without a map, a set bit is black, and a greater number is lighter.
  const palette = Uint32Array.from({ length: most + 1 }, (_, value) => {
    const rgb = entries ? entries[value] : 0x010101 * Math.round(255 * (depth === 1 ? 1 - value : value / most));
    return (rgb << 8) | 0xff;
  });
  return (x, y) => palette[(words[y * wordsARow + ((x * depth) >> 5)] >>> (32 - depth - ((x * depth) & 31))) & most];
}

/** Lays it on a ground that shows it, and shrinks it by a whole factor if it has too many pixels. */
function toPixels(colourAt: (x: number, y: number) => number, fullWidth: number, fullHeight: number): Pixels {
  const step = Math.ceil(Math.sqrt((fullWidth * fullHeight) / MOST_PIXELS));
  const [width, height] = [Math.floor(fullWidth / step), Math.floor(fullHeight / step)];
  let [clear, light, dark] = [0, 0, 0];
  for (let y = 0; y < fullHeight; y += 3) {
    for (let x = 0; x < fullWidth; x += 3) {
      const colour = colourAt(x, y);
      if ((colour & 0xff) < 128) clear++;
      else if (((colour >>> 16) & 0xff) > 200) light++;
      else dark++;
    }
  }
  const ground = clear > light && light > 9 * dark ? 0 : 255;
  const data = new Uint8ClampedArray(4 * width * height).fill(255);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at += 4) {
      let red = 0;
      let green = 0;
      let blue = 0;
      for (let cell = 0; cell < step * step; cell++) {
        const colour = colourAt(x * step + (cell % step), y * step + Math.floor(cell / step));
        const alpha = (colour & 0xff) / 255;
        red += ground + alpha * ((colour >>> 24) - ground);
        green += ground + alpha * (((colour >>> 16) & 0xff) - ground);
        blue += ground + alpha * (((colour >>> 8) & 0xff) - ground);
      }
      data[at] = red / (step * step);
      data[at + 1] = green / (step * step);
      data[at + 2] = blue / (step * step);
    }
  }
  return { width, height, data };
}

/** Gives nothing for a file that is damaged. Which way up it says it is does not matter, since its text tells. */
export function decode(core: Core, heap: () => Uint8Array, bytes: Uint8Array): Pixels | undefined {
  const file = copyIn(core._malloc, heap, bytes);
  const pointer = core._pixReadMem(file, bytes.length);
  try {
    const pix = core.wrapPointer(pointer, core.Pix);
    return pointer ? toPixels(coloursOf(core, pointer, heap()), pix.get_w(), pix.get_h()) : undefined;
  } finally {
    new Uint32Array(heap().buffer, file, 1)[0] = pointer;
    core._pixDestroy(file);
    core._free(file);
  }
}
