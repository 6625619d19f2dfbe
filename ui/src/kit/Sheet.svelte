<!-- @component A modal panel from the bottom edge. Show it with `{#if}`; Back, Escape and the backdrop call `onclose`. -->
<script lang="ts">
  import X from '@lucide/svelte/icons/x';
  import { onMount, type Snippet } from 'svelte';
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import { shieldSheet } from './double-tap';
  import IconButton from './IconButton.svelte';

  interface Props {
    title: string;
    onclose: () => void;
    children: Snippet;
  }

  const { title, onclose, children }: Props = $props();
  let dialog: HTMLDialogElement;
  /** The tap that opened the sheet may end on its backdrop, and must not close it again. */
  let pressedBackdrop = false;

  onMount(() => {
    const opener = document.activeElement as HTMLElement | null;
    const release = router.openLayer(() => onclose());
    dialog.showModal();
    shieldSheet(dialog);
    return () => {
      release();
      opener?.focus({ preventScroll: true });
    };
  });
</script>

<dialog
  bind:this={dialog}
  aria-label={title}
  onclose={() => onclose()}
  onpointerdown={(event) => (pressedBackdrop = event.target === dialog)}
  onclick={(event) => pressedBackdrop && event.target === dialog && onclose()}
>
  <!-- The sheet itself takes the focus, so that no button looks chosen. -->
  <div class="sheet stack" tabindex="-1" autofocus>
    <div class="heading">
      <h2>{title}</h2>
      <IconButton icon={X} label={t('app.close')} onclick={() => onclose()} />
    </div>
    {@render children()}
  </div>
</dialog>

<style>
  dialog {
    width: 100%;
    max-width: 480px;
    max-height: 92%;
    margin: auto auto 0;
    padding: 0;
    border: 0;
    border-radius: var(--radius-l) var(--radius-l) 0 0;
    background: var(--surface);
    color: inherit;
    animation: rise var(--motion) ease-out;
  }
  dialog::backdrop {
    background: rgb(20 14 8 / 50%);
  }
  .sheet {
    padding: var(--space-2) var(--space-4) calc(var(--space-4) + var(--inset-bottom));
  }
  .heading {
    display: flex;
    align-items: center;
    justify-content: space-between;
    margin: 0 calc(-1 * var(--space-2)) calc(-1 * var(--space-1)) 0;
    overflow-wrap: anywhere;
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(32px);
    }
  }
</style>
