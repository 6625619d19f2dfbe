<!-- @component How something ended, and where to go from there. It belongs in a board screen's `card`. -->
<script lang="ts">
  import ChevronDown from '@lucide/svelte/icons/chevron-down';
  import type { ComponentProps, Snippet } from 'svelte';
  import { t } from '../core/i18n';
  import IconButton from '../kit/IconButton.svelte';
  import Medal from '../kit/Medal.svelte';

  interface Props {
    medal: Pick<ComponentProps<typeof Medal>, 'icon' | 'tone'>;
    title: string;
    text: string;
    /** It has only just ended, so the card waits for the last move to be seen. */
    isFresh: boolean;
    onclose: () => void;
    children?: Snippet;
  }

  const { medal, title, text, isFresh, onclose, children }: Props = $props();
</script>

<svelte:window
  onkeydown={({ key, target }) => key === 'Escape' && !(target as Element).closest('dialog') && onclose()}
/>

<section
  class={['stack', medal.tone, { fresh: isFresh }]}
  aria-label={t('game.result')}
  {@attach (card) => card.scrollIntoView({ block: 'nearest' })}
>
  <div class="head">
    <Medal {...medal} burst={isFresh && medal.tone === 'gold'} />
    <div>
      <h2>{title}</h2>
      <p class="muted">{text}</p>
    </div>
    <IconButton icon={ChevronDown} label={t('app.close')} onclick={onclose} />
  </div>
  {@render children?.()}
</section>

<style>
  section {
    gap: var(--space-2);
    margin: 0 var(--space-2) 2px;
    padding: var(--space-3);
    overflow: hidden auto;
    border-radius: var(--radius-l);
    background: var(--surface);
    box-shadow:
      0 0 0 1px var(--line),
      0 -6px 28px rgb(30 18 4 / 28%);
    pointer-events: auto;
  }
  section > :global(*) {
    flex: none;
  }
  .gold {
    background: linear-gradient(var(--warning-soft), var(--surface) 90px);
  }
  .head {
    display: flex;
    align-items: center;
    gap: var(--space-3);
    margin-inline-end: calc(-1 * var(--space-2));
  }
  .head > div {
    flex: 1;
    min-width: 0;
  }
  :global([data-text='large']) .head {
    flex-wrap: wrap;
    justify-content: space-between;
  }
  :global([data-text='large']) .head > div {
    flex-basis: 100%;
    order: 1;
  }
  h2 {
    font-size: var(--text-xl);
    letter-spacing: -0.02em;
    line-height: 1.15;
    overflow-wrap: anywhere;
  }
  p {
    line-height: 1.25;
  }
  /* Hidden while it waits, so that a finger that was still moving a piece presses nothing. */
  .fresh {
    --entrance: 650ms;
    animation: arrive calc(2 * var(--motion)) 450ms ease-out backwards;
  }
  @keyframes arrive {
    from {
      visibility: hidden;
      opacity: 0;
      transform: translateY(24px);
    }
  }
</style>
