// A saved web page. Readability finds the article among menus and adverts, on an inert DOM that is not the browser's.
import { Readability } from '@mozilla/readability';
import { parseHTML } from 'linkedom/worker';
import { assemble } from '../assemble.ts';
import { decodeText } from '../decode.ts';
import { htmlPassages } from '../html-passages.ts';
import { MAX_HTML_ELEMENTS, tooLarge } from '../limits.ts';
import { SENTENCE_END, tidy } from '../passages.ts';
import type { Reader } from '../reader.ts';
import type { Paragraph as Passage } from '../tree.ts';

/** An "article" with less of the page's prose than this is one section of a longer document, so all is read. */
const LEAST_ARTICLE_SHARE = 0.6;

/** They mean nothing to the text, and old pages leave them open, which would nest each paragraph in the one before. */
const STYLING_TAGS = /<\/?(font|b|i|u|s|em|strong|small|big|tt|strike|nobr)(\s[^<>]*)?>/gi;

const proseLength = (passages: readonly Passage[]): number =>
  passages.reduce((sum, { text, kind }) => sum + (!kind && SENTENCE_END.test(text) ? text.length : 0), 0);

function articleOf(html: string): Passage[] {
  // Unlike a browser, linkedom does not mend html, head and body tags that are missing or misplaced.
  const content = html.replace(/<(!doctype|\/?(html|head|body))(\s[^<>]*)?>/gi, '');
  const { document } = parseHTML(`<html><head></head><body>${content}</body></html>`);
  document.head.append(document.querySelector('title') ?? '');
  const article = new Readability(document, { keepClasses: true }).parse();
  const { passages } = htmlPassages(article?.content ?? '');
  const title = tidy(article?.title ?? '');
  return passages[0]?.text === title ? passages : [{ type: 'paragraph', text: title, kind: 'heading' }, ...passages];
}

export const read: Reader = async (bytes, pause) => {
  const html = decodeText(bytes).replace(STYLING_TAGS, '');
  const page = htmlPassages(html);
  if (page.elements > MAX_HTML_ELEMENTS) throw tooLarge(`has more than ${MAX_HTML_ELEMENTS} elements`);
  await pause();
  const article = articleOf(html);
  return assemble(proseLength(article) > LEAST_ARTICLE_SHARE * proseLength(page.passages) ? article : page.passages);
};
