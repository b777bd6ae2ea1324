// Follows RTF's tokens, and sends each piece of text to where its group says: the body, a note, a table of fonts.
import { legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { commentOf, runningText } from '../docx/margins.ts';
import { checkCharacters, checkCount, checkNesting, MAX_XML_ELEMENTS } from '../limits.ts';
import { names } from '../markup.ts';
import { objectGap } from '../pictures.ts';
import { symbolFont } from '../symbol-font.ts';
import { fromSymbolFont } from '../symbols.ts';
import type { Node } from '../tree.ts';
import { whole } from '../unzip.ts';
import { type Column, createFlow } from './flow.ts';
import { createPicture } from './picture.ts';
import { format, PLAIN, PLAIN_PARAGRAPH, type State } from './state.ts';
import type { Token } from './tokens.ts';
import { CHARACTERS, CHARSETS, DESTINATIONS, type Destination, encodingOf, TRANSPARENT } from './words.ts';

/** As a check box's result, this says that it is as its default. */
const UNSET = 25;
const NO_FIELD = { instruction: '', formfield: 0, ffres: UNSET, ffdefres: 0 };
const MOST_PENDING = 10_000;
const MOST_COLUMNS = 1000;
const STRUCTURE = names('par sect page cell nestcell row nestrow trowd trhdr clmrg clvmrg cellx');
const FLOWING: readonly Destination[] = ['text', 'note', 'margin', 'comment', 'box'];
const TEXTLESS: readonly Destination[] = ['nowhere', 'picture', 'shape'];

export function createInterpreter() {
  const body = createFlow();
  const stack: State[] = [];
  let state: State = { ...PLAIN, ...PLAIN_PARAGRAPH, destination: 'text', flow: body, fallbacks: 1 };
  const fonts = new Map<number | undefined, { name: string; codePage?: number }>();
  const styles = new Map<number | undefined, string>();
  const later = { note: [] as Node[][], margin: [] as Node[][], comment: [] as Node[][] };
  /** By how deep their table lies. */
  const rows: { columns: Column[]; continues?: Column['continues']; isHeader: boolean }[] = [];
  let field = { ...NO_FIELD };
  let [codePage, usualFont, author] = [1252, 0, ''];
  let [toSkip, isOptional, characters, paragraphs, pictures] = [0, false, 0, 0, 0];
  /** A character of two bytes may come as two tokens. */
  let pending: Uint8Array[] = [];

  const isUnseen = () => state.isHidden || state.isStruck || state.isDeleted;
  const font = () => fonts.get(state.font ?? usualFont);
  const layout = () => {
    const styled = /^\s*(?:heading ([1-9])|title)\b/i.exec(styles.get(state.style) ?? '');
    return { ...state, depth: state.depth ?? (styled ? Number(styled[1] ?? 1) : undefined) };
  };

  function write(text: string): void {
    const { destination, flow, style } = state;
    characters += text.length;
    checkCharacters(characters);
    if (destination === 'fonts') fonts.set(state.font, { ...font(), name: (fonts.get(state.font)?.name ?? '') + text });
    else if (destination === 'styles') styles.set(style, style ? (styles.get(style) ?? '') + text : '');
    else if (destination === 'author') author += text;
    else if (destination === 'instruction') field.instruction += text;
    else if (destination === 'label') flow.addToLabel(fromSymbolFont(text, font()?.name));
    else if (TEXTLESS.includes(destination)) return;
    else if (isUnseen()) flow.line.omit(text);
    else flow.write(fromSymbolFont(text, font()?.name), state.shift, state.isBold);
  }

  function flush(): void {
    if (pending.length === 0) return;
    const bytes = whole(pending);
    pending = [];
    const isSymbols = state.destination !== 'fonts' && symbolFont(font()?.name);
    const asCodes = () => Array.from(bytes, (byte) => String.fromCharCode(byte)).join('');
    write(isSymbols ? asCodes() : legacyHookDecode(bytes, encodingOf(font()?.codePage ?? codePage)));
  }

  function enter(destination: Destination): void {
    const outer = state.flow;
    const isSeen = !isUnseen();
    state.destination = destination;
    if (destination === 'author') author = '';
    if (destination === 'picture' && isSeen) {
      state.picture = createPicture(`${pictures++}`);
      state.onClose = ({ picture }) => {
        const gap = picture?.gap();
        if (gap) outer.anchor([gap]);
      };
    }
    if (!FLOWING.includes(destination)) return;
    Object.assign(state, PLAIN, PLAIN_PARAGRAPH, { flow: createFlow() });
    state.onClose = ({ flow }) => {
      const own = flow.finish(layout());
      if (destination === 'comment') later.comment.push([commentOf(own, author)]);
      else if (!isSeen) return;
      else if (destination === 'note' || destination === 'margin') later[destination].push(own);
      else outer.anchor(own);
    };
  }

  function endField(): void {
    const { instruction, ffres, ffdefres } = field;
    const [, code, name] = /^\s*SYMBOL\s+(\d+).*?\\f\s*"([^"]*)"/.exec(instruction.slice(0, 200)) ?? [];
    const isBox = /FORMCHECKBOX/.test(instruction);
    // Some programs save a box without saying whether it is ticked.
    if (isBox && !field.formfield) state.flow.anchor([objectGap()]);
    else if (isBox) write((ffres === UNSET ? ffdefres : ffres) ? ' ☒ ' : ' ☐ ');
    else if (code) write(fromSymbolFont(String.fromCharCode(Number(code)), name));
    field.instruction = '';
  }

  /** The words that end paragraphs, and those that define and end cells and rows. */
  function structure(word: string, value: number): void {
    const nesting = word.startsWith('nest') ? Math.max(2, state.nesting) : word === 'row' || word === 'cell' ? 1 : 0;
    const at = nesting || (state.isInRowProperties ? Math.max(2, state.nesting) : 1);
    if (word === 'trowd' || !rows[at]) rows[at] = { columns: [], isHeader: false };
    const row = rows[at];
    if (word === 'trhdr') row.isHeader = value !== 0;
    else if (word === 'clmrg' || word === 'clvmrg') row.continues = word === 'clmrg' ? 'before' : 'above';
    else if (word === 'cellx') {
      checkCount(row.columns.push({ edge: value, continues: row.continues }), MOST_COLUMNS, 'cells in a row');
      row.continues = undefined;
    } else if (word.endsWith('row')) state.flow.endRow(nesting, row.columns, row.isHeader);
    else if (word !== 'trowd') {
      checkCount(++paragraphs, MAX_XML_ELEMENTS, 'paragraphs and cells');
      if (word.endsWith('cell')) state.flow.endCell(layout(), nesting);
      else if (state.isDeleted) state.flow.line.omit(' ');
      else state.flow.endParagraph(layout());
    }
  }

  function control(word: string, value?: number): void {
    const wasOptional = isOptional;
    isOptional = word === '*';
    const destination = DESTINATIONS.get(word);
    // `upr` holds its text twice, and only the second is in Unicode.
    if (word === 'ud' && state.beforeUnicode) state.destination = state.beforeUnicode;
    else if (state.destination === 'nowhere') return;
    else if (word === 'upr') Object.assign(state, { beforeUnicode: state.destination, destination: 'nowhere' });
    else if (destination) enter(destination);
    else if (word === 'nesttableprops') state.isInRowProperties = true;
    else if (word === 'object' || word === 'mmath') {
      if (!isUnseen()) state.flow.anchor([objectGap()]);
      state.destination = 'nowhere';
    } else if (wasOptional && !TRANSPARENT.has(word)) state.destination = 'nowhere';
    else if (state.destination === 'picture') state.picture?.measures.set(word, value);
    else if (word === 'u') {
      write(String.fromCharCode(value ?? 0).replace(/[\u2028\u2029]/, '\n'));
      toSkip = state.fallbacks;
    } else if (word === 'field') {
      field = { ...NO_FIELD };
      state.onClose = endField;
    } else if (word === 'fldrslt' && /^\s*SYMBOL\s+\d/.test(field.instruction)) state.destination = 'nowhere';
    else if (word === 'ffres' || word === 'ffdefres' || word === 'formfield') field[word] = value ?? 1;
    else if (word === 'ansicpg' || word === 'mac') codePage = value ?? 10000;
    else if (word === 'deff') usualFont = value ?? 0;
    else if (word === 'fcharset' || word === 'cpg')
      fonts.set(state.font, { name: '', codePage: word === 'cpg' ? value : CHARSETS[value ?? 0] });
    else if (CHARACTERS.has(word)) write(CHARACTERS.get(word) ?? '');
    else if (format(state, word, value)) return;
    else if (STRUCTURE.has(word) && FLOWING.includes(state.destination)) structure(word, value ?? 1);
  }

  function close(): void {
    state.onClose?.(state);
    const outer = stack.pop();
    // Some programs close one group too many, and go on.
    state = outer && stack.length > 0 ? outer : { ...state, onClose: undefined, destination: 'text', flow: body };
  }

  return {
    take(token: Token): void {
      const picture = state.destination === 'picture' ? state.picture : undefined;
      if (token.type === 'binary') return void picture?.addBinary(token.bytes);
      if (token.type === 'bytes') {
        picture?.addDigits(token.bytes);
        const bytes = token.bytes.subarray(toSkip);
        toSkip = Math.max(0, toSkip - token.bytes.length);
        if (!TEXTLESS.includes(state.destination)) pending.push(bytes);
        if (pending.length > MOST_PENDING) flush();
        return;
      }
      flush();
      if (token.type === 'word' && toSkip > 0 && CHARACTERS.has(token.name)) return void toSkip--;
      toSkip = 0;
      if (token.type === 'word') control(token.name, token.value);
      else if (token.type === 'close') close();
      else {
        checkNesting(stack.push(state));
        state = { ...state, onClose: undefined };
      }
    },
    finish(): Record<'body' | 'notes' | 'margins', Node[]> {
      if (stack.length > 0) throw new Error('its text breaks off');
      flush();
      const nodes = body.finish(layout());
      return {
        body: nodes,
        notes: later.note.flat(),
        margins: [...runningText(later.margin.flat()), ...later.comment.flat()],
      };
    },
  };
}
