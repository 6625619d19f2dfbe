<script lang="ts">
  import { t } from '../core/i18n';
  import { copyText, pasteText } from '../core/platform';
  import { messageOf } from '../core/transport';
  import { variants } from '../core/usual';
  import Button from '../kit/Button.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import Toggle from '../kit/Toggle.svelte';
  import type { Draft } from './draft.svelte';

  const { draft, onclose }: { draft: Draft; onclose: () => void } = $props();

  const SIDES = ['white', 'black'] as const;
  let text = $derived(draft.check?.fen ?? '');
  let message = $state<{ text: string; failed: boolean }>();

  function report(work: Promise<unknown>, success?: string): void {
    work.then(
      () => (message = success ? { text: success, failed: false } : undefined),
      (error: unknown) => (message = { text: messageOf(error), failed: true }),
    );
  }

  const use = (fen: string): Promise<void> => draft.load(draft.variant, fen).then(onclose);
</script>

<Sheet title={t('editor.options')} {onclose}>
  <Segmented
    label={t('editor.game')}
    hideLabel
    options={variants().map((value) => ({ value, label: t(`kind.${value}`) }))}
    value={draft.variant}
    onchange={(variant) => report(draft.switchTo(variant))}
  />
  <Segmented
    label={t('editor.turn')}
    hideLabel
    options={SIDES.map((value) => ({ value, label: t(`editor.turn.${value}`) }))}
    value={draft.parts.turn}
    onchange={(turn) => draft.edit({ turn })}
  />
  {#if draft.variant === 'chess'}
    <div>
      {#each SIDES as side (side)}
        {#each ['short', 'long'] as const as wing (wing)}
          <Toggle
            label={t(`editor.castling.${side}.${wing}`)}
            checked={draft.parts.castling[side][wing]}
            onchange={(allowed) => draft.allowCastling(side, wing, allowed)}
          />
        {/each}
      {/each}
    </div>
  {/if}
  <textarea
    class="field"
    rows="2"
    aria-label={t('editor.fen')}
    spellcheck="false"
    autocapitalize="off"
    bind:value={text}></textarea>
  {#if message}<p class={message.failed ? 'error' : 'muted'} role="alert">{message.text}</p>{/if}
  <div class="row">
    <Button onclick={() => report(copyText(text), t('app.copied'))}>{t('editor.copy')}</Button>
    <Button onclick={() => report(pasteText().then(use))}>{t('editor.paste')}</Button>
    <Button variant="primary" onclick={() => report(use(text))}>{t('editor.done')}</Button>
  </div>
</Sheet>

<style>
  textarea {
    flex: none;
    font-size: var(--text-s);
    resize: none;
    word-break: break-all;
  }
  .row > :global(*) {
    flex-basis: 5rem;
  }
</style>
