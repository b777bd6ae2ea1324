// Markdown, by way of HTML: CommonMark with tables.
import MarkdownIt from 'markdown-it';
import { assemble } from '../assemble.ts';
import { decodeText } from '../decode.ts';
import { htmlPassages } from '../html-passages.ts';
import { MAX_MARKDOWN_MARKS, MAX_NESTING, tooLarge } from '../limits.ts';
import type { Reader } from '../reader.ts';

const FRONT_MATTER = /^\s*---[ \t]*\r?\n(\s*[\w-]+:[\s\S]*?)\n---[ \t]*(\r?\n|$)/;

// markdown-it drops what lies deeper than `maxNesting`; a limit above ours lets the file be refused instead.
const markdown = new MarkdownIt({ html: true, maxNesting: 2 * MAX_NESTING });

export const read: Reader = async (bytes, pause) => {
  const text = decodeText(bytes).replaceAll('\0', '');
  const mark = /[\n\r!-/:-@[-`{-~]/g;
  for (let marks = 1; mark.test(text); marks++) {
    if (marks > MAX_MARKDOWN_MARKS) throw tooLarge(`has more than ${MAX_MARKDOWN_MARKS} lines and punctuation marks`);
  }
  const html = markdown.render(text.replace(FRONT_MATTER, '~~~\n$1\n~~~\n'));
  await pause();
  return assemble(htmlPassages(html).passages);
};
