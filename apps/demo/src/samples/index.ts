// Documents to try the page with. They were written for it: the places, the people and the figures are fiction.
import type { SourceDocument } from 'gistlens';
import contractFirst from './contract-first.txt?raw';
import contractSecond from './contract-second.txt?raw';
import gazette from './gazette.txt?raw';
import harbourReport from './harbour-report.txt?raw';
import meeting from './meeting.txt?raw';
import wildlifeTrust from './wildlife-trust.txt?raw';

export interface Sample {
  documents: SourceDocument[];
  focus: string;
}

const titled = (name: string, text: string): SourceDocument => ({
  name,
  text,
  blocks: [{ kind: 'heading', start: 0, end: text.indexOf('\n') }],
});

export const REPORTS: Sample = {
  documents: [
    titled('Aldermouth Gazette', gazette),
    titled('Harbour Authority report', harbourReport),
    titled('Wildlife Trust response', wildlifeTrust),
  ],
  focus: 'cost',
};

export const CONTRACT: Sample = {
  documents: [
    titled('Contract, first draft', contractFirst),
    titled('Contract, second draft', contractSecond),
    titled('Planning meeting', meeting),
  ],
  focus: 'What changed?',
};
