// HTML to passages, with a parser that builds nothing, runs nothing and fetches nothing.
import { Parser } from 'htmlparser2';
import { createCollector } from './collector.ts';
import { checkNesting } from './limits.ts';
import type { Paragraph as Passage } from './tree.ts';

const names = (list: string) => new Set(list.split(' '));
const UNREAD = names('script style noscript template title svg canvas iframe object video audio select button nav rt');
const BREAKS = names(
  'p div section article main aside header footer address blockquote ul ol li dl dt dd table tr td th figure ' +
    'figcaption caption pre h1 h2 h3 h4 h5 h6 hr details summary form fieldset center body',
);

function kindOf(name: string, attributes: Record<string, string>): Passage['kind'] {
  if (/^(h[1-6]|dt|summary)$/.test(name)) return 'heading';
  if (name === 'pre') return 'code';
  const hint = `${attributes.class ?? ''} ${attributes.role ?? ''}`;
  if (name.endsWith('caption') || /caption(\s|$)/i.test(hint)) return 'caption';
  return /(^|\s)(references|doc-bibliography)(\s|$)/.test(hint) ? 'references' : undefined;
}

const isUnread = (name: string, attributes: Record<string, string>): boolean =>
  UNREAD.has(name) ||
  'hidden' in attributes ||
  /display:\s*none/i.test(attributes.style ?? '') ||
  (name === 'sup' && /\b(reference|footnote)/.test(attributes.class ?? ''));

export function htmlPassages(html: string): { passages: Passage[]; elements: number } {
  const collector = createCollector();
  const open: { kind: Passage['kind']; unread: boolean; breaks: boolean; isLink: boolean }[] = [];
  let hasOwnWords = false;
  let hasLink = false;
  /** A paragraph that is all link ("Read more") is no part of the prose. */
  const end = (kind: Passage['kind']) => {
    collector.end(kind ?? (hasLink && !hasOwnWords ? 'caption' : undefined));
    hasOwnWords = hasLink = false;
  };
  let elements = 0;
  let afterLineBreak = false;
  const parser = new Parser({
    onopentag(name, attributes) {
      elements++;
      const parent = open.at(-1);
      const unread = parent?.unread || isUnread(name, attributes);
      const own = kindOf(name, attributes);
      const breaks = !unread && (BREAKS.has(name) || own !== undefined);
      const isLink = parent?.isLink || (name === 'a' && 'href' in attributes);
      checkNesting(open.push({ kind: own ?? parent?.kind, unread, breaks, isLink }));
      if (unread) return;
      if (breaks || (name === 'br' && afterLineBreak)) end(parent?.kind);
      if (name === 'br') collector.add('\n');
      if (name === 'tr') collector.startRow();
      if (name === 'td' || name === 'th') collector.startCell();
      afterLineBreak = name === 'br';
    },
    ontext(text) {
      if (open.at(-1)?.unread) return;
      collector.add(text);
      if (open.at(-1)?.isLink) hasLink = true;
      else hasOwnWords ||= /[\p{L}\d]/u.test(text);
      afterLineBreak &&= !text.trim();
    },
    onclosetag(name) {
      const element = open.pop();
      if (!element?.breaks) return;
      end(element.kind);
      if (name === 'tr') collector.endRow();
    },
  });
  parser.end(html);
  collector.end();
  return { passages: collector.passages, elements };
}
