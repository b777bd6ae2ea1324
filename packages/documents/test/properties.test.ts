// Seeded property tests. FUZZ_RUNS sets how many cases each tries, and FUZZ_SEED which.
import { checkDocuments } from '@gistlens/summarizer/options';
import type { SourceDocument } from '@gistlens/summarizer/types';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { bookOf, mailboxOf, mailOf, odtOf, placeOf, slidesOf, workbookOf, zipOf } from './files.ts';
import { drawn, fixture, pdfOf, read } from './read.ts';

const settings = (numRuns: number) => ({
  numRuns: Number(process.env.FUZZ_RUNS ?? numRuns),
  seed: Number(process.env.FUZZ_SEED ?? 7),
});

function expectSound(document: SourceDocument): void {
  const { text, blocks = [], pages = [0], places = [] } = document;
  const rising = (offsets: number[]) => expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
  rising([0, ...blocks.flatMap(({ start, end }) => [start, end]), text.length]);
  rising([...pages, text.length]);
  rising([0, ...places.map(({ start }) => start), text.length]);
  expect(pages[0]).toBe(0);
  expect(() => checkDocuments([document])).not.toThrow();
}

/** A refusal must be ours, not a slip in our own code dressed as a damaged file. */
const expectSoundOrRefused = (name: string, content: string | Uint8Array) =>
  read(name, content).then(expectSound, (error) => {
    expect(error.code).toMatch(/^file-/);
    expect(error.cause).not.toBeInstanceOf(TypeError);
  });

const word = fc.stringMatching(/^[a-z]{1,8}$/);

it('keeps every word of a transcript, in order, however it is cut into cues', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(word, { minLength: 1, maxLength: 3 }), { minLength: 1 }),
      fc.constantFrom('\n', '\r\n', '\r'),
      fc.constantFrom('', '\n', '\n\n'),
      async (cues, newline, between) => {
        const lines = cues.map((words, cue) => words.map((own, line) => `${own}${cue}x${line}`));
        const srt = lines.map(
          (own, cue) => `${cue}\n0:00:${cue % 60},000 --> 0:00:${cue % 60},500\n${own.join('\n')}\n`,
        );
        const { text } = await read('a.srt', srt.join(between).replaceAll('\n', newline));
        expect(text.split(/\s+/)).toEqual(lines.flat());
      },
    ),
    settings(60),
  ));

it.each(['vtt', 'html', 'md'])('reads or refuses any jumble of markup as .%s', (extension) => {
  const pieces = `WEBVTT|00:01.000 --> 00:02.000|-->|\n|\n\n|<v |>|<|&|<p>|<tr>|<td>|</td>|</table>|<pre>|<body>|</html>|<br>|<h1>|<!--|\`\`\`|# |- |[|]|References|Ada: |🌊`;
  const jumble = fc.array(fc.oneof(fc.constantFrom(...pieces.split('|')), word), { size: 'medium' });
  return fc.assert(
    fc.asyncProperty(jumble, (parts) => expectSoundOrRefused(`a.${extension}`, parts.join(''))),
    settings(100),
  );
});

it.each(['two-column.pdf', 'report.docx'])('reads or refuses %s with any bytes changed', (name) => {
  const original = fixture(name);
  const change = fc.tuple(fc.noBias(fc.nat(original.length - 1)), fc.nat(255));
  return fc.assert(
    fc.asyncProperty(fc.array(change, { minLength: 1 }), (changes) => {
      const bytes = new Uint8Array(original);
      for (const [offset, value] of changes) bytes[offset] = value;
      return expectSoundOrRefused(name, bytes);
    }),
    settings(25),
  );
});

it('loses no word of a PDF page, wherever its lines stand', () => {
  const line = fc.tuple(fc.nat(400), fc.integer({ min: 130, max: 660 }), fc.integer({ min: 6, max: 14 }), fc.nat(4));
  return fc.assert(
    fc.asyncProperty(fc.array(line, { minLength: 1, size: 'medium' }), async (lines) => {
      const page = drawn(lines.map(([x, y, size, more], index) => [x, y, `w${index}w${' and on'.repeat(more)}`, size]));
      const document = await read('a.pdf', pdfOf([page]));
      expectSound(document);
      // A small word just after a larger one may be read as raised.
      expect(document.text.normalize('NFKC').match(/w\d+w/g)?.sort()).toEqual(
        lines.map((_, index) => `w${index}w`).sort(),
      );
    }),
    settings(40),
  );
});

const jumbleOf = (pieces: string) =>
  fc
    .array(fc.oneof({ arbitrary: fc.constantFrom(...pieces.split('¦')), weight: 4 }, word), { size: 'medium' })
    .map((parts) => parts.join(''));

/** Well-formed XML of these elements and attributes, in any nesting and with any of some awkward values. */
function treeOf(elements: string, attributes: string) {
  const value = fc.constantFrom(...'1 2 0 -1 1.5 99999999999 true A1 C3 A1:B2 s d x'.split(' '), '');
  const written = fc.dictionary(fc.constantFrom(...attributes.split(' ')), value, { maxKeys: 3 });
  const paths = fc.constantFrom(...elements.split(' ')).map((path) => path.split('/'));
  return fc.letrec<{ nodes: string }>((tie) => ({
    nodes: fc
      .array(fc.tuple(paths, written, fc.oneof({ maxDepth: 4 }, word, value, tie('nodes'), tie('nodes'))), {
        maxLength: 4,
      })
      .map((nodes) =>
        nodes
          .map(([path, own, inner]) => {
            const pairs = Object.entries(own).map(([key, text]) => ` ${key}="${text}"`);
            return path.reduceRight((within, name) => `<${name}${pairs.join('')}>${within}</${name}>`, inner);
          })
          .join(''),
      ),
  })).nodes;
}

const MAIL = `\n¦\n\n¦> ¦>¦-- \n¦On 3 Mar 2025 at 10:02, Ann wrote:\n¦On 99/99/9999 99:99 +99:99 Bob wrote:\n¦From: Ann\n¦Sent: 1.2.25\n¦Subject: ¦Date: ¦-----Original Message-----\n¦\nFrom a 10:00\nFrom: b\n¦Content-Type: text/html\n\n¦<blockquote>¦</blockquote>¦<p>¦<br>¦References: <a>\n¦Message-ID: <a>\n`;
const RTF = String.raw`{¦}¦{\b ¦\par ¦\pard ¦\intbl ¦\itap3 ¦\itap-1 ¦\cell ¦\row ¦\nestcell ¦\nestrow ¦\trowd ¦\cellx9 ¦\clvmrg ¦\clmrg ¦\'e9¦\'¦\uc-1 ¦\u-1 ¦\bin2 ¦\*¦\field ¦\fldinst ¦\footnote ¦\annotation ¦\listtext ¦\ilvl2 ¦\fonttbl ¦\fcharset128 ¦\ansicpg7 ¦\pict ¦\upr ¦\ud ¦\shptxt ¦\outlinelevel0 `;
const JUMBLES: [string, fc.Arbitrary<string | Uint8Array>][] = [
  ['csv', jumbleOf(',¦,¦;¦\t¦"¦"a,b"¦\n¦\n¦\r¦12¦2024¦ ¦sep=;\n¦in thousands')],
  ['mbox', jumbleOf(MAIL).map((text) => mailboxOf(mailOf(text), `From: c\n${text}`))],
  ['rtf', jumbleOf(RTF).map((text) => `{\\rtf1 ${text}${'}'.repeat(40)}`)],
  [
    'xlsx',
    treeOf('row row/c/v row/c/is/t c/v c/is/t c/f mergeCell col', 'r t s ref hidden min max').map((xml) =>
      workbookOf({ A: xml }),
    ),
  ],
  [
    'pptx',
    treeOf(
      'sp/txBody sp/txBody/p/r/t p p/r/t r/t pPr/buAutoNum br grpSp pic graphicFrame/graphic/graphicData/tbl tr tr/tc/txBody tc/txBody/p/r/t',
      'lvl startAt gridSpan rowSpan hMerge baseline',
    ).map((xml) => slidesOf([xml])),
  ],
  [
    'odt',
    treeOf(
      'p h span list/list-item list-item table table/table-row table-row/table-cell table-cell/p note/note-body annotation frame/text-box frame/image',
      'outline-level start-value number-rows-spanned number-columns-spanned number-columns-repeated number-rows-repeated',
    ).map((xml) => odtOf(xml)),
  ],
  [
    'epub',
    treeOf('p h1 a div nav/a svg link', 'id href rel').map((xml) =>
      bookOf({ x: xml }, { 'book/nav.xhtml': xml || 'x' }),
    ),
  ],
  [
    'zip',
    fc.array(fc.tuple(fc.nat(300), fc.nat(255))).map((changes) => {
      const bytes = zipOf({ 'a.txt': 'Fees rise.', 'b/c.csv': 'a,b\n1,2' });
      for (const [offset, value] of changes) bytes[offset % bytes.length] = value;
      return bytes;
    }),
  ],
];

it.each(JUMBLES)('reads or refuses any jumble of its own syntax as .%s', (extension, contents) =>
  fc.assert(
    fc.asyncProperty(contents, (content) => expectSoundOrRefused(`a.${extension}`, content)),
    settings(60),
  ),
);

it('keeps every cell of a sheet in its own row, wherever cells are empty', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.array(fc.constantFrom('', 'w', '7'), { minLength: 4, maxLength: 4 }), { minLength: 2 }),
      fc.constantFrom(',', ';', '\t'),
      async (kinds, separator) => {
        const rows = [['w', 'w', 'w', 'w'], ...kinds].map((row, at) =>
          row.map((kind, column) => kind && `${kind}${column}0${at + 1}.`),
        );
        const document = await read('a.csv', rows.map((row) => row.join(separator)).join('\n'));
        for (const [at, row] of rows.entries())
          for (const cell of row.filter(Boolean)) expect(placeOf(document, cell)).toBe(`row ${at + 1}`);
      },
    ),
    settings(60),
  ));

it('loses no word of a mail, however its history is quoted', () => {
  const heading = fc.constantFrom(
    '',
    'On 3 Mar 2025 at 10:02, Ann wrote:\n',
    'From: Bob\nSent: 1 March 2025\nSubject: Fees\n\n',
    '-- \n',
  );
  return fc.assert(
    fc.asyncProperty(
      fc.array(fc.tuple(heading, fc.nat(3), fc.nat(3), fc.boolean()), { minLength: 1 }),
      async (parts) => {
        const marked = (text: string, depth: number) => text.replace(/^(?=[\s\S])/gm, '> '.repeat(depth));
        const body = parts.map(
          ([above, outer, inner, isParted], at) =>
            marked(above, outer) + marked(`w${at}w\n${isParted ? '\n' : ''}`, inner),
        );
        const { text } = await read('a.eml', mailOf(body.join('')));
        expect(text.match(/w\d+w/g)?.sort()).toEqual(parts.map((_, at) => `w${at}w`).sort());
      },
    ),
    settings(100),
  );
});
