// The parts of a Word file, with only as much of their XML as reading needs.
import { child, type Element, names } from '../markup.ts';
import { openParts, type Package } from '../office/package.ts';
import type { Pause } from '../reader.ts';
import type { Zip } from '../unzip.ts';

/** Old formatting, and the second copy of a drawing that is kept for older programs. */
const SKIPPED = names(
  'pPrChange rPrChange tblPrChange trPrChange tcPrChange sectPrChange numberingChange Fallback tabs',
);
const HOLD_TEXT = names('t delText instrText');

/** The `val` of the element that a path leads to. */
export const valueAt = (parent: Element | undefined, ...path: string[]): string | undefined =>
  child(parent, ...path)?.attributes.val;

/** A switch is on by being there, unless it says otherwise. */
export const isOn = (element?: Element): boolean | undefined =>
  element && !/^(0|false|off|none)$/.test(element.attributes.val ?? '');

export const openPackage = (zip: Zip, pause: Pause): Package =>
  openParts(zip, pause, { skipped: SKIPPED, holdText: HOLD_TEXT });
