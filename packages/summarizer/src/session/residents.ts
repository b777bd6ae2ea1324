// A runtime with the models that were loaded into it.

import type { LoadedChat, LoadedModel } from '../loaded-model.ts';
import type { LoadOptions } from '../options.ts';
import type { chats } from './chat.ts';
import { Companions } from './companions.ts';
import { loadWriter } from './load-writer.ts';
import { type Platform, withRuntime } from './platform.ts';
import type { Call, Loaded } from './service.ts';
import type { writers } from './writer.ts';

export interface Residents {
  loaded: Loaded;
  /** One of these two, or neither. */
  model?: LoadedModel & ReturnType<typeof writers>;
  chat?: LoadedChat & ReturnType<typeof chats>;
  companions: Companions;
  isLost(): boolean;
  dispose(): Promise<void>;
}

export const needsRuntime = (options: LoadOptions): boolean =>
  [options.model, options.finder, options.checker, options.answerer].some((choice = 'none') => choice !== 'none');

/** Neither kind of writer fetches the other's code. Its own comes now, so that the first summary needs no network. */
async function readied(model: LoadedModel | LoadedChat): Promise<Pick<Residents, 'model' | 'chat'>> {
  if ('chat' in model) {
    const [{ chats }] = await Promise.all([import('./chat.ts'), import('../writing/index.ts')]);
    return { chat: { ...model, ...chats(model) } };
  }
  const [{ writers }] = await Promise.all([import('./writer.ts'), import('../auto/compose.ts')]);
  return { model: { ...model, ...writers(model) } };
}

export const loadResidents = (options: LoadOptions, platform: Platform, call: Call): Promise<Residents> =>
  withRuntime(platform, options.backend, async (started) => {
    const { runtime, backend } = started;
    const model = options.model === 'none' ? undefined : await loadWriter(options, platform.host, started, call);
    const companions = new Companions(options, platform, runtime);
    async function unload() {
      await companions.dispose();
      await model?.backend.dispose();
    }
    const ready = await companions
      .load(call)
      .then(() => model && readied(model))
      .catch(async (error) => {
        await unload();
        throw error;
      });
    const { finder, checker } = companions;
    // Without a writer the CPU is quick enough that nobody need hear why it is used.
    const ofRuntime = started.notices().filter(({ code }) => model || code !== 'cpu-fallback');
    const notices = [...ofRuntime, ...[model, finder, checker].flatMap((each) => each?.notices ?? [])];
    return {
      loaded: {
        model: model?.name ?? 'none',
        finder: finder?.name ?? 'none',
        checker: checker?.name ?? 'none',
        followsInstructions: !!ready?.chat,
        backend,
        notices,
      },
      ...ready,
      companions,
      isLost: () => runtime.isLost?.() ?? false,
      dispose: () => unload().finally(runtime.dispose),
    };
  });
