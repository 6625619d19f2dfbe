<script lang="ts">
  import { dismissToast, notices } from '../core/notices.svelte';

  function act(run: () => void): void {
    dismissToast();
    run();
  }
</script>

<div class="visually-hidden log" role="log" aria-live="polite">
  {#each notices.announcements as { id, text } (id)}<p>{text}</p>{/each}
</div>
<div class={['place', { low: notices.toast?.action }]} role="status">
  {#if notices.toast}
    {const { text, tone, action } = $derived(notices.toast)}
    <div class={['toast', { failed: tone === 'error' }]}>
      <span>{text}</span>
      {#if action}<button onclick={() => act(action.run)}>{action.label}</button>{/if}
    </div>
  {/if}
</div>

<style>
  /* Below the screen, its one pixel would let the page scroll. */
  .log {
    top: 0;
  }
  /* At the top it covers nothing that a move needs. One with an action sits within the thumb's reach. */
  .place {
    position: fixed;
    z-index: 30;
    inset: calc(var(--inset-top) + var(--space-2)) var(--space-3) auto;
    display: flex;
    justify-content: center;
    pointer-events: none;
  }
  .low {
    top: auto;
    bottom: calc(var(--inset-bottom) + 72px);
  }
  .toast {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    max-width: 480px;
    padding: 0 var(--space-4);
    border-radius: var(--radius);
    background: var(--ink);
    color: var(--page);
    font-size: var(--text-s);
    box-shadow: var(--shadow);
  }
  .failed {
    background: var(--danger);
  }
  span {
    padding: var(--space-3) 0;
    overflow-wrap: anywhere;
  }
  button {
    min-height: var(--touch);
    padding: 0 var(--space-2);
    font-weight: 700;
    text-decoration: underline;
    pointer-events: auto;
  }
</style>
