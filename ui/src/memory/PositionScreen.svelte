<!-- @component "Memorise this position": chooses how long a position from a game is shown. -->
<script lang="ts">
  import Brain from '@lucide/svelte/icons/brain';
  import type { MemoryRules, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import { call } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import EmptyState from '../kit/EmptyState.svelte';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import Screen from '../kit/Screen.svelte';
  import SecondsSlider from './SecondsSlider.svelte';
  import { startRound } from './start';

  const { variant = 'chess', fen = '' }: { variant?: Variant; fen?: string } = $props();
  let seconds = $state(0);

  async function load(): Promise<{ rules: MemoryRules; pieces: number }> {
    const [rules, setting] = await Promise.all([
      call('memory.rules', {}),
      call('memory.measure', { variant, fen }),
    ]);
    seconds = setting.seconds;
    return { rules, pieces: setting.pieces };
  }
</script>

{#await load() then { rules, pieces }}
  <Screen title={t('kind.memory')}>
    <EmptyState icon={Brain} title={t('memory.from.title')} text={t('memory.from.text', { count: pieces })} />
    <div class="card">
      <SecondsSlider {rules} bind:seconds />
    </div>
    {#snippet footer()}
      <Button
        variant="primary"
        onclick={() => startRound({ source: 'position', variant, fen, seconds }, { replace: true })}
      >
        {t('memory.start')}
      </Button>
    {/snippet}
  </Screen>
{:catch error}
  <FailedScreen {error} />
{/await}

<style>
  .card {
    padding: var(--space-3) var(--space-4);
  }
</style>
