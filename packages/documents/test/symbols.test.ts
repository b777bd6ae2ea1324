import { expect, it } from 'vitest';
import { lowered, raised } from '../src/shifted.ts';
import { fromSymbolFont } from '../src/symbols.ts';

it.each([
  ['Symbol', '\uf06d\uf02d\uf0b0\uf0a3', 'µ−°≤'],
  ['ABCDEF+SymbolMT', 'm ³ 5', 'µ ≥ 5'],
  ['Wingdings-Regular', '\uf0a8oq\uf0fdx\uf0fe\uf0fc\uf0fb', '☐☐☐☒☒☑✓✗'],
  ['Wingdings 2', '£RTPO', '☐☑☒✓✗'],
  ['Webdings', 'ac', '✔☐'],
  ['ZapfDingbats', '48lo¬µ¶Õ', '✔✘●☐①⑩❶→'],
  ['Segoe UI Symbol', 'm', 'm'],
  ['Symbol', 'β', 'β'],
])('reads the codes of %s', (font, codes, shown) => {
  expect(fromSymbolFont(codes, font)).toBe(shown);
});

it.each([
  ['10', '6', '⁶'],
  ['10', '-3 ', '⁻³ '],
  ['10', '2.5', '^(2.5)'],
  ['rose', '1,2', '¹,²'],
  ['m', '2.', '².'],
  ['1', 'st', 'st'],
  ['2', 'n', 'ⁿ'],
  ['2', 'N', '^(N)'],
  ['250', '*', '*'],
  ['250', '[3]', '[3]'],
  ['Brand', 'TM', '™'],
  ['£5', 'Terms may apply.', ' Terms may apply.'],
])('after %s, raises %s', (before, text, shown) => {
  expect(raised(text, before)).toBe(shown);
});

it('lowers what Unicode can, and marks the rest', () => {
  expect(['2', 'max', 'DC'].map(lowered)).toEqual(['₂', 'ₘₐₓ', '_(DC)']);
});
