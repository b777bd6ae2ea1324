// How an element's text looks, from its tag and its style: whether it shows, and whether it is struck, raised or bold.
import type { Element } from '../markup.ts';

/** The CSS properties that reading depends on. */
export const PROPERTIES = (
  'display visibility opacity position top left clip clip-path float transform transition-duration animation-name ' +
  'font-size font-weight font-family font-variant-position vertical-align text-decoration-line white-space ' +
  'list-style-type background-color'
).split(' ');

/** What an element hands down to its text. */
export interface Look {
  isInvisible?: boolean;
  isSizeless?: boolean;
  isStruck?: boolean;
  isBold?: boolean;
  keepsLines?: boolean;
  font?: string;
  /** As a line takes it. */
  shift: string;
}

const amount = (value = ''): number => Number.parseFloat(value);
const isSet = (value?: string): boolean => !!value && !/^(none|0s)$/.test(value);

export function isHidden({ name, attributes, style = {} }: Element): boolean {
  // Pages hide their whole body until a script has run.
  if (name === 'html' || name === 'body') return false;
  const isClosed =
    name === 'dialog' ? attributes.open === undefined : (attributes.hidden ?? 'until-found') !== 'until-found';
  if (style.display ? style.display === 'none' : isClosed) return true;
  // What is about to fade in will be seen.
  return (
    amount(style.opacity) === 0 && ![style.transform, style['transition-duration'], style['animation-name']].some(isSet)
  );
}

/** Kept out of sight for screen readers. */
export const isOffScreen = ({ style = {} }: Element): boolean =>
  /absolute|fixed/.test(style.position ?? '') &&
  (/^rect\(([01](px)?[, ]*){4}\)/.test(style.clip ?? '') ||
    /^inset\((50|100)%/.test(style['clip-path'] ?? '') ||
    amount(style.left) <= -999);

export const isShaded = (element?: Element): boolean =>
  !/^$|^(none|transparent|inherit|white|#fff(fff)?|rgb\(255, ?255, ?255\)|rgba\(.*, ?0\))$/i.test(
    element?.style?.['background-color'] ?? element?.attributes.bgcolor ?? '',
  );

function isSmaller({ name, style, parent }: Element): boolean {
  const size = style?.['font-size'] ?? '';
  const usual = size.endsWith('%')
    ? 100
    : size.endsWith('em')
      ? 1
      : amount(parent?.style?.['font-size']?.match(/.*px/)?.[0] ?? '16');
  return name === 'small' || size.includes('small') || amount(size) <= 0.8 * usual;
}

function shiftOf(element: Element): string {
  const { name, style = {} } = element;
  const alignment = `${style['vertical-align']} ${style['font-variant-position']}`;
  if (name === 'sup' || name === 'sub') return name === 'sup' ? '^' : '_';
  if (
    !/^(span|a|font|small|b|i|em)$/.test(name) ||
    /block|flex|grid/.test(style.display?.replace('inline-block', '') ?? '')
  )
    return '';
  if (/super|sub/.test(alignment)) return alignment.includes('super') ? '^' : '_';
  if (alignment.includes('top') && isSmaller(element)) return '^';
  const offset = style.position === 'relative' && amount(style.top) ? style.top : undefined;
  const length = offset ?? style['vertical-align'] ?? '';
  const pixels =
    amount(length) *
    (offset ? -1 : 1) *
    (/em$/.test(length) ? 16 : /ex$/.test(length) ? 8 : /%$/.test(length) ? 0.16 : 1);
  // Less than this only trues up an icon or a label.
  return pixels >= 3 ? '^' : pixels <= -3 ? '_' : '';
}

export function lookOf(element: Element, outer: Look): Look {
  const { name, attributes, style = {} } = element;
  const own = (property: string) => (style[property] === 'inherit' ? undefined : style[property]);
  const [visibility, size, weight, spacing] = ['visibility', 'font-size', 'font-weight', 'white-space'].map(own);
  return {
    isInvisible:
      visibility && name !== 'body' && name !== 'html' ? /hidden|collapse/.test(visibility) : outer.isInvisible,
    isSizeless: size ? /^0[a-z%]*$/.test(size) : outer.isSizeless,
    isStruck:
      outer.isStruck ||
      /^(s|del|strike)$/.test(name) ||
      attributes.role === 'deletion' ||
      style['text-decoration-line']?.includes('line-through'),
    isBold: weight
      ? weight.startsWith('bold') || amount(weight) >= 600
      : outer.isBold || /^(b|strong|th|h\d)$/.test(name),
    keepsLines: spacing ? /^(pre|break-spaces)/.test(spacing) : outer.keepsLines || name === 'pre',
    font: (own('font-family') ?? attributes.face)?.split(',')[0] ?? outer.font,
    shift: outer.shift + shiftOf(element),
  };
}
