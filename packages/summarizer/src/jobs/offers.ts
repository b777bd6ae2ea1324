// What is worth asking of some documents.
import type { Suggestions } from '../session/service.ts';
import type { Reading } from '../text/reading.ts';
import { suggestFoci } from '../text/suggest.ts';

export const suggestionsFor = (reading: Reading): Suggestions => ({ foci: suggestFoci(reading), jobs: [] });
