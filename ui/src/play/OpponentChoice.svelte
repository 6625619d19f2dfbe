<!-- @component The computer's opponents in a row, the weakest first, under a card for the chosen one. -->
<script lang="ts">
  import type { PlayOpponent } from '../core/generated';
  import { t } from '../core/i18n';
  import { characterOf, levelNumber, opponentName } from '../game/opponents';
  import Portrait from '../game/Portrait.svelte';

  let { opponents, level = $bindable() }: { opponents: PlayOpponent[]; level: number } = $props();
  const name = $props.id();

  let row: HTMLElement;
  let hasScrolled = false;
  const chosen = $derived(opponents.find((opponent) => opponent.level === level));

  // The neighbours on both sides stay in view, as the next choice is usually one of them.
  $effect(() => {
    const item = row.children[opponents.findIndex((opponent) => opponent.level === level)];
    if (!(item instanceof HTMLElement)) return;
    const left = item.offsetLeft - (row.clientWidth - item.clientWidth) / 2;
    row.scrollTo({ left, behavior: hasScrolled ? 'auto' : 'instant' });
    hasScrolled = true;
  });
</script>

<div class="card choice">
  {#if chosen}
    <div class="chosen" aria-live="polite">
      <Portrait {level} />
      <div>
        <h2>{opponentName(level)} <span class="figures">{chosen.rating}</span></h2>
        <p class="muted">
          {t('play.level', { level: levelNumber(level) })} · {t(`opponent.style.${chosen.style}`)}
        </p>
        <p class="line">{t(`opponent.${characterOf(level)}.line`)}</p>
      </div>
    </div>
  {/if}
  <div class="strip" role="radiogroup" aria-label={t('play.levelLabel')} bind:this={row}>
    {#each opponents as opponent (opponent.level)}
      <label class={{ on: opponent.level === level }}>
        <input type="radio" class="cover-radio" {name} value={opponent.level} bind:group={level} />
        <span class="face"><Portrait level={opponent.level} /></span>
        <span class="visually-hidden">{opponentName(opponent.level)}</span>
        <span class="figures">{opponent.rating}</span>
      </label>
    {/each}
  </div>
  <p class="muted note">{t('opponent.ratings')}</p>
</div>

<style>
  .choice {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    padding: var(--space-3) 0;
  }
  .chosen {
    display: grid;
    grid-template-columns: 76px minmax(0, 1fr);
    align-items: start;
    gap: var(--space-3);
    padding: 0 var(--space-3);
  }
  h2,
  p {
    margin: 0;
  }
  h2 {
    font-size: var(--text-l);
    line-height: 1.3;
  }
  h2 span {
    color: var(--accent);
  }
  /* Room for two lines, so that the row does not move under a finger. */
  .line {
    min-height: 2.7em;
    font-size: var(--text-s);
    line-height: 1.35;
  }
  .strip {
    position: relative;
    display: flex;
    padding: 0 var(--space-2);
    overflow-x: auto;
    overscroll-behavior-x: contain;
    scrollbar-width: thin;
  }
  @media (prefers-reduced-motion: no-preference) {
    .strip {
      scroll-behavior: smooth;
    }
  }
  label {
    position: relative;
    display: grid;
    flex: none;
    justify-items: center;
    gap: 3px;
    padding: 5px 5px 0;
    color: var(--muted);
    font-size: var(--text-xs);
  }
  .face {
    width: var(--touch);
    border-radius: 24%;
  }
  .on {
    color: var(--accent);
    font-weight: 700;
  }
  .on .face {
    box-shadow:
      0 0 0 2px var(--surface),
      0 0 0 4px var(--accent);
  }
  input:focus-visible + .face {
    outline: 2px solid var(--ink);
    outline-offset: 2px;
  }
  .note {
    padding: 0 var(--space-3);
    font-size: var(--text-xs);
  }
</style>
