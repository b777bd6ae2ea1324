// Seeded property tests. FUZZ_RUNS sets how many cases each tries, and FUZZ_SEED which.
import type { SourceDocument } from '@gistlens/summarizer/types';
import fc from 'fast-check';
import { expect, it } from 'vitest';
import { drawn, fixture, pdfOf, read } from './read.ts';

const settings = (numRuns: number) => ({
  numRuns: Number(process.env.FUZZ_RUNS ?? numRuns),
  seed: Number(process.env.FUZZ_SEED ?? 7),
});

function expectSound({ text, blocks = [], pages = [0] }: SourceDocument): void {
  const rising = (offsets: number[]) => expect(offsets).toEqual(offsets.toSorted((a, b) => a - b));
  rising([0, ...blocks.flatMap(({ start, end }) => [start, end]), text.length]);
  rising([...pages, text.length]);
  expect(pages[0]).toBe(0);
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
