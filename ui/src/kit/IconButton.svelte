<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';
  import type { Icon } from './icon';

  interface Props extends HTMLButtonAttributes {
    icon: Icon;
    label: string;
    /** Shows the label under the icon, as in the bar below a board. */
    captioned?: boolean;
  }

  const { icon: Symbol, label, captioned = false, ...attributes }: Props = $props();
</script>

<button
  type="button"
  class={{ captioned }}
  aria-label={label}
  title={captioned ? undefined : label}
  {...attributes}
>
  <Symbol size={captioned ? 20 : 22} />
  {#if captioned}<span>{label}</span>{/if}
</button>

<style>
  button {
    display: inline-flex;
    flex: none;
    flex-direction: column;
    align-items: center;
    justify-content: center;
    gap: 2px;
    min-width: var(--touch);
    min-height: var(--touch);
    border-radius: var(--radius);
  }
  .captioned {
    flex: 1 1 0;
    font-size: min(var(--text-xs), 16px);
  }
  /* Two lines just fit. */
  span {
    max-width: 100%;
    line-height: 0.96;
    overflow-wrap: anywhere;
  }
  button:active:not(:disabled) {
    background: var(--sunken);
  }
  button[aria-pressed='true'] {
    color: var(--accent);
  }
  button:disabled {
    opacity: 0.35;
  }
  :global([data-text='large']) .captioned {
    flex-basis: auto;
    padding: var(--space-1) 2px;
  }
</style>
