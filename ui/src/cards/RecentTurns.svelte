<!-- @component The last turns in words, each with the card that it cost. -->
<script lang="ts">
  import type { CardsTurn } from '../core/generated';
  import CardFace from './CardFace.svelte';
  import { colourOf } from './seats';
  import { cardName, turnNote } from './words';

  const { turns }: { turns: CardsTurn[] } = $props();
</script>

<ol>
  {#each turns as turn (turn.seat)}
    <li>
      <span class="spent" role="img" aria-label={cardName(turn.card)} style:--card-edge={colourOf(turn.seat)}>
        <CardFace card={turn.card} />
      </span>
      <span class="one-line">{turnNote(turn).title}</span>
    </li>
  {/each}
</ol>

<style>
  ol {
    display: grid;
    flex: none;
    align-content: start;
    gap: 3px;
    height: 66px;
    margin-top: var(--space-2);
    padding: 0 var(--space-3);
    color: var(--muted);
    font-size: min(var(--text-s), 16px);
    line-height: 20px;
  }
  li {
    display: flex;
    gap: var(--space-2);
    min-width: 0;
  }
  .spent {
    flex: none;
    width: 16px;
    height: 20px;
    border-radius: 3px;
    box-shadow: 0 0 0 1px var(--card-edge);
  }
</style>
