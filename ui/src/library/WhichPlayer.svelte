<!-- @component The question after an import, whose answer makes those games the player's own. -->
<script lang="ts">
  import type { LibraryPlayer } from '../core/generated';
  import { counted, t } from '../core/i18n';
  import { call } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import { OneAtATime } from '../kit/once.svelte';

  const { players }: { players: LibraryPlayer[] } = $props();

  const asking = new OneAtATime();
  /** `null` for none of them. */
  let answer = $state<string | null>();

  async function choose(name: string | null): Promise<void> {
    const names = name === null ? players.map((player) => player.name) : [name];
    if ((await asking.run(() => call('library.claim', { names, isOwn: name !== null }))) !== undefined)
      answer = name;
  }
</script>

{#if answer === undefined}
  <div class="question" role="group" aria-label={t('library.whichPlayer')}>
    <h3>{t('library.whichPlayer')}</h3>
    {#each players as { name, games } (name)}
      <Button onclick={() => choose(name)}>
        <span class="one-line">{name}</span>
        <span class="muted count">{t('library.games', counted(games))}</span>
      </Button>
    {/each}
    <Button variant="quiet" onclick={() => choose(null)}>{t('library.whichPlayer.none')}</Button>
  </div>
{:else if answer !== null}
  <p role="status">{t('library.whichPlayer.done', { name: answer })}</p>
{/if}

<style>
  .question {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
  }
  h3 {
    margin: 0;
    font-size: var(--text-m);
  }
  .count {
    flex: none;
    font-weight: 400;
  }
</style>
