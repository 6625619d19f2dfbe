<!-- @component One of the day's small things to do, ticked once it is done. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { t } from '../core/i18n';
  import type { Icon } from '../kit/icon';

  interface Props {
    icon: Icon;
    label: string;
    isDone?: boolean;
    onclick: () => void;
  }

  const { icon, label, isDone = false, onclick }: Props = $props();
  const Symbol = $derived(isDone ? Check : icon);
</script>

<button type="button" class={{ done: isDone }} {onclick}>
  <span class="icon"><Symbol size={18} /></span>
  <span>
    {label}{#if isDone}<span class="visually-hidden">: {t('practice.done')}</span>{/if}
  </span>
</button>

<style>
  button {
    position: relative;
    display: flex;
    flex: 1 1 4.5rem;
    flex-direction: column;
    align-items: center;
    gap: var(--space-1);
    padding: 6px var(--space-1);
    border-radius: var(--radius);
    font-size: var(--text-xs);
    font-weight: 600;
    line-height: 1.2;
  }
  button:active {
    background: var(--sunken);
  }
  .icon {
    display: flex;
    padding: 7px;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-accent);
  }
  .done {
    color: var(--muted);
  }
  .done .icon {
    background: var(--accent-soft);
    color: var(--accent);
  }
</style>
