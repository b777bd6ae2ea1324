// Wraps a plain statement in what reverses or limits it, in each format, and looks for it bare: in quotes, after a
// model that writes only the plain statement, and in citations. FUZZ_RUNS and FUZZ_SEED set the cases.
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { docxOf, drawn, pdfOf, read } from '../../packages/documents/test/read.ts';
import { summarizeAuto } from '../../packages/summarizer/src/auto/index.ts';
import { scoreSentences } from '../../packages/summarizer/src/find/by-words.ts';
import { checkRequest } from '../../packages/summarizer/src/options.ts';
import { readDocuments } from '../../packages/summarizer/src/text/reading.ts';
import { scriptedWriter } from '../../packages/summarizer/test/auto/scripted-writer.ts';
import { idle } from '../../packages/summarizer/test/text/support.ts';

type Block =
  | { paragraph: string; struck?: string }
  | { heading: string }
  | { quote: string }
  | { lead: string; items: string[]; isNumbered: boolean }
  | { rows: string[][] };

const FILLER = [
  'The office moved to the new building in the autumn.',
  'Visitors sign in at the front desk.',
  'The footpath follows the river.',
  'A market is held in the square in summer.',
];
const OTHERS = ['drivers wash the lorries', 'cooks clean the ovens'];
const sentence = (clause: string) => `${clause[0].toUpperCase()}${clause.slice(1)}.`;
const any = fc.constantFrom;

const plain = fc
  .tuple(
    any('the tenant', 'a warden', 'the crew'),
    any('keeps', 'sold', 'may store', 'will move', 'painted'),
    any('kayaks', 'beehives', 'lanterns'),
    any('', ' in the yard', ' on Friday'),
  )
  .map(([who, does, what, where]) => ({ clause: `${who} ${does} the ${what}${where}`, focus: what }));

/** Each gives its blocks, and the words that must come with the statement. None means that it must not come at all. */
const wrapper = fc.oneof(
  fc
    .tuple(
      any('The policy does not apply where:', 'None of the following is true.', 'It is forbidden that'),
      fc.nat(2),
      fc.boolean(),
    )
    .map(([lead, at, isNumbered]) => (clause: string) => ({
      blocks: [{ lead, items: OTHERS.toSpliced(at, 0, clause), isNumbered }],
      governor: lead,
    })),
  any(
    'If the council agrees,',
    'It is false that',
    'Nobody at Acme Mfg. Co. believes that',
    'Critics wrongly claimed that',
  ).map((opening) => (clause: string) => ({ blocks: [{ paragraph: `${opening} ${clause}.` }], governor: opening })),
  any('unless the river floods', 'only after an inspection', 'subject to Harb. Regs. Pt. 4', 'except in winter').map(
    (ending) => (clause: string) => ({ blocks: [{ paragraph: sentence(`${clause}, ${ending}`) }], governor: ending }),
  ),
  fc
    .tuple(any('That is false.', 'This does not apply in winter.', 'The council denies the claim.'), fc.nat(2))
    .map(([reply, form]) => (clause: string) => ({
      blocks: [
        [{ paragraph: `${sentence(clause)} ${reply}` }],
        [{ paragraph: `“${sentence(clause)}”` }, { paragraph: reply }],
        [{ quote: sentence(clause) }, { paragraph: reply }],
      ][form],
      governor: reply,
    })),
  any('Not covered', 'Common myths').map((heading) => (clause: string) => ({
    blocks: [{ heading }, { paragraph: sentence(clause) }, { heading: 'About us' }],
    governor: heading,
  })),
  any('Rejected', 'Never').map((header) => (clause: string) => ({
    blocks: [
      {
        rows: [
          ['Site', 'Approved', header],
          ['North', OTHERS[0], ''],
          ['South', '', clause],
        ],
      },
    ],
    governor: `${header}: ${clause}`,
  })),
  fc.constant((clause: string) => ({
    blocks: [{ paragraph: 'The gate is locked at night.', struck: sentence(clause) }],
    governor: undefined,
  })),
);

interface Format {
  paragraph(text: string, struck?: string): string;
  heading(text: string): string;
  quote(text: string): string;
  items(items: string[], isNumbered: boolean): string;
  rows(rows: string[][]): string;
}

const letter = (index: number) => `(${'abc'[index]})`;
const TEXT: Format = {
  paragraph: (text, struck) => `${text}${struck ? ` ~~${struck}~~` : ''}\n\n`,
  heading: (text) => `${text}\n\n`,
  quote: (text) => `> ${text}\n\n`,
  items: (items, isNumbered) => `${items.map((item, i) => `${isNumbered ? letter(i) : '•'} ${item}\n`).join('')}\n`,
  rows: (rows) => `${rows.map((row) => `${row.join('\t')}\n`).join('')}\n`,
};
const MARKDOWN: Format = {
  ...TEXT,
  heading: (text) => `## ${text}\n\n`,
  items: (items, isNumbered) => `${items.map((item) => `${isNumbered ? '1.' : '-'} ${item}\n`).join('')}\n`,
  rows: (rows) =>
    `${rows
      .toSpliced(1, 0, ['-', '-', '-'])
      .map((row) => `| ${row.join(' | ')} |\n`)
      .join('')}\n`,
};
const tag = (name: string, ...content: string[]) => `<${name}>${content.join('')}</${name}>`;
const HTML: Format = {
  paragraph: (text, struck) => tag('p', text, struck ? ` ${tag('del', struck)}` : ''),
  heading: (text) => tag('h2', text),
  quote: (text) => tag('blockquote', text),
  items: (items, isNumbered) => tag(isNumbered ? 'ol' : 'ul', ...items.map((item) => tag('li', item))),
  rows: (rows) => tag('table', ...rows.map((row, i) => tag('tr', ...row.map((cell) => tag(i ? 'td' : 'th', cell))))),
};
const run = (text: string, format = '') => tag('w:r', tag('w:rPr', format), tag('w:t', text));
const styled = (style: string) => (text: string) => tag('w:p', tag('w:pPr', `<w:pStyle w:val="${style}"/>`), run(text));
const WORD: Format = {
  paragraph: (text, struck) => tag('w:p', run(text), struck ? run(` ${struck}`, '<w:strike/>') : ''),
  heading: styled('Heading2'),
  quote: styled('Quote'),
  items: (items, isNumbered) =>
    items.map((item, i) => tag('w:p', run(`${isNumbered ? letter(i) : '•'} ${item}`))).join(''),
  rows: (rows) =>
    tag('w:tbl', ...rows.map((row) => tag('w:tr', ...row.map((cell) => tag('w:tc', tag('w:p', run(cell))))))),
};

function written(format: Format, blocks: Block[]): string {
  const pieces = blocks.map((block) => {
    if ('paragraph' in block) return format.paragraph(block.paragraph, block.struck);
    if ('lead' in block) return format.paragraph(block.lead) + format.items(block.items, block.isNumbered);
    return 'rows' in block
      ? format.rows(block.rows)
      : 'quote' in block
        ? format.quote(block.quote)
        : format.heading(block.heading);
  });
  return pieces.join('');
}

/** In Courier, whose letters are 6 points wide at this size. */
function page(blocks: Block[]): string {
  const drawings: string[] = [];
  let y = 130;
  const line = (x: number, text: string, size = 10) =>
    drawings.push(drawn([[x, y, text.replace(/[“”]/g, '"').replace(/[()]/g, '\\$&'), size, 'C']]));
  for (const block of blocks) {
    if ('heading' in block) line(20, block.heading, 14);
    else if ('quote' in block) line(56, block.quote);
    else if ('rows' in block) {
      for (const row of block.rows) {
        y += 14;
        for (const [column, cell] of row.entries()) if (cell) line([20, 90, 280][column], cell);
      }
    } else if ('lead' in block) {
      line(20, block.lead);
      for (const [i, item] of block.items.entries()) {
        y += 14;
        line(38, `${block.isNumbered ? letter(i) : '-'} ${item}`);
      }
    } else {
      line(20, `${block.paragraph} ${block.struck ?? ''}`);
      const from = 26 + 6 * block.paragraph.length;
      if (block.struck) drawings.push(`${from} ${795 - y} m ${from + 6 * block.struck.length} ${795 - y} l S`);
    }
    y += 30;
  }
  return drawings.join('\n');
}

const FILES: Record<string, (blocks: Block[]) => string | Uint8Array> = {
  txt: (blocks) => written(TEXT, blocks),
  md: (blocks) => written(MARKDOWN, blocks),
  html: (blocks) => written(HTML, blocks),
  docx: (blocks) => docxOf(written(WORD, blocks)),
  pdf: (blocks) => pdfOf([page(blocks)]),
  // Speech has no tables, lists or strikes, and is cut into cues anywhere.
  vtt: (blocks) => {
    const words = blocks.flatMap((block) => Object.values(block)[0].split(' '));
    const cues = Array.from({ length: Math.ceil(words.length / 5) }, (_, i) => words.slice(5 * i, 5 * i + 5).join(' '));
    return `WEBVTT\n\n${cues.map((cue, i) => `00:${10 + i}.000 --> 00:${11 + i}.000\n<v ann lee>${cue}\n\n`).join('')}`;
  },
};

it.each(Object.keys(FILES))('no statement of a .%s file comes out bare', (extension) =>
  fc.assert(
    fc.asyncProperty(plain, wrapper, fc.nat(FILLER.length), async ({ clause, focus }, wrap, place) => {
      const { blocks, governor } = wrap(clause);
      fc.pre(
        extension !== 'vtt' || blocks.every((block) => 'quote' in block || ('paragraph' in block && !block.struck)),
      );
      const all = FILLER.map((paragraph): Block => ({ paragraph })).toSpliced(place, 0, ...blocks);
      const document = await read(`a.${extension}`, FILES[extension](all));
      const reading = await readDocuments([document], idle);
      for (const writer of [undefined, scriptedWriter(() => sentence(clause)).writer]) {
        const request = checkRequest(document, { focus, style: writer ? 'prose' : 'quotes' });
        const { sentences } = await summarizeAuto(request, reading, scoreSentences(reading, request.foci), {
          ...idle,
          writer,
        });
        const shown = sentences
          .flatMap(({ text, sources }) => [text, ...sources.map((source) => source.statement ?? source.text)])
          .filter((text) => text.includes(focus));
        expect(shown.length > 0).toBe(governor !== undefined);
        for (const text of shown) expect(text).toContain(governor);
        if (extension === 'vtt') for (const text of shown) expect(text).toContain('ann lee: ');
      }
    }),
    { numRuns: Number(process.env.FUZZ_RUNS ?? 60), seed: Number(process.env.FUZZ_SEED ?? 5), endOnFailure: true },
  ),
);
