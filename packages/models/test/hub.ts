// For tests that download a model. They skip, saying so, when the hub is out of reach; in CI they fail instead.
import { MODELS } from '../src/catalog.ts';

let reachable: Promise<boolean> | undefined;

/** Takes Vitest's test context. */
export async function requireHub(context: { skip(note: string): void }): Promise<void> {
  if (process.env.CI) return;
  const hub = (process.env.HF_ENDPOINT || 'https://huggingface.co').replace(/\/$/, '');
  const [{ repository, revision }] = MODELS;
  const url = `${hub}/${repository}/resolve/${revision}/config.json`;
  reachable ??= fetch(url, { method: 'HEAD', signal: AbortSignal.timeout(10_000) }).then(
    ({ ok }) => ok,
    () => false,
  );
  if (!(await reachable)) context.skip(`${hub} is out of reach`);
}
