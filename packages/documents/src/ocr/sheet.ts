// What recognition finds in one picture. Positions are in the pixels of the picture once it is turned upright and scaled.
import type { Box } from '../pdf/geometry.ts';

export interface Size {
  width: number;
  height: number;
}

/** Rows of red, green, blue and alpha. */
export interface Pixels extends Size {
  data: Uint8ClampedArray<ArrayBuffer>;
}

/** One byte a pixel. */
export interface Grey extends Size {
  data: Uint8Array;
}

export interface SheetWord extends Box {
  text: string;
  /** From 0 to 100. */
  confidence: number;
  isRaised?: boolean;
  /** No space stands before it. */
  isJoined?: boolean;
}

export interface SheetLine {
  words: SheetWord[];
  baseline: number;
  /** Of the type: its em. */
  size: number;
  /** How many words that was measured over. */
  measures: number;
  /** The width of its strokes, in ems. */
  weight: number;
  /** It runs up or down the page. */
  isTurned: boolean;
}

/** How an upright view lies in the picture as it was given. */
export interface View extends Size {
  /** Its centre, in the picture's pixels. */
  x: number;
  y: number;
  /** Clockwise, in radians. */
  angle: number;
  /** Its pixels to one of the picture's. */
  scale: number;
}

export interface Sheet extends View {
  source: Size;
  lines: SheetLine[];
  level: Box[];
  upright: Box[];
  /** How many marks stand in rows as letters do, and could not be read. */
  illegible: number;
}

/** Where a point of the view lies in the picture. */
export function inSource({ x, y, width, height, angle, scale }: View, across: number, down: number): [number, number] {
  const [dx, dy] = [(across - width / 2) / scale, (down - height / 2) / scale];
  return [x + dx * Math.cos(angle) - dy * Math.sin(angle), y + dx * Math.sin(angle) + dy * Math.cos(angle)];
}

/** No picture is recognised or drawn with more: an A4 page at 400 dpi. */
export const MOST_PIXELS = 16_000_000;

/** A picture is first decoded whole, at up to four bytes a pixel. */
export const MAX_PICTURE_PIXELS = 120_000_000;
/** Tesseract counts in 16 bits. */
export const MOST_PIXELS_A_SIDE = 32_000;

export const median = (values: readonly number[]): number => values.toSorted((a, b) => a - b)[values.length >> 1];
