// Elements that show something other than their own text: form fields, pictures and frames.
import { type Element, findAll, names, textOf } from '../markup.ts';
import { objectGap, readPicture } from '../pictures.ts';
import type { Gap } from '../tree.ts';

/** An empty string is a field without an answer. */
type Shown = { text?: string; gap?: Gap };

const FRAMES = names('iframe frame object embed video audio canvas');
const NOT_ANSWERS = names('hidden password search submit reset button image file color');
/** Icon fonts name their signs in classes. */
const ICONS = [
  [/(^|\s)(fa|bi|icon|glyphicon|mdi)-(check|tick|ok)\b/, '✓'],
  [/(^|\s)(fa|bi|icon|glyphicon|mdi)-(times|xmark|x|cross|close|remove)\b/, '✗'],
] as const;

const box = (isTicked: boolean): string => (isTicked ? '☒' : '☐');

function pixels(element: Element, side: 'width' | 'height'): number | undefined {
  const inline = new RegExp(`(?:^|[;\\s])${side}: *([\\d.]+)px`).exec(element.attributes.style ?? '')?.[1];
  const value = Number.parseFloat((inline ?? element.attributes[side] ?? '').replace(/.*%/, ''));
  return Number.isNaN(value) ? undefined : value;
}

function answerOf(element: Element): string | undefined {
  const { name, attributes } = element;
  if (name === 'textarea') return textOf(element).trim();
  if (name === 'select') {
    const options = findAll(element, (option) => option.name === 'option');
    const isAnswer = ({ attributes: own }: Element) =>
      own.selected !== undefined && own.disabled === undefined && own.value !== '';
    const chosen = options.filter(isAnswer).map((option) => textOf(option).trim());
    return chosen.filter((text) => !/^(--|(please )?(select|choose)\b)/i.test(text)).join(', ');
  }
  const type = attributes.type?.toLowerCase() ?? '';
  if (type === 'checkbox' || type === 'radio') return box(attributes.checked !== undefined);
  return NOT_ANSWERS.has(type) ? undefined : (attributes.value ?? '');
}

function pictureOf(element: Element, isInCell: boolean): Shown {
  const { name, attributes } = element;
  const labels = name === 'svg' ? findAll(element, (inner) => inner.name === 'text').map((label) => textOf(label)) : [];
  if (labels.length > 0) return { text: labels.join(' ') };
  const [width, height] = [pixels(element, 'width'), pixels(element, 'height')];
  const title = findAll(element, (inner) => inner.name === 'title')[0];
  const shown = readPicture({
    width,
    height,
    description: attributes.alt ?? attributes['aria-label'] ?? attributes.title ?? textOf(title),
    hints: `${attributes.class} ${attributes.src?.startsWith('data:') ? '' : attributes.src}`,
    // A drawing without text elements has no words to lose.
    isDecorative: name !== 'img' || /^(presentation|none)$/.test(attributes.role ?? ''),
    isInCell,
  });
  return typeof shown === 'string' ? { text: shown } : { gap: shown };
}

/** Nothing, for an element whose children are to be read. */
export function embeddedIn(element: Element, isInCell: boolean): Shown | undefined {
  const { name, attributes } = element;
  if (name === 'input' || name === 'select' || name === 'textarea') return { text: answerOf(element) };
  if (name === 'img' || name === 'svg') return pictureOf(element, isInCell);
  if (FRAMES.has(name)) {
    const isTracker = Math.min(pixels(element, 'width') ?? 99, pixels(element, 'height') ?? 99) < 12;
    return isTracker ? {} : { gap: objectGap() };
  }
  if (element.children.length > 0 || !isInCell || !/^(i|span)$/.test(name)) return undefined;
  const sign =
    attributes['aria-label'] ??
    attributes.title ??
    ICONS.find(([pattern]) => pattern.test(attributes.class ?? ''))?.[1];
  return sign ? { text: sign } : undefined;
}

/** The box of a control that is drawn by the page. */
export const ariaBoxOf = ({ attributes }: Element): string | undefined =>
  /^(checkbox|radio|switch)$/.test(attributes.role ?? '') ? box(attributes['aria-checked'] === 'true') : undefined;
