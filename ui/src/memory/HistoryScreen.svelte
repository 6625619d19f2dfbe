<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import History from '@lucide/svelte/icons/rotate-ccw-clock';
  import type { MemoryRound } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt, toast } from '../core/notices.svelte';
  import { saveFile } from '../core/saving';
  import { call } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import EmptyState from '../kit/EmptyState.svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import Screen from '../kit/Screen.svelte';
  import Section from '../kit/Section.svelte';
  import { dayText, percentText, roundName, timeText } from './words';

  let rounds = $state.raw<MemoryRound[]>([]);
  let next = $state<number | null>(null);
  const exporting = new OneAtATime();

  const days = $derived.by(() => {
    const groups: { date: string; rounds: MemoryRound[] }[] = [];
    for (const round of rounds) {
      const date = dayText(round.day);
      if (groups.at(-1)?.date !== date) groups.push({ date, rounds: [] });
      groups.at(-1)?.rounds.push(round);
    }
    return groups;
  });

  async function load(before: number | null): Promise<void> {
    const page = await call('memory.history', { before });
    if (before === next) [rounds, next] = [[...rounds, ...page.rounds], page.next];
  }

  async function exportRounds(): Promise<void> {
    const { saved } = await saveFile('chatur-memory.csv', { type: 'memory-history' });
    if (saved) toast(t('memory.exported'));
  }

  function detail({ correct, setting, solveMs }: MemoryRound): string {
    const score = t('memory.history.correct', { correct, total: setting.pieces });
    return solveMs === null ? score : `${score} · ${timeText(solveMs)}`;
  }
</script>

{#await load(null) then}
  <Screen title={t('memory.history')}>
    {#snippet tools()}
      <IconButton
        icon={Download}
        label={t('memory.export')}
        disabled={exporting.busy || rounds.length === 0}
        onclick={() => exporting.run(exportRounds)}
      />
    {/snippet}
    {#each days as day, index (index)}
      <Section title={day.date}>
        <div class="card">
          {#each day.rounds as round (round.id)}
            <ListRow title={roundName(round)} detail={detail(round)} href="#/memory/result/{round.id}">
              {#snippet trailing()}<strong class="figures">{percentText(round.accuracy)}</strong>{/snippet}
            </ListRow>
          {/each}
        </div>
      </Section>
    {:else}
      <EmptyState icon={History} title={t('memory.noRounds')} text={t('memory.history.empty')} />
    {/each}
    {#if next !== null}<Button onclick={() => attempt(load(next))}>{t('memory.history.more')}</Button>{/if}
  </Screen>
{:catch error}
  <FailedScreen {error} />
{/await}

<style>
  .card {
    padding: var(--space-1);
  }
</style>
