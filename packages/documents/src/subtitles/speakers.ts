// Tells a speaker's label from speech that has a colon or brackets in it. A name may look like anything, so what
// counts first is how the whole file labels its cues, and only then how the words look.
import { SENTENCE_END, tidy } from '../passages.ts';
import type { Cue, Piece } from './cues.ts';

export interface Speech {
  words: string;
  speaker?: string;
  /** A mark or a label says that somebody else may be speaking. */
  isNewTurn: boolean;
}

const anyOf = (list: string, flags: string) =>
  new RegExp(`(?<![\\p{L}\\d@.'’-])(${list.replaceAll(' ', '|')})(?![\\p{L}\\d@-])`, flags);
const TURN_MARK = /^(>>+|[-–—](?![\d-])) ?/;
const COLON_LABEL = /^(?!["“])([^:：!?]{1,80}?) ?(?::(?: |$|(?=\p{Lu}\p{Ll}))|(?<=\P{ASCII}):|： ?)/u;
const BRACKET_LABEL = /^(?:\[([^[\]]{1,60})\]|\(([^()]{1,60})\))(:?) ?/;
/** Words that make a clause, and no name. */
const GRAMMAR = anyOf(
  "I\\s[a-z]+ I['’]\\w+ we you it they this that these there here is are was were be have has had not no never said says " +
    '(?<=\\s)will must can to my our your what if as for with following follows',
  'u',
);
const OPENER = anyOf(
  'note remember warning caution important reminder first second third next finally lastly also and but so then now well ' +
    'look listen again yes no okay ok one two three another question answer example step rule item option number tip ' +
    'problem result total update summary conclusion here there this that we it you let please',
  'iu',
);
const SOUND = anyOf(
  'music applause laugh\\w* chuckl\\w+ sigh\\w* cough\\w* gasp\\w* groan\\w* scream\\w* cheer\\w* silence noise static ' +
    'beep\\w* ring(s|ing) slam\\w* knock\\w* playing sing(s|ing) clears\\sthroat blank_audio crosstalk thunder gunshots?',
  'iu',
);
const PARTICLES = /\b(de|del|della|di|da|dos|du|la|le|van|von|der|den|ten|ter|bin|ibn|al|el|y|of|the|and)\b/g;
/** With this share of its cues labelled, a file is a meeting's, which names the speaker of every cue. */
const LABELLED_SHARE = 0.7;

const bare = (label: string): string => label.replace(/\([^()]*\)|\[[^[\]]*\]/g, '').trim();
const looksLikeName = (label: string): boolean =>
  /^\S+@\S+$/.test(label) || (!/(^| )\p{Ll}/u.test(bare(label).replace(PARTICLES, '')) && bare(label).length <= 40);
const looksLikeSpeech = (label: string): boolean =>
  GRAMMAR.test(bare(label)) || bare(label).split(' ').length > 6 || /\p{Ll}{4}\. \p{Lu}.* \p{Ll}/u.test(bare(label));
const opensSentence = (label: string): boolean => OPENER.exec(label)?.index === 0 && !/^\S+ \p{Lu}\p{Ll}/u.test(label);

function labelOf(text: string) {
  const bracketed = BRACKET_LABEL.exec(text);
  const match = bracketed ?? COLON_LABEL.exec(text);
  if (!match) return undefined;
  return {
    name: (match[1] ?? match[2]).trim(),
    rest: text.slice(match[0].length),
    hasColon: !bracketed || !!bracketed[3],
  };
}

/** Brackets within a sentence hold words of it, as in "I did [not] agree", unless they name a sound. */
const withoutSounds = (text: string, isMidSentence: boolean): string =>
  tidy(
    text.replaceAll('♪', ' ').replace(/\[([^[\]]*)\]/g, (whole, words: string, at: number, all: string) => {
      const [before, after] = [all.slice(0, at).trim(), all.slice(at + whole.length).trim()];
      const standsApart = (before ? SENTENCE_END.test(before) : !isMidSentence) && !/^[\p{Ll}\d.,]/u.test(after);
      const count = words.trim().split(' ').length;
      const isSpeech = GRAMMAR.test(words.toLowerCase().replace(/^i\b/, 'I')) || /[\d.!?]/.test(words) || count > 4;
      return !isSpeech && (standsApart || SOUND.test(words)) ? ' ' : whole;
    }),
  );

export function readSpeakers(cues: readonly Cue[], isPunctuated: boolean) {
  const labelIn = (piece?: Piece) => (piece && !piece.voice ? labelOf(piece.text.replace(TURN_MARK, '')) : undefined);
  const counts = new Map<string, number>();
  for (const label of cues.flatMap(({ pieces }) => pieces.map(labelIn)))
    if (label && !SOUND.test(label.name) && !looksLikeSpeech(label.name))
      counts.set(label.name, (counts.get(label.name) ?? 0) + 1);
  const openers = cues.filter(({ pieces }) => pieces.length > 0).map(({ pieces }) => labelIn(pieces[0])?.name ?? '');
  const isMeeting =
    counts.size > 1 && openers.filter((name) => counts.has(name)).length >= LABELLED_SHARE * openers.length;
  const hasVoices = cues.some(({ pieces }) => pieces.some(({ voice }) => voice));
  const someNames = [...counts.keys()]
    .filter((name) => /\p{Ll}/u.test(name) && looksLikeName(name) && !opensSentence(name))
    .slice(0, 2);

  function isSpeaker(
    { name, rest, hasColon }: NonNullable<ReturnType<typeof labelOf>>,
    opensCue: boolean,
    isMidSentence: boolean,
  ) {
    const count = counts.get(name) ?? 0;
    if (count === 0 || !/[\p{L}\d]/u.test(name) || opensSentence(name)) return false;
    const hasNames = someNames.some((other) => other !== name);
    const goesOnInLowerCase = /^\p{Ll}/u.test(rest) && isPunctuated;
    if (!hasColon)
      return (
        !(goesOnInLowerCase && count === 1) &&
        /\p{L}/u.test(name) &&
        (looksLikeName(name) || ((count > 1 || (isMeeting && opensCue)) && !!rest))
      );
    if (isMeeting && opensCue) return looksLikeName(name) || count > 1 || !goesOnInLowerCase || /^\p{Ll}/u.test(name);
    if (/^[^\p{Ll}]*\p{Lu}{2}[^\p{Ll}]*$/u.test(bare(name)) || (count > 1 && looksLikeName(name))) return true;
    if (isMidSentence) return count > 1;
    if (looksLikeName(name)) return /\p{L}/u.test(name) && (hasNames || name.includes(' ') || !goesOnInLowerCase);
    // After a full stop, speech would start with a capital.
    return count > 1 || (/^\p{Ll}/u.test(name) && (isPunctuated || hasNames) && name.split(' ').length <= 3);
  }

  return {
    /** Whether the file names the speaker of each cue, so that one without a name is nobody's that we know. */
    namesEveryCue:
      hasVoices || isMeeting || openers.some((name, index) => counts.has(name) && name === openers[index - 1]),
    /** Cuts a line where, after a full stop, one of the file's known speakers is named. */
    splitAtLabels(piece: Piece): Piece[] {
      const texts: string[] = [];
      for (const sentence of piece.text.split(/(?<=\p{Ll}[.!?]|[!?])(?<!\b(?:Dr|Mr|Mrs|Ms|Prof)\.) /u)) {
        const label = labelIn({ ...piece, text: sentence });
        if (texts.length === 0 || (label?.hasColon && counts.has(label.name))) texts.push(sentence);
        else texts[texts.length - 1] += ` ${sentence}`;
      }
      return texts.map((text) => ({ ...piece, text }));
    },
    speechOf({ text, voice }: Piece, opensCue: boolean, isMidSentence: boolean): Speech {
      const mark = TURN_MARK.exec(text)?.[0] ?? '';
      const said = text
        .slice(mark.length)
        .replace(/^\[[^[\]]*\] (?=[^:.,]{1,40}: )/, (cue) => (SOUND.test(cue) ? '' : cue));
      const label = labelOf(said);
      const isLabelled = label && (voice ? label.name === voice : isSpeaker(label, opensCue, isMidSentence && !mark));
      const isNewTurn = !!mark || (voice === '' && opensCue);
      const words = withoutSounds(isLabelled ? label.rest : said, isMidSentence && !isLabelled && !mark);
      return { words, speaker: voice || (isLabelled ? label.name : undefined), isNewTurn };
    },
  };
}
