// Brings the summaries of saved work from version 1 up to date. Their messages held sources' names, which a rename left
// behind, their model went by its address, and some forgot which of online selection's candidates they showed.
import { publicName } from '@gistlens/models';
import type { Notice, Summary, SummarySentence } from 'gistlens';
import type { Cell, SourceEntry } from './work.ts';

const FIGURE = /^.* (?=gives a different figure: )/s;
const LANGUAGE = /^(.*?)( and \d+ more do| does)( not seem to be in English, which .*)$/s;
const TRUNCATED = /^(This method left out part of )(?!\d+ documents\. ).*(\. The default method reads everything\.)$/s;

function withSentences<T extends { sentences: SummarySentence[] }>(written: T): T {
  const sentences = written.sentences.map((sentence) => ({
    ...sentence,
    warnings: sentence.warnings.map((warning) =>
      warning.code === 'figures-differ'
        ? { ...warning, message: warning.message.replace(FIGURE, 'Another source ') }
        : warning,
    ),
  }));
  return { ...written, sentences };
}

function withoutName(notice: Notice, { coverage }: Summary, names: (string | undefined)[]): Notice {
  const about = (document: number, words: (subject: string) => string): Notice =>
    document < 0 ? { ...notice, message: words('One source') } : { ...notice, message: words('This source'), document };
  const language = notice.code === 'language-unsupported' && LANGUAGE.exec(notice.message);
  if (language) {
    const [, name, verb, rest] = language;
    // Which of several it was cannot be told once it has been renamed.
    return about(names.length === 1 ? 0 : names.indexOf(name), (subject) => subject + verb + rest);
  }
  const truncated = notice.code === 'input-truncated' && TRUNCATED.exec(notice.message);
  if (!truncated) return notice;
  const cut = coverage.find(({ encoded }) => encoded < 1)?.document ?? -1;
  return about(cut, (subject) => truncated[1] + subject.toLowerCase() + truncated[2]);
}

export function cellFromVersion1(cell: Cell, sources: readonly SourceEntry[]): Cell {
  const { summary } = cell;
  if (!summary) return cell;
  const names = cell.documents.map((id) => sources.find((source) => source.id === id)?.name);
  const notices = summary.notices.map((notice) => withoutName(notice, summary, names));
  const candidates = summary.candidates?.map(withSentences);
  const model = publicName(summary.model);
  const upgraded = {
    ...cell,
    summary: { ...withSentences(summary), model, notices, ...(candidates && { candidates }) },
  };
  const named = candidates?.[cell.picked ?? candidates.findIndex(({ verdict }) => verdict === 'chosen')];
  const shown = candidates?.findIndex(({ text }) => text === summary.text) ?? -1;
  return shown < 0 || named?.text === summary.text ? upgraded : { ...upgraded, picked: shown };
}
