// Says so when a job was done without the answerer or the checker, and offers it, with what it costs.
import { nothing } from 'lit';
import { aideLackedBy } from '../state/maker.ts';
import { asideOffer } from './controls.ts';
import { encoderCost } from './model-words.ts';
import type { Shell } from './shell.ts';

const NO_ANSWERER = 'Without the answerer the closest passage is given whole, and it may not be an answer.';

export function aideOffer({ workspace }: Shell) {
  const cell = workspace.results.cells.find((each) => aideLackedBy(each, workspace));
  const aide = cell && aideLackedBy(cell, workspace);
  if (!aide) return nothing;
  const { role, name, status, isHere } = aide;
  const label = status ? undefined : `${isHere ? 'Use' : 'Download'} the ${role}`;
  const cost = encoderCost(workspace.model.shelf, name);
  const lack = cell.summary?.notices.find(({ code }) => code === 'checker-missing')?.message ?? '';
  return asideOffer('aide', role === 'answerer' ? NO_ANSWERER : lack, cost, label, () => workspace.bring(aide));
}
