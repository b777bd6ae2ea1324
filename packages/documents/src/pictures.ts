// What a picture adds to a document: the sign that it stands for, a gap where it may hold text, or nothing.
import { tidy } from './passages.ts';
import type { Gap } from './tree.ts';

export interface Picture {
  /** In CSS pixels, where known. */
  width?: number;
  height?: number;
  /** Its alternative text. */
  description?: string;
  /** Its file's name, its classes and the like. */
  hints?: string;
  isDecorative?: boolean;
  isInCell?: boolean;
}

const ICON_PIXELS = 64;
/** A picture this tall may be a scanned page, whose print takes about 350 square pixels a character. */
const PAGE_PIXELS = 700;
const PIXELS_A_CHARACTER = 350;
const ORNAMENT = /(?<![a-z])(logo|icon|avatar|badge|emoji|spacer|bullet|shields\.io)s?(?![a-z])/i;
const VERDICT =
  /^(yes|no|(not |un)?(tick|check|cross)(ed)?( ?mark| ?box)?|(not )?(included|available|supported|allowed))$/i;

export const objectGap = (): Gap => ({ type: 'gap', kind: 'object', characters: 200 });

export function readPicture({
  width,
  height,
  description = '',
  hints = '',
  ...picture
}: Picture): string | Gap | undefined {
  const words = tidy(description);
  const isSmall = (width ?? 0) <= 3 * ICON_PIXELS && (height ?? 0) <= ICON_PIXELS;
  const isSign = VERDICT.test(words) || /^[^\p{L}]{1,4}$/u.test(words);
  const isLabel = picture.isInCell && words.split(' ').length <= 4 && !/\.\w{3,4}$|logo|spacer/i.test(words);
  if (words && isSmall && (isSign || isLabel)) return words;
  if ((isSmall && (width ?? height) !== undefined) || Math.min(width ?? 99, height ?? 99) < 12) return undefined;
  const isPage = (height ?? 0) >= PAGE_PIXELS && (height ?? 0) > (width ?? 0);
  if (!isPage && (picture.isDecorative || ORNAMENT.test(`${hints} ${words}`))) return undefined;
  const characters = isPage ? Math.min(4000, ((width ?? 0) * (height ?? 0)) / PIXELS_A_CHARACTER) : 0;
  return { type: 'gap', kind: 'picture', characters: Math.max(100, Math.round(characters)) };
}
