// Word's equations (ECMA-376 part 1, 22.1) on one line.
import { child, type Element, elementsIn } from '../markup.ts';
import { accented, fraction, matrix, root, row, scripted, type Term } from './linear.ts';

/** `readRun` gives the text of a run that is neither struck nor hidden. */
export function readOmml(formula: Element, readRun: (run: Element) => string): string {
  const read = (element?: Element): string => row(elementsIn(element).map(termOf));

  function termOf(element: Element): Term {
    const part = (name: string) => read(child(element, name));
    const each = (parent = element) => elementsIn(parent, 'e').map(read);
    const setting = (name: string) => child(element, `${element.name}Pr`, name);
    const sign = (name: string, usual: string) => setting(name)?.attributes.val ?? usual;
    switch (element.name) {
      case 'r':
        return readRun(element);
      case 'f':
        return sign('type', '') === 'noBar' ? `${part('num')}; ${part('den')}` : fraction(part('num'), part('den'));
      case 'sSup':
      case 'sSub':
      case 'sSubSup':
        return scripted(part('e'), part('sub'), part('sup'));
      case 'sPre':
        return ` ${scripted('', part('sub'), part('sup'))}${part('e')}`;
      case 'limLow':
        return scripted(part('e'), part('lim'));
      case 'limUpp':
        return scripted(part('e'), '', part('lim'));
      case 'rad':
        return root(part('e'), part('deg'));
      case 'd':
        return sign('begChr', '(') + each().join(sign('sepChr', '|')) + sign('endChr', ')');
      case 'nary':
        return `${scripted(sign('chr', '∫'), part('sub'), part('sup'))} ${part('e')}`;
      case 'func':
        return `${part('fName')}${part('e').replace(/^(?![([])(.*)$/s, '($1)')}`;
      case 'acc':
        return accented(part('e'), sign('chr', '\u0302'));
      case 'bar':
        return sign('pos', 'bot') === 'top' ? accented(part('e'), '¯') : part('e');
      case 'm':
        return matrix(elementsIn(element, 'mr').map(each));
      case 'eqArr':
        return each().join('; ').replaceAll('&', '');
      case 'phant':
        return /^(0|off|false)$/.test(sign('show', '')) ? '' : part('e');
      case 'del':
      case 'moveFrom':
        return '';
      default:
        return read(element);
    }
  }

  return read(formula);
}
