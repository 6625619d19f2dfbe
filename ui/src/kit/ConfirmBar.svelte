<!-- @component Cancel and Confirm for a previewed move, in a board screen's bar of actions. -->
<script lang="ts" module>
  let usesKeyboard = false;
  addEventListener('keydown', () => (usesKeyboard = true), true);
  addEventListener('pointerdown', () => (usesKeyboard = false), true);
</script>

<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import { onMount } from 'svelte';
  import { t } from '../core/i18n';
  import Button from './Button.svelte';

  interface Props {
    label: string;
    danger?: boolean;
    onconfirm: () => void;
    oncancel: () => void;
  }

  const { label, danger = false, onconfirm, oncancel }: Props = $props();

  let confirmButton: HTMLElement;

  // A keyboard player goes straight to Confirm, and then back to where they were.
  onMount(() => {
    if (!usesKeyboard) return;
    // A move that came from a sheet has no place to go back to, and the board serves.
    const origin =
      document.querySelector<HTMLElement>('main :focus') ??
      document.querySelector<HTMLElement>('[data-square][tabindex="0"]');
    confirmButton.focus();
    return () => origin?.focus({ preventScroll: true });
  });
</script>

<svelte:window onkeydown={(event) => event.key === 'Escape' && oncancel()} />

<Button onclick={oncancel}>{t('app.cancel')}</Button>
<Button
  variant={danger ? 'danger' : 'primary'}
  icon={Check}
  style="flex-grow: 2"
  onclick={() => onconfirm()}
  {@attach (button: HTMLElement) => void (confirmButton = button)}
>
  {label}
</Button>
