// Follows a document's lists, and gives each item the lead-ins above it.
import type { Piece } from '../layout/found.ts';
import type { Paragraph } from '../layout/paragraphs.ts';
import { breaksOff, reverses } from '../operators.ts';
import { BRIEF, holdTogether, leadsOf, type Previous, pointsAhead, warnsAhead } from './lead-ins.ts';
import { announces, GAP, type Governor, governorOf, isFinished, type List, ours, type Statement } from './statement.ts';

interface Frame extends List {
  /** Items of one list have the same. */
  style: string;
  indent: number;
  lastMark: string;
  leads: Governor[];
  /** Those that were over it before one of its own items opened a list at the same level. */
  outer: Governor[];
  /** The paragraph that ended it. */
  endedAt?: Paragraph;
  /** Of all its items, and of the lists within them. */
  statements: Statement[];
}

const DEEPEST = 8;

const isHeaded = (previous?: Previous): boolean =>
  previous?.statements.length === 1 &&
  !previous.paragraph.mark &&
  /^\p{Lu}.{0,80}[\p{L}\d)]$/u.test(previous.statements[0].own);

/** Paragraphs that may or may not be a list are quoted from their lead-in on, up to this many characters. */
const LONGEST_RUN = 900;
const TICK = /^(?:[☐☒☑□]|\[[ xX]\])/;
const UNMARKED = 'unmarked';

const isFragment = (text: string) => /^\p{Ll}/u.test(text) || !isFinished(text);

const wholeOf = ({ statements }: Previous): Governor =>
  governorOf(
    { start: statements[0].start, end: statements[statements.length - 1].end },
    statements.map(({ own }) => own).join(' '),
  );

function styleOf(mark: string, { within, indent }: Paragraph, frames: readonly Frame[]): string {
  const items = within.filter(({ kind }) => kind === 'item');
  if (items.length > 0 && (!mark || items.at(-1)?.label)) return `level ${items.length}`;
  if (!/[\p{L}\d]/u.test(mark)) return `${mark} ${indent}`;
  const letter = mark.replace(/\W/g, '');
  const followsLetter = frames.some(
    ({ lastMark }) => lastMark.replace(/\W/g, '').charCodeAt(0) === letter.charCodeAt(0) - 1,
  );
  const isRoman = /^[ivx]+$/.test(letter) && !(letter.length === 1 && followsLetter);
  return mark
    .replace(/\d+/g, '1')
    .replace(/[a-z]+/, isRoman ? 'i' : 'a')
    .replace(/[A-Z]/, 'A')
    .replace(/(?<=\.1)\.$/, '');
}

export function followLists(text: string) {
  let frames: Frame[] = [];
  /** By style, for a list that goes on after a note. */
  const interrupted = new Map<string, Frame>();
  const all: Frame[] = [];
  /** Of the paragraph that opened the unmarked list. Where all paragraphs are indented, that marks no item. */
  let leadIndent = 0;
  const scopeOf = ({ within }: Paragraph): Piece | undefined =>
    within.findLast(({ kind }) => kind !== 'item' && kind !== 'heading');

  function open(style: string, { indent }: Paragraph, own: string, chain: Governor[], outer = chain): void {
    const leads = chain.length > 2 * DEEPEST ? [chain[0], ours(GAP), ...chain.slice(-DEEPEST)] : chain;
    const finishes = ({ start, end, text: lead }: Governor) =>
      announces(text.slice(start, end)) || ((lead.length <= BRIEF || !isFinished(lead)) && reverses(lead));
    const isOpen = leads.length > 0 && (leads.some(finishes) || /^\p{Ll}/u.test(own));
    const frame = { style, indent, lastMark: '', leads, outer, items: [], isOpen, isWhole: false, statements: [] };
    frames = [...frames.slice(0, DEEPEST), frame];
    if (leads.length > 0) all.push(frame);
  }

  function enterItem(paragraph: Paragraph, mark: string, own: string, previous?: Previous): void {
    const style = styleOf(mark, paragraph, frames);
    const at = frames.findIndex((frame) => frame.style === style);
    const isFirst = /^\W*(?:\d+\.)*[1aAi]\W*$/.test(mark);
    const isCounted = /[\p{L}\d]/u.test(mark);
    const last = previous?.statements.at(-1)?.own ?? '';
    const isAnnounced = announces(last);
    const resumed = isCounted && !isFirst && at < 0 ? interrupted.get(style) : undefined;
    // Bullets after one more sentence may go on with their list or begin another, so the reader is shown both leads.
    const broken = !isCounted && at < 0 && isFinished(last) && !pointsAhead(last) ? interrupted.get(style) : undefined;
    const noted = broken?.isOpen && broken.endedAt === previous?.paragraph ? broken : undefined;
    // Typed bullets may be the same at every level.
    const nests = isAnnounced && (isFirst || (!isCounted && !style.startsWith('level')));
    if (at >= 0 && !nests) frames.length = at + 1;
    // Numbering that runs on under a new heading leaves the old heading behind.
    else if (resumed && !(isHeaded(previous) && !resumed.items.some(({ own }) => isFragment(own)))) frames = [resumed];
    else if (noted && previous)
      open(style, paragraph, own, [...noted.leads, ours(GAP), wholeOf(previous)], noted.outer);
    else {
      // Where a file gives the levels, an indent is only what a speaker's name has left.
      const isOutdented = !style.startsWith('level') && paragraph.indent < (frames.at(-1)?.indent ?? 0) - 2;
      const isNumbered = /\d/.test(mark);
      // "• have any of these:" goes on from the lead-in over it, and of the titles over a clause the nearest is enough.
      const outer = at >= 0 && frames[at].isOpen && /^\p{Ll}/u.test(last) ? frames[at].outer : undefined;
      const leads = outer ?? (at >= 0 || (isNumbered && !frames.at(-1)?.isOpen) ? [] : (previous?.leads ?? []));
      if (at >= 0) frames.length = at;
      const isNew = !isAnnounced && (isOutdented || (isCounted && !isFirst && frames.length > 0));
      if (isNew) frames = [];
      const isLoose = isNumbered ? !/^[\d.) ]*\p{Ll}/u.test(own) : TICK.test(own) && isFinished(last);
      open(style, paragraph, own, isNew ? [] : leadsOf(previous && { ...previous, leads }, isLoose), outer);
    }
    frames[frames.length - 1].lastMark = mark;
  }

  /** The paragraphs after "Do not:" are its items for as long as they look like the first. */
  function enterUnmarked(paragraph: Paragraph, own: string, previous: Previous): boolean {
    const last = previous.statements.at(-1);
    const top = frames.at(-1);
    if (!last || paragraph.kind === 'heading' || scopeOf(paragraph) !== scopeOf(previous.paragraph)) return false;
    if (announces(last.own) || warnsAhead(last.own) || breaksOff(last.own)) {
      if (top?.style === UNMARKED) frames.pop();
      else leadIndent = previous.paragraph.indent;
      const isNested = frames.length > 0 && !!previous.paragraph.mark;
      open(UNMARKED, paragraph, own, leadsOf(isNested ? previous : { ...previous, leads: [] }, false));
      return true;
    }
    if (top?.style !== UNMARKED || announces(own) || last.kind === 'code') return false;
    const [first] = top.items;
    const isLower = (text: string) => /^\p{Ll}/u.test(text);
    const isTight = !/\n\s*\n/.test(text.slice(previous.paragraph.end, paragraph.start));
    const isInset = paragraph.indent === top.indent && top.indent > leadIndent;
    if (isTight || isInset || /[;,]$|\b(?:and|or)$/.test(last.own)) return true;
    if (isFragment(first.own)) return isLower(first.own) ? isLower(own) : !isFinished(own);
    const [lead] = top.outer.slice(-1);
    if (!lead || paragraph.end - lead.start > LONGEST_RUN || lead.text.length > BRIEF || !reverses(lead.text))
      return false;
    // Nothing shows where such a list ends, so the reader is shown all that the source has up to here.
    top.leads = [...top.leads, wholeOf(previous)];
    return true;
  }

  return {
    /**
     * The lead-ins of a paragraph. `add` takes its statements, and `ended` holds those of a list that it has just
     * closed, which it may finish, as in "…, unless the landlord agrees."
     */
    enter(paragraph: Paragraph, own: string, previous?: Previous) {
      const inItem = paragraph.within.some(({ kind }) => kind === 'item');
      if (previous && !inItem && scopeOf(paragraph) !== scopeOf(previous.paragraph)) frames = [];
      const before = [...frames];
      const { mark } = paragraph;
      if (mark) enterItem(paragraph, text.slice(mark.start, mark.end), own, previous);
      const opensItem = !!mark || (!!previous && enterUnmarked(paragraph, own, previous));
      if (!opensItem) {
        const level = `level ${paragraph.within.filter(({ kind }) => kind === 'item').length}`;
        const kept = frames.findLastIndex((frame) =>
          inItem ? frame.style === level : frame.style !== UNMARKED && paragraph.indent > frame.indent + 1,
        );
        for (const frame of frames.splice(paragraph.kind === 'heading' && !inItem ? 0 : kept + 1))
          interrupted.set(frame.style, Object.assign(frame, { endedAt: paragraph }));
      }
      const top = frames.at(-1);
      const item = top?.items.at(-1);
      const isRun = top?.style === UNMARKED && top.leads.at(-1)?.start === item?.start;
      const isOpen = !!top?.isOpen;
      const skips = isOpen && top && top.items.length > (opensItem ? 0 : 1) && !isRun;
      const leads = top?.leads.length ? [...top.leads, ...(skips ? [ours(GAP)] : [])] : [];
      if (!opensItem && item && isOpen) leads.push(governorOf(item, item.own), ours(GAP));
      return {
        leads,
        isOpen,
        isGuessed: top?.style === UNMARKED,
        opensItem,
        ended: opensItem
          ? []
          : (before.find((frame) => frame.leads.length > 0 && !frames.includes(frame))?.statements ?? []),
        add(statements: readonly Statement[]) {
          if (opensItem && statements.length > 0) top?.items.push(statements[0]);
          for (const frame of frames) for (const statement of statements) frame.statements.push(statement);
        },
      };
    },

    /** Marks the items that others follow. */
    finish(): void {
      for (const frame of all) {
        frame.isWhole = frame.isOpen && holdTogether(frame.leads[frame.leads.length - 1].text, frame.items);
        for (const item of frame.items) {
          item.list = frame;
          if (frame.isOpen && item !== frame.items.at(-1) && !isFinished(item.own)) item.tail = ` ${GAP}${item.tail}`;
        }
      }
    },
  };
}
