// What the element reads of a live page, beyond the rules that it shares with the HTML reader.
import { readDocument } from 'gistlens/documents';
import { afterEach, expect, test } from 'vitest';
import { readPage } from '../src/page-text.ts';

afterEach(() => document.body.replaceChildren());

function mount(markup: string): Element {
  document.body.innerHTML = `<main>${markup}</main>`;
  return document.body.children[0];
}
const textOf = async () => (await readPage(document, 'main'))[0].text;

test('a page reads as its saved copy does', async () => {
  const markup = `<style>.old { text-decoration: line-through } .up { vertical-align: super } .gone { visibility: hidden }</style>
    <h1>Fees</h1><p>It is £<span class="old">40</span>55 a m<span class="up">2</span>, or <math><mfrac><mn>1</mn><mn>3</mn></mfrac></math>.</p>
    <p class="gone">Draft.</p><div role="navigation">Home is here.</div><blockquote>No.</blockquote>
    <ol type="a" start="2"><li>Never:<ul><li><input type="checkbox"> moor</ul></ol><details><summary>Why?</summary>Tides.</details>
    <table><tr><th>Boat<th>Fee<tr><td><td>9</table>`;
  mount(markup);
  const saved = await readDocument({ name: 'Fees.html', bytes: new TextEncoder().encode(markup) });
  expect(saved.text).toBe(
    'Fees\n\nIt is £55 a m², or 1/3.\n\nNo.\n\nb. Never:\n\n☐ moor\n\nWhy?\n\nTides.\n\nBoat | Fee\n\n | 9',
  );
  expect(await readPage(document, 'main')).toEqual([{ ...saved, name: 'Fees' }]);
});

test('open shadow roots are read with their slots filled', async () => {
  const main = mount('<div><b slot="what">drive</b><i slot="nowhere">Not shown.</i></div>');
  main.children[0].attachShadow({ mode: 'open' }).innerHTML =
    '<p>Do not <slot name="what">swim</slot> <slot>today</slot>.</p>';
  expect(await textOf()).toBe('Do not drive today.');
});

test('a form gives what the visitor entered, but no password', async () => {
  const main = mount(
    '<input type="checkbox" checked> Safe <input value="Old"><input type="password"><select><option>A<option>B</select>',
  );
  const [box, name, password, list] = main.children;
  [box.checked, name.value, password.value, list.selectedIndex] = [false, 'Ann', 'secret', 1];
  expect(await textOf()).toBe('☐ Safe Ann B');
});

test('text in a symbol font is read as it is shown', async () => {
  mount('<p>Take 50 <span style="font-family: Symbol">m</span>g.</p>');
  expect(await textOf()).toBe('Take 50 µg.');
});

test('preformatted plain text keeps its layout, and is no code', async () => {
  document.body.innerHTML = '<pre>Do not:\n  - drive</pre>';
  expect(await readPage(document, 'pre')).toEqual([{ text: 'Do not:\n  - drive' }]);
});
