// Tells HTML in Markdown from prose that only mentions a tag, such as "the <title> of a page" or "List<T>".
// CommonMark takes both for HTML, and a browser then hides the tag, or all that follows it.
import MarkdownIt from 'markdown-it';
import { BLOCKS } from './html/roles.ts';
import { names } from './markup.ts';

type Parser = InstanceType<typeof MarkdownIt>;

const TAG = /<(\/?)([a-z][\w:-]*)([^<>]*)>?/gi;
const FIRST_TAG = new RegExp(`^${TAG.source}`, 'i');
const VOID = names('br hr wbr');
const PHRASING = names(
  'a abbr b big cite code del dfn em font i ins kbd mark q rp rt ruby s samp small span strike strong sub sup time tt u ' +
    'var img input label svg path math mi mn mo mrow mfrac msup msub msubsup msqrt mroot mtext semantics annotation',
);
/** Their content is not shown as text, so one that is not closed would swallow the rest. */
const SWALLOWING = names(
  'script style title textarea template noscript iframe object select button nav pre svg math video',
);
/** Within a block of HTML, these need no closing tag. */
const LEFT_OPEN = names('tr td th thead tbody tfoot li dt dd p div center img input');

/** One of the parser's own rules for blocks. */
function blockRule(name: string) {
  const { ruler } = new MarkdownIt().block;
  ruler.enableOnly(name);
  return ruler.getRules('')[0];
}

/** Where each name's last closing tag is. */
const closersOf = (source: string): Map<string, number> =>
  new Map([...source.matchAll(/<\/([a-z][\w:-]*)\s*>/gi)].map((match) => [match[1].toLowerCase(), match.index]));

/** `isClosed` tells whether a closing tag of its name follows. */
function isMarkup(slash: string, name: string, rest: string, isClosed: boolean): boolean {
  if (slash) return BLOCKS.has(name) || PHRASING.has(name) || isClosed;
  return isClosed || VOID.has(name) || (!SWALLOWING.has(name) && /=|\/$/.test(rest));
}

export function keepMentionedTags(markdown: Parser): void {
  const { escapeHtml } = markdown.utils;
  const htmlBlock = blockRule('html_block');
  const closers = new WeakMap<object, Map<string, number>>();
  const cached = (key: object, source: () => string) => {
    if (!closers.has(key)) closers.set(key, closersOf(source()));
    return closers.get(key) as Map<string, number>;
  };

  markdown.block.ruler.at(
    'html_block',
    (state, line, ...rest) => {
      const start = state.bMarks[line] + state.tShift[line];
      if (state.src[start] !== '<') return false;
      const text = state.src.slice(start, state.eMarks[line]);
      if (text.startsWith('<!--')) return state.src.includes('-->', start) && htmlBlock(state, line, ...rest);
      const [, slash, tag = '', attributes] = FIRST_TAG.exec(text) ?? [];
      const name = tag.toLowerCase();
      const isClosed = (cached(state, () => state.src).get(name) ?? -1) >= start;
      // A sentence that opens with a tag has a space after it.
      const opensSentence = SWALLOWING.has(name) && /^<\w+> +[a-z]+ [a-z]/i.test(text);
      const isHtml =
        /^<!doctype/i.test(text) ||
        (name && name !== 'title' && !opensSentence && isMarkup(slash, name, attributes, isClosed));
      return !!isHtml && htmlBlock(state, line, ...rest);
    },
    { alt: ['paragraph', 'reference', 'blockquote'] },
  );

  markdown.renderer.rules.html_block = (tokens, index) => {
    const closed = cached(tokens, () =>
      tokens.map(({ type, content }) => (type === 'html_block' ? content : '')).join(''),
    );
    return tokens[index].content.replace(TAG, (tag, slash, written, rest) => {
      const name = written.toLowerCase();
      return LEFT_OPEN.has(name) || isMarkup(slash, name, rest, closed.has(name)) ? tag : escapeHtml(tag);
    });
  };

  markdown.renderer.rules.html_inline = (tokens, index) => {
    const { content } = tokens[index];
    if (content.startsWith('<!--')) return content;
    const [, slash, tag = '', rest] = FIRST_TAG.exec(content) ?? [];
    const name = tag.toLowerCase();
    const closed = cached(tokens, () =>
      tokens.map((token) => (token.type === 'html_inline' ? token.content : '')).join(''),
    );
    const mayBeInline = PHRASING.has(name) || VOID.has(name) || (BLOCKS.has(name) && !SWALLOWING.has(name));
    return mayBeInline && isMarkup(slash, name, rest, closed.has(name)) ? content : escapeHtml(content);
  };
}

/** CommonMark takes the footnote "[^1]: Net." for a link's address, and drops it. */
export function keepFootnotes(markdown: Parser): void {
  const reference = blockRule('reference');
  markdown.block.ruler.at(
    'reference',
    (state, line, ...rest) =>
      !state.src.startsWith('[^', state.bMarks[line] + state.tShift[line]) && reference(state, line, ...rest),
  );
}
