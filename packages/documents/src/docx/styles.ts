// Word's styles (ECMA-376 part 1, 17.7): a property comes from the text itself, its styles, their bases or the defaults.
import { child, type Element, elementsIn } from '../markup.ts';
import { isOn, valueAt } from './package.ts';

/** Far more bases than any real style has. It also ends a circle. */
const MOST_BASES = 32;

export interface RunLook {
  isUnseen: boolean;
  isBold: boolean;
  shift: string;
  /** In half-points above the line. */
  position: number;
  fonts: Element['attributes'];
}

export function readStyles(part?: Element) {
  const styles = new Map(elementsIn(part, 'style').map((style) => [style.attributes.styleId, style]));
  const usual = [...styles.values()].find(
    ({ attributes }) => attributes.type === 'paragraph' && /1|true|on/.test(attributes.default ?? ''),
  );
  const defaults = child(part, 'docDefaults', 'rPrDefault', 'rPr');

  /** A style, then its bases. */
  function chain(id?: string): Element[] {
    const found: Element[] = [];
    let style = id === undefined ? undefined : styles.get(id);
    for (; style && found.length < MOST_BASES; style = styles.get(valueAt(style, 'basedOn') ?? '')) found.push(style);
    return found;
  }

  const ofParagraph = (properties?: Element) => chain(valueAt(properties, 'pStyle') ?? usual?.attributes.styleId);
  const inherited = (from: readonly Element[], ...path: string[]) =>
    from.map((style) => child(style, ...path)).find(Boolean);

  return {
    chain,
    ofParagraph,
    inherited,
    /** A style's id is in the author's language; its name is in English. */
    namesOf(properties?: Element): string[] {
      const names = ofParagraph(properties).map((style) => valueAt(style, 'name') ?? '');
      return names.length > 0 ? names : [valueAt(properties, 'pStyle') ?? ''];
    },
    lookOf(own: Element | undefined, paragraphStyles: readonly Element[]): RunLook {
      const runStyles = chain(valueAt(own, 'rStyle'));
      const styled = (name: string) => [runStyles, paragraphStyles].map((from) => inherited(from, 'rPr', name));
      const all = (name: string) => [child(own, name), ...styled(name), child(defaults, name)].filter((each) => !!each);
      // Set by both a character style and a paragraph style, a toggle is off again (17.7.3).
      const toggle = (name: string) =>
        isOn(child(own, name)) ?? (isOn(child(defaults, name)) || styled(name).filter(isOn).length === 1);
      const alignment =
        all('vertAlign')[0]?.attributes.val ?? (/noteReference/.test(valueAt(own, 'rStyle') ?? '') && 'superscript');
      const position = all('position')[0]?.attributes.val ?? '0';
      // A theme's font stands in place of the one that is named beside it.
      const fonts = all('rFonts').map(({ attributes }) =>
        attributes.asciiTheme ? { ...attributes, ascii: '', hAnsi: '' } : attributes,
      );
      return {
        isUnseen: toggle('strike') || toggle('vanish') || !!isOn(all('dstrike')[0]),
        isBold: toggle('b'),
        shift: alignment === 'superscript' ? '^' : alignment === 'subscript' ? '_' : '',
        position: Number.parseFloat(position) * (position.endsWith('pt') ? 2 : 1),
        fonts: Object.assign({}, ...fonts.reverse()),
      };
    },
  };
}

export type Styles = ReturnType<typeof readStyles>;
