// Presentation MathML on one line.
import { type Element, elementsIn, names, textOf } from '../markup.ts';
import { accented, fraction, matrix, root, row, scripted, type Term } from './linear.ts';

const UNSEEN = names('annotation annotation-xml mphantom none mprescripts');

function prescripted(element: Element, [base = '', ...scripts]: string[]): string {
  const at = elementsIn(element).findIndex(({ name }) => name === 'mprescripts');
  const [after, before] = at < 0 ? [scripts, []] : [scripts.slice(0, at - 1), scripts.slice(at)];
  const paired = (some: string[]) =>
    some.map((text, index) => (index % 2 ? scripted('', '', text) : scripted('', text)));
  return [...paired(before), base, ...paired(after)].join('');
}

function termOf(element: Element): Term {
  const { name, attributes } = element;
  if (UNSEEN.has(name) || (name === 'menclose' && /strike/.test(attributes.notation ?? ''))) return '';
  if (name === 'mspace') return ' ';
  if (name === 'mtable') return matrix(elementsIn(element).map((cells) => elementsIn(cells).map(readMathml)));
  if (elementsIn(element).length === 0) {
    // The invisible signs of a function's application, a product, a separator and a mixed number's sum.
    const text = textOf(element)
      .replace(/[\u2061\u2063]/g, ' ')
      .replace(/[\u2062\u2064]/g, '');
    if (name === 'mtext') return text.replace(/\s+/g, ' ');
    // An operator that is a word, or is invisible, parts its neighbours.
    return name === 'mo' && /^\s*(\p{L}{2,})?\s*$/u.test(text) && text ? ` ${text.trim()} ` : text.trim();
  }
  const children = elementsIn(element);
  const terms = children.map(termOf);
  const parts = terms.map((term) => row([term]));
  const [first = '', second = '', third = ''] = parts;
  switch (name) {
    case 'mfrac':
      return Number.parseFloat(attributes.linethickness ?? '') === 0 ? `${first}; ${second}` : fraction(first, second);
    case 'msup':
      return scripted(first, '', second);
    case 'mover':
      return /^[^\p{Ll}\p{Lu}\d∞]$/u.test(second) ? accented(first, second) : scripted(first, '', second);
    case 'msub':
    case 'munder':
    case 'msubsup':
    case 'munderover':
      return scripted(first, second, third);
    case 'mmultiscripts':
      return prescripted(element, parts);
    case 'msqrt':
      return root(row(terms));
    case 'mroot':
      return root(first, second);
    case 'mfenced':
      return (
        (attributes.open ?? '(') +
        parts.join((attributes.separators ?? ',').trim().slice(0, 1)) +
        (attributes.close ?? ')')
      );
    case 'semantics':
    case 'maction':
      return terms[0];
    default: {
      // A figure after a root would read as part of it.
      const fuses = (index: number) =>
        /\d$/.test(parts[index - 1] ?? '') && /^\d/.test(parts[index]) && children[index - 1].name !== 'mn';
      const spaced = terms.map((term, index) => (typeof term === 'string' && fuses(index) ? ` ${term}` : term));
      return terms.length === 1 ? terms[0] : row(spaced);
    }
  }
}

export const readMathml = (element: Element): string => row([termOf(element)]);
