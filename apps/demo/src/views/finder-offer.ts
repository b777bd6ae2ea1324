// Says so when only words are matched, and offers the finder that would do better, with what it costs.
import { DEFAULT_FINDER, MULTILINGUAL_FINDER } from '@gistlens/models/catalog';
import { nothing } from 'lit';
import { asideOffer } from './controls.ts';
import { encoderCost, modelName } from './model-words.ts';
import type { Shell } from './shell.ts';

export function finderOffer({ workspace, modelOffer }: Shell) {
  const { finder, model, results, improver } = workspace;
  const { shelf, loaded: writer, choice } = model;
  const cells = results.cells.filter(({ summary, options }) => summary && options.focus.length);
  if (finder.coming || model.status || cells.some((cell) => improver.isAwaited(cell))) return nothing;
  const fetch = (text: string, name: string, what: string, isHosted?: boolean) =>
    asideOffer(
      'finder',
      text,
      encoderCost(shelf, name, isHosted),
      `${shelf.has(name) ? 'Use' : 'Download'} the ${what}`,
      () => finder.ask(name),
    );

  if (cells.some(({ summary }) => summary?.notices.some(({ code }) => code === 'finder-language'))) {
    return fetch('Another finder searches by meaning in 50 languages.', MULTILINGUAL_FINDER, 'multilingual finder');
  }
  const byWords = cells.find((cell) => !cell.finder);
  if (!byWords) return nothing;
  const text = 'Only the words of your focus are matched, not their meaning.';
  if (!finder.loaded) return fetch(text, DEFAULT_FINDER, 'finder', finder.isHosted);
  if (!byWords.model || !choice || writer?.finder !== 'none') return nothing;
  const name = modelName(writer.model);
  return asideOffer('finder', text, `${name} was loaded before the finder came.`, `Reload ${name}`, () =>
    modelOffer.load(choice),
  );
}
