import type { MemoryStartRequest, MemoryTrainRequest } from '../core/generated';
import { router } from '../core/router.svelte';
import { call } from '../core/transport';
import { OneAtATime } from '../kit/once.svelte';

const starting = new OneAtATime();

/** Starts a round and opens it. With `replace`, Back skips the present screen. */
export async function startRound(
  request: MemoryStartRequest | MemoryTrainRequest,
  { replace = false } = {},
): Promise<void> {
  const round = await starting.run(() =>
    'drill' in request ? call('memory.train', request) : call('memory.start', request),
  );
  if (round) router.go('/memory/round', { replace });
}
