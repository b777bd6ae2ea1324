// What RTF's control words mean, where a table can say it.
import { normalizeEncoding } from '@exodus/bytes/encoding-browser.js';
import { names } from '../markup.ts';

/** Where a group's text goes. */
export type Destination =
  | 'text'
  | 'nowhere'
  | 'fonts'
  | 'styles'
  | 'label'
  | 'author'
  | 'instruction'
  | 'picture'
  | 'shape'
  | 'note'
  | 'margin'
  | 'comment'
  | 'box';

const leadingTo = (destination: Destination, words: string) =>
  words.split(' ').map((word): [string, Destination] => [word, destination]);

export const DESTINATIONS = new Map([
  ...leadingTo('nowhere', 'colortbl info listtable listoverridetable revtbl filetbl pntxta pntxtb pn xe tc txe'),
  ...leadingTo('nowhere', 'nonshppict nonesttables shprslt ftnsep ftnsepc ftncn aftnsep aftnsepc aftncn objdata'),
  ...leadingTo('fonts', 'fonttbl'),
  ...leadingTo('styles', 'stylesheet'),
  ...leadingTo('label', 'listtext pntext'),
  ...leadingTo('author', 'atnauthor'),
  ...leadingTo('instruction', 'fldinst'),
  ...leadingTo('picture', 'pict NeXTGraphic'),
  ...leadingTo('shape', 'shpinst do'),
  ...leadingTo('note', 'footnote'),
  ...leadingTo('margin', 'header headerl headerr headerf footer footerl footerr footerf'),
  ...leadingTo('comment', 'annotation'),
  ...leadingTo('box', 'shptxt dptxbxtext'),
]);

/** Groups that are marked as safe to skip, and are read where they stand. */
export const TRANSPARENT = names('shppict nesttableprops formfield ud cs');

export const CHARACTERS = new Map(
  Object.entries({
    line: '\n',
    tab: ' ',
    '~': ' ',
    _: '-',
    emdash: '—',
    endash: '–',
    emspace: ' ',
    enspace: ' ',
    qmspace: ' ',
    bullet: '•',
    lquote: '‘',
    rquote: '’',
    ldblquote: '“',
    rdblquote: '”',
  }),
);

/** The code page of each `\fcharset`. */
export const CHARSETS: Record<number, number | undefined> = {
  77: 10000,
  128: 932,
  129: 949,
  134: 936,
  136: 950,
  161: 1253,
  162: 1254,
  163: 1258,
  177: 1255,
  178: 1256,
  186: 1257,
  204: 1251,
  222: 874,
  238: 1250,
};

const ENCODINGS: Record<number, string | undefined> = {
  866: 'ibm866',
  932: 'shift_jis',
  936: 'gbk',
  949: 'euc-kr',
  950: 'big5',
  10000: 'macintosh',
  65001: 'utf-8',
};

export const encodingOf = (codePage = 1252): string =>
  ENCODINGS[codePage] ?? normalizeEncoding(`windows-${codePage}`) ?? 'windows-1252';
