// A stored number as a spreadsheet shows it.
import { format, getFormatFromId, getFormatInfo } from 'numfmt';

const DAYS_FROM_1900_TO_1904 = 1462;
/** These formats follow the settings of whoever opens the file, so they get the order that nobody misreads. */
const SYSTEM_DATES = new Map([
  [14, 'yyyy-mm-dd'],
  [22, 'yyyy-mm-dd h:mm'],
]);
/** East Asian versions of Excel have dates and times of their own under these numbers (ECMA-376 part 1, 18.8.30). */
const isEasternDate = (id: number) => (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
/** These have the currency sign of whoever opens the file, which the file does not name. */
const isLocalCurrency = (id: number) => (id >= 5 && id <= 8) || id === 42 || id === 44;

export function builtInFormat(id: number): string {
  if (isEasternDate(id)) return id === 32 || id === 33 ? 'h:mm:ss' : 'yyyy-mm-dd';
  const pattern = SYSTEM_DATES.get(id) ?? (getFormatFromId(id) || 'General');
  return isLocalCurrency(id) ? pattern.replace(/"?\$"?/g, '') : pattern;
}

export function shown(value: number, pattern = 'General', countsFrom1904 = false): string {
  // A column's width decides how General is rounded, and an account number must not become 1.23E+11.
  const inFull = String(Number(value.toPrecision(15)));
  if (/^general$|^@?$/i.test(pattern)) return Number.isInteger(value) ? inFull : format('General', value);
  try {
    const isDate = countsFrom1904 && /^date/.test(getFormatInfo(pattern).type);
    return format(pattern, isDate ? value + DAYS_FROM_1900_TO_1904 : value);
  } catch {
    // A pattern that is not valid leaves the number as it is stored.
    return inFull;
  }
}
