import { router } from '../core/router.svelte';
import { call } from '../core/transport';
import { OneAtATime } from '../kit/once.svelte';

const starting = new OneAtATime();

export async function startExercise(key: string, { replace = false } = {}): Promise<void> {
  const id = await starting.run(() => call('practice.start', { key }));
  if (id) router.go(`/play/${id}`, { replace });
}
