// Removes the numbers that pleadings, depositions and manuscripts have in their left margin.
import type { Page } from './page.ts';
import { rowsOf } from './rows.ts';

const FEWEST_NUMBERS = 5;

export function dropLineNumbers(page: Page): Page {
  const isNumber = ({ text }: { text: string }) => /^\d{1,4}$/.test(text);
  const body = page.fragments.filter((fragment) => !isNumber(fragment));
  // A running head or a firm's address may reach into the margin.
  const margin = body.map(({ left }) => left).sort((a, b) => a - b)[Math.floor(body.length / 10)];
  const numbers = page.fragments
    .filter((one) => isNumber(one) && one.right < margin)
    .sort((a, b) => a.baseline - b.baseline);
  const steps = numbers.slice(1).map((one, index) => Number(one.text) - Number(numbers[index].text));
  const counting = steps.filter((step) => step > 0 && step === steps[steps.length >> 1]).length + 1;
  const rows = rowsOf(body);
  // Rows of several cells are a table's, and the numbers its first column.
  const isTable = page.fragments.length - numbers.length > 2 * rows.length;
  if (counting < Math.max(FEWEST_NUMBERS, 0.8 * numbers.length) || isTable) return page;
  const dropped = new Set(numbers);
  return { ...page, fragments: page.fragments.filter((fragment) => !dropped.has(fragment)) };
}
