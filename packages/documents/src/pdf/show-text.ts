// Places the glyphs of one operator that shows text, by section 9.4.4 of ISO 32000.
import type { Code, Font } from './fonts.ts';
import { type Box, contains, type Matrix } from './geometry.ts';
import type { Glyph, Turned } from './page.ts';

export interface TextState {
  font?: Font;
  fontSize: number;
  charSpacing: number;
  wordSpacing: number;
  hScale: number;
  rise: number;
  mode: number;
}

/** Rendering modes. To stroke glyphs as well as fill them makes them bold. */
const [FILL_AND_STROKE, INVISIBLE] = [2, 3];
/** The cosine of ten degrees. */
const LEVEL = 0.985;

export function createTypesetter(page: Box) {
  const glyphs: Glyph[] = [];
  const turned: Turned[] = [];
  /** How many glyphs run to the right, up, to the left and down. */
  const directions = [0, 0, 0, 0];
  let isAfterSpace = false;
  let pen = { x: Number.NaN, y: 0 };

  function addTurned(text: string, x: number, y: number, size: number): void {
    const distance = Math.hypot(x - pen.x, y - pen.y) / size;
    if (distance < 2) turned[turned.length - 1].text += isAfterSpace || distance > 0.15 ? ` ${text}` : text;
    else turned.push({ text, x, y });
  }

  /** `m` takes text space to the page. Returns how far the pen moves in text space. */
  function show(codes: readonly (Code | number)[], state: TextState, m: Matrix, order: number): [number, number] {
    const { font, fontSize, charSpacing, wordSpacing, hScale, rise, mode } = state;
    if (!font) return [0, 0];
    const [dx, dy] = font.isVertical ? [-m[2], -m[3]] : [m[0] * hScale, m[1] * hScale];
    const sign = Math.sign(fontSize * font.unit);
    const size = (Math.abs((m[0] * m[3] - m[1] * m[2]) * fontSize) * font.em) / Math.hypot(m[0], m[1]);
    const isLevel = (sign * dx) / Math.hypot(dx, dy) > LEVEL;
    const direction = (4 - Math.round(Math.atan2(sign * dy, sign * dx) / (Math.PI / 2))) % 4;
    // Spacing widens the letters of a word. Between two glyphs or among figures, it stands in for spaces.
    const isTracked =
      charSpacing < 0.5 * fontSize &&
      codes.length > 3 &&
      codes.some((code) => /\p{L}/u.test((code as Code).unicode ?? ''));
    const tracking = isTracked && charSpacing > 0 && codes.every((code) => typeof code !== 'number' || code < 100);
    const isBold = font.isBold || mode === FILL_AND_STROKE;
    let along = 0;
    for (const code of codes) {
      if (typeof code === 'number') {
        along += ((font.isVertical ? code : -code) * fontSize) / 1000;
        continue;
      }
      const width = (font.isVertical ? -(code.vmetric?.[0] ?? -1000) : code.width) * font.unit * fontSize;
      const x = m[4] + along * dx + rise * m[2];
      const y = m[5] + along * dy + rise * m[3];
      along += width + (font.isVertical ? -1 : 1) * (charSpacing + (code.isSpace ? wordSpacing : 0));
      const text = font.textOf(code);
      if (text === ' ') isAfterSpace = true;
      if (text === ' ' || !(size > 0) || !contains(page, Math.min(x + Math.abs(width * dx), Math.max(x, page.left)), y))
        continue;
      directions[direction]++;
      const reach = width + (tracking ? charSpacing : 0);
      if (isLevel) {
        const isInvisible = mode === INVISIBLE;
        const right = x + reach * dx;
        glyphs.push({
          text,
          left: x,
          right,
          baseline: y,
          size,
          font: font.key,
          isBold,
          isInvisible,
          isAfterSpace,
          order,
        });
      } else {
        addTurned(text, x, y, size);
        pen = { x: x + reach * dx, y: y + reach * dy };
      }
      isAfterSpace = false;
    }
    return font.isVertical ? [0, -along] : [along * hScale, 0];
  }

  return { glyphs, turned, directions, show };
}
