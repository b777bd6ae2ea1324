// What stands on a page, from glyphs to lines. In points, turned so that the page's main text runs left to right and y
// grows downwards.
import type { Gap, Word } from '../tree.ts';
import type { Box, Stretch } from './geometry.ts';

/** All fixed-width fonts go by this name. */
export const MONOSPACE = 'monospace';
/** Stands for a glyph whose character the file does not tell. */
export const UNKNOWN = '\ufffd';

interface Placed extends Stretch {
  text: string;
  baseline: number;
  size: number;
}

/** A word that has no place in the text yet. */
export type Spot = Omit<Word, 'start' | 'end'> & { text: string };

/** One that is struck out keeps its place, and has no text. */
export interface Glyph extends Placed {
  font: string;
  isBold: boolean;
  /** As is the text that recognition lays over a scan. */
  isInvisible: boolean;
  isAfterSpace: boolean;
  /** Of the operator that draws it. */
  order: number;
  /** Recognition gives a whole word as one glyph. */
  spot?: Spot;
}

/** Text that runs another way than the rest: a stamp, a watermark, an axis label. */
export interface Turned {
  text: string;
  x: number;
  y: number;
}

/** A connected piece of a path. Its colours are those that it is painted in. */
export interface Shape extends Box {
  fill?: string;
  stroke?: string;
  isClosed: boolean;
  curves: number;
  /** Its straight edges that are neither level nor upright. */
  slants: number;
  order: number;
}

/** A level or upright line, whether stroked or a thin rectangle. */
export interface Rule extends Box {
  order: number;
}

/** A rule of either direction, joined from its pieces: where it stands, and how far it runs. */
export interface Ruling extends Stretch {
  at: number;
}

export interface Picture extends Box {
  /** The same wherever the file draws the same picture. */
  id?: string;
  /** Its pixels to a point. */
  density: number;
  /** Of all of it, however little shows. */
  pixels?: number;
  /** It fills the page under a little text, so it is either a background or a scanned form that was typed on. */
  mayBeGround?: boolean;
}

export interface Drawing {
  glyphs: Glyph[];
  turned: Turned[];
  shapes: Shape[];
  level: Rule[];
  upright: Rule[];
  pictures: Picture[];
  /** The annotations whose appearance has text. */
  written: Set<string>;
  isBroken: boolean;
}

/** A stretch of one line with no wide gap in it. */
export interface Fragment extends Placed {
  /** How many characters each font sets. */
  fonts: Map<string, number>;
  isBold: boolean;
  spots?: Spot[];
  /** Its pieces between gaps that are wide for spaces, and may be a tight table's. */
  parts?: Fragment[];
  /** A row of dots follows it. */
  hasLeader?: boolean;
  /** It holds what was entered in a form's field. */
  isAnswer?: boolean;
  /** It is known to be in a table, however near its neighbours are. */
  isCell?: boolean;
  /** It stands for a whole table, whose rules showed its cells. */
  grid?: Grid;
}

export interface GridCell {
  fragments: Fragment[];
  page: number;
  column: number;
  columns: number;
  rows: number;
  isShaded?: boolean;
}

export interface Grid {
  /** Each row's cells from left to right. Empty ones may be missing. */
  rows: GridCell[][];
  columns: Stretch[];
  /** Of a table that only alignment shows. */
  lines?: Line[];
}

/** A page that reads from right to left is mirrored. */
export interface Page {
  fragments: Fragment[];
  turned: string[];
  /** Its long level rules. */
  level: Ruling[];
  pictures: Picture[];
  gaps: Gap[];
  /** Whether anything but text is painted on it. */
  hasInk: boolean;
  /** Of its largest picture. */
  mostPixels: number;
  /** Quarter turns clockwise from how it is shown. */
  turns: number;
  width: number;
  height: number;
}

export interface Line extends Placed {
  fragments: Fragment[];
  spots?: Spot[];
  /** The font that sets most of it, and all that it has. */
  font: string;
  fonts: ReadonlySet<string>;
  kind?: 'table' | 'caption';
  /** It is a label with its value, as on a form. */
  isEntry?: boolean;
  /** The baseline of a line just above it that is wholly struck out. */
  struckAbove?: number;
  grid?: Grid;
  page: number;
  column: number;
}
