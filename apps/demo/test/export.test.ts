import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import { toJson, toMarkdown, toText } from '../src/export.ts';
import { fromSaved } from '../src/state/saved-format.ts';
import sample from './fixtures/saved-work-1.json';

const markdown = new MarkdownIt({ html: true, linkify: true });

/** The sample with `text` as its every name, focus, sentence, passage and message. */
function workOf(text: string, style: string) {
  const replace = (key: string, value: unknown) => {
    if (key === 'foci') return [text];
    if (key === 'view') return 'table';
    if (key === 'style') return style;
    return ['name', 'title', 'text', 'message'].includes(key) ? text : value;
  };
  return fromSaved(JSON.parse(JSON.stringify(sample), replace));
}

test('Markdown holds the summary, its warnings and their numbered passages', () => {
  expect(toMarkdown(fromSaved(sample))).toBe(`# Summary: cost

- The project will cost £48 million, including new piers on both shores. [1]

Check “48 million”: Another source gives a different figure: £54 million. See harbour.txt [2].

## Sources

1\\. gazette.md: “The project will cost £48 million, including new piers on both shores.”

2\\. harbour.txt: “The project will cost £54 million, including new piers and a cable.”
`);
});

test('JSON holds the summary as the library gave it, and the names but not the texts of its documents', () => {
  const { title, options, summary } = fromSaved(sample).cells[0];
  expect(JSON.parse(toJson(fromSaved(sample)))).toEqual({
    format: 'gistlens-export',
    version: 1,
    summaries: [{ title, options, summary, documents: [{ name: 'gazette.md' }, { name: 'harbour.txt' }] }],
  });
});

test('the nearest passages stand apart from the summary, with their sources, but not in a table', () => {
  const work = fromSaved(sample);
  const [cell] = work.cells;
  const nearest = cell.summary?.sentences[0].sources.map((source) => ({ ...source, text: '*Near*' }));
  const cells = [{ ...cell, summary: cell.summary && { ...cell.summary, sentences: [], nearest } }];
  expect(toMarkdown({ ...work, cells })).toContain(
    'no part of the summary:\n\n- \\*Near\\* [1]\n\n## Sources\n\n1\\. gazette.md: “\\*Near\\*”',
  );
  expect(toText({ ...work, cells, settings: { ...work.settings, view: 'table' } })).not.toContain('Near');
});

/** The sample, its summary changed, with the source that is left out moved to the top of the list. */
function shown(change: object) {
  const work = fromSaved(sample);
  work.sources.unshift(work.sources.pop());
  Object.assign(work.cells[0].summary, change);
  return work;
}
const passage = (document: number, text: string, more = {}) => ({ document, start: 0, end: 1, text, ...more });
const sentence = (text: string, ...sources: object[]) => ({ text, sources, warnings: [] });

test('citations bear their sources’ numbers and pages, and quote whole statements', () => {
  const sentences = [
    sentence('One.', passage(1, 'Do not:', { governs: true }), passage(1, 'run', { statement: 'Do not: run' })),
    sentence('Two.', passage(0, 'a', { page: 3, lastPage: 4 }), passage(1, 'b'), passage(1, 'c')),
  ];
  const work = shown({ sentences });
  expect(toText(work).split(/\n+/)).toEqual([
    'Summary: cost',
    '- One. [3]',
    '- Two. [2 · pp. 3–4] [3]',
    'Sources',
    '2. gazette.md, pages 3–4: “a”',
    '3. harbour.txt: “Do not: run”',
    '3. harbour.txt: “b”',
    '3. harbour.txt: “c”',
    '',
  ]);
  expect(markdown.render(toMarkdown(work))).toContain('<p>3. harbour.txt: “c”</p>');
});

test('what was not read is told under its source’s present name, and nothing of the device', () => {
  const unread = { code: 'input-unread', message: 'Page 2 was not read.', document: 1 };
  const notices = [unread, { code: 'cpu-fallback', message: 'Running on the CPU.' }];
  const work = shown({ notices });
  work.sources[2].name = 'Harbour';
  for (const text of [toText(work), toMarkdown(work)]) expect(text).toContain('Note: Harbour: Page 2 was not read.');
  expect(JSON.parse(toJson(work)).summaries[0].summary).toMatchObject({ notices: [unread] });
  expect(toText(work) + toMarkdown(work) + toJson(work)).not.toMatch(/CPU|harbour\.txt/);
});

test('markup and escape codes in any text do nothing in any export', () => {
  const piece = fc.constantFrom(
    ...[
      '<script>',
      '<img src=x>',
      '[a](b)',
      '![a](b)',
      '[1]: x',
      '(b)',
      ': x',
      '**',
      '_',
      '`',
      '```',
      '~~',
      '# ',
      '> ',
      '- ',
      '+ ',
    ],
    ...[
      '1. ',
      '2) ',
      '---',
      '===',
      '| a |',
      '&lt;',
      '\\',
      '\n',
      '\n\n',
      '    ',
      'word',
      'https://example.org',
      'a@example.org',
    ],
    ...['\u001b[2J', '\u009b2J', '\u202e', '\0'],
  );
  const tagsOf = (work) => markdown.render(toMarkdown(work)).match(/<[^>]*>/g);
  const holds = (pieces: string[], style: string) => {
    const text = `${pieces.join('')} end`;
    const work = workOf(text, style);
    expect(tagsOf(work)).toEqual(tagsOf(workOf('word', style)));
    for (const exported of [toMarkdown(work), toText(work), toJson(work)]) {
      expect(exported.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\u202e]/u);
    }
    expect(JSON.parse(toJson(work)).summaries[0].summary.text).toBe(text);
  };
  fc.assert(fc.property(fc.array(piece, { maxLength: 5 }), fc.constantFrom('prose', 'quotes'), holds), {
    seed: 3,
    numRuns: 500,
  });
});

test('escaped Markdown reads as the text that it came from', () => {
  const text = '1. A *big* <b> & [c](d) costs $5_000';
  expect(markdown.render(toMarkdown(workOf(text, 'prose')))).toContain(`<p>${markdown.utils.escapeHtml(text)} [1]</p>`);
});
