// A list's number as its label shows it, by Word's names for the formats.

const ROMAN = Object.entries({
  M: 1000,
  CM: 900,
  D: 500,
  CD: 400,
  C: 100,
  XC: 90,
  L: 50,
  XL: 40,
  X: 10,
  IX: 9,
  V: 5,
  IV: 4,
  I: 1,
});
const LATIN = 'abcdefghijklmnopqrstuvwxyz';
const RUSSIAN = 'абвгдежзиклмнопрстуфхцчшщыэюя';
const UNITS =
  'One Two Three Four Five Six Seven Eight Nine Ten Eleven Twelve Thirteen Fourteen Fifteen Sixteen Seventeen Eighteen Nineteen';
const TENS = 'Twenty Thirty Forty Fifty Sixty Seventy Eighty Ninety';
const ORDINALS = new Map(
  Object.entries({
    one: 'first',
    two: 'second',
    three: 'third',
    five: 'fifth',
    eight: 'eighth',
    nine: 'ninth',
    twelve: 'twelfth',
  }),
);

function roman(value: number): string {
  const [letters, worth] = ROMAN.find(([, each]) => each <= value) ?? [];
  return worth ? letters + roman(value - worth) : '';
}

/** After z, Word goes on aa, bb, cc. */
const repeated = (alphabet: string) => (value: number) =>
  alphabet[(value - 1) % alphabet.length].repeat(Math.ceil(value / alphabet.length));

/** After z, a web page goes on aa, ab, ac. */
const counted = (alphabet: string) => {
  const letters = (value: number): string =>
    value > 0 ? letters(Math.floor((value - 1) / alphabet.length)) + alphabet[(value - 1) % alphabet.length] : '';
  return letters;
};

function english(value: number): string {
  if (value < 20) return UNITS.split(' ')[value - 1];
  if (value > 99) return String(value);
  return TENS.split(' ')[Math.floor(value / 10) - 2] + (value % 10 ? `-${english(value % 10).toLowerCase()}` : '');
}

function englishOrdinal(value: number): string {
  const word = english(value)
    .toLowerCase()
    .replace(/[a-z]+$/, (last) => ORDINALS.get(last) ?? `${last.replace(/y$/, 'ie')}th`);
  return word[0].toUpperCase() + word.slice(1);
}

function chinese(value: number): string {
  const digit = (each: number) => ' 一二三四五六七八九'[each].trim();
  if (value > 99) return String(value);
  return (value > 19 ? digit(Math.floor(value / 10)) : '') + (value > 9 ? '十' : '') + digit(value % 10);
}

const FORMATS = new Map<string, (value: number) => string>(
  Object.entries({
    decimalZero: (value: number) => String(value).padStart(2, '0'),
    upperRoman: roman,
    lowerRoman: (value: number) => roman(value).toLowerCase(),
    upperLetter: repeated(LATIN.toUpperCase()),
    lowerLetter: repeated(LATIN),
    upperAlpha: counted(LATIN.toUpperCase()),
    lowerAlpha: counted(LATIN),
    lowerGreek: counted('αβγδεζηθικλμνξοπρστυφχψω'),
    russianUpper: repeated(RUSSIAN.toUpperCase()),
    russianLower: repeated(RUSSIAN),
    ordinal: (value: number) =>
      value + ((Math.floor(value / 10) % 10 !== 1 && ['', 'st', 'nd', 'rd'][value % 10]) || 'th'),
    cardinalText: english,
    ordinalText: englishOrdinal,
    decimalEnclosedCircle: (value: number) => (value > 20 ? String(value) : String.fromCharCode(0x245f + value)),
    chineseCounting: chinese,
    chineseCountingThousand: chinese,
    japaneseCounting: chinese,
    taiwaneseCountingThousand: chinese,
  }),
);

/** In digits where the format is not known, or has no form for the value. */
export const counter = (value: number, format = ''): string =>
  (value >= 1 && value < 4000 && FORMATS.get(format)?.(Math.floor(value))) || String(value);
