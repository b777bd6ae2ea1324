// The formatting that an RTF group inherits, changes, and leaves behind when it closes.
import { DEEPEST_TABLE, type Flow, type Layout } from './flow.ts';
import type { Picture } from './picture.ts';
import type { Destination } from './words.ts';

export interface State extends Layout {
  destination: Destination;
  flow: Flow;
  /** Runs when this group closes. It is not inherited. */
  onClose?: (state: State) => void;
  /** The one that this group holds. */
  picture?: Picture;
  /** Where text went before `\upr`. */
  beforeUnicode?: Destination;
  /** It defines the row of a table within a table. */
  isInRowProperties?: boolean;
  font?: number;
  style?: number;
  /** How many characters follow each `\u` for programs that do not know Unicode. */
  fallbacks: number;
  isBold: boolean;
  isHidden: boolean;
  isStruck: boolean;
  isDeleted: boolean;
  shift: string;
}

export const PLAIN = { isBold: false, isHidden: false, isStruck: false, isDeleted: false, shift: '', font: undefined };
export const PLAIN_PARAGRAPH = { nesting: 0, depth: undefined, style: undefined, indent: 0, level: 0, list: 0 };

const CHANGES = new Map<string, (value: number, state: State) => Partial<State>>(
  Object.entries({
    plain: () => PLAIN,
    pard: () => PLAIN_PARAGRAPH,
    f: (font: number) => ({ font }),
    s: (style: number) => ({ style }),
    uc: (fallbacks: number) => ({ fallbacks }),
    b: (on: number) => ({ isBold: on !== 0 }),
    v: (on: number) => ({ isHidden: on !== 0 }),
    strike: (on: number) => ({ isStruck: on !== 0 }),
    striked: (on: number) => ({ isStruck: on !== 0 }),
    deleted: (on: number) => ({ isDeleted: on !== 0 }),
    mvfr: (on: number) => ({ isDeleted: on !== 0 }),
    super: (on: number) => ({ shift: on ? '^' : '' }),
    sub: (on: number) => ({ shift: on ? '_' : '' }),
    up: (by: number) => ({ shift: by > 0 ? '^' : '' }),
    dn: (by: number) => ({ shift: by > 0 ? '_' : '' }),
    nosupersub: () => ({ shift: '' }),
    intbl: (_: number, { nesting }: State) => ({ nesting: Math.max(1, nesting) }),
    itap: (nesting: number) => ({ nesting: Math.max(0, Math.min(nesting, DEEPEST_TABLE)) }),
    li: (indent: number) => ({ indent }),
    ls: (list: number) => ({ list }),
    ilvl: (level: number) => ({ level }),
    // Level 9 is body text.
    outlinelevel: (level: number) => ({ depth: level >= 0 && level < 9 ? level + 1 : undefined }),
  }),
);

/** Whether the word is one of formatting. */
export function format(state: State, word: string, value = 1): boolean {
  const change = CHANGES.get(word);
  Object.assign(state, change?.(value, state));
  return !!change;
}
