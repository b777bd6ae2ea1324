// One visit to the site: Chromium is started afresh on the same profile, so that only what is stored outlasts a turn.
import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from 'playwright';
import { launchOptions } from '../../../../scripts/chromium.mjs';
import type { Calls } from './browser/worker.ts';
import { watchMemory } from './memory.ts';

export interface Visit {
  browser: string;
  call<Name extends keyof Calls>(
    name: Name,
    argument?: Parameters<Calls[Name]>[0],
    limitMs?: number,
  ): Promise<Awaited<ReturnType<Calls[Name]>>>;
  /** The most that the browser has held so far, beyond what it held idle. */
  peakBytes(): number;
}

const LIMIT_MS = 600_000;
/** Chromium's own start would otherwise be timed with the engine's. */
const SETTLE_MS = 1500;

export async function visit<T>(url: string, profile: string, work: (visit: Visit) => Promise<T>): Promise<T> {
  // Headless Chromium keeps to a software adapter unless it is told otherwise.
  const args = [...launchOptions.args, '--enable-gpu'];
  const context = await chromium.launchPersistentContext(profile, { ...launchOptions, args });
  let memory: ReturnType<typeof watchMemory> | undefined;
  try {
    const [page] = context.pages();
    await page.goto(url);
    const worker = await page.evaluateHandle(() => new Worker('/worker.js', { type: 'module' }));
    await sleep(SETTLE_MS);
    memory = watchMemory(profile);
    const call = async (name: string, argument?: unknown, limitMs = LIMIT_MS) => {
      const { value, error } = await worker.evaluate(
        (own, message) =>
          new Promise<{ value?: unknown; error?: string }>((resolve) => {
            setTimeout(resolve, message.limitMs, { error: `Stopped after ${(message.limitMs / 1e3).toFixed(1)} s.` });
            own.onmessage = ({ data }) => resolve(data);
            own.onerror = (event) => resolve({ error: event.message ?? 'The worker failed.' });
            own.postMessage([message.name, message.argument]);
          }),
        { name, argument, limitMs },
      );
      if (error !== undefined) throw new Error(error);
      return value as never;
    };
    return await work({ browser: `Chromium ${context.browser()?.version()}`, call, peakBytes: memory.peakBytes });
  } finally {
    memory?.stop();
    await context.close();
  }
}
