<script lang="ts">
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import FolderOpen from '@lucide/svelte/icons/folder-open';
  import { onDestroy, onMount } from 'svelte';
  import type { LibraryImportReport } from '../core/generated';
  import { counted, currentLanguage, t } from '../core/i18n';
  import { pasteText, pickFile } from '../core/platform';
  import { explain } from '../core/refusals';
  import { router } from '../core/router.svelte';
  import { messageOf } from '../core/transport';
  import { positionAddress } from '../game/addresses';
  import Button from '../kit/Button.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import Progress from '../kit/Progress.svelte';
  import EncodingChoice from './EncodingChoice.svelte';
  import { upload } from './upload';
  import WhichPlayer from './WhichPlayer.svelte';

  interface Props {
    /** Read at once, as the player has chosen it in another app. */
    opened?: File;
    onimported: () => void;
    onclose: () => void;
  }

  const { opened, onimported, onclose }: Props = $props();

  let text = $state('');
  let percent = $state<number>();
  let report = $state.raw<LibraryImportReport>();
  let failure = $state<string>();
  let isBackup = $state(false);
  let lastFile: Blob | undefined;
  let cancel = $state.raw(new AbortController());

  onMount(() => void read(opened));
  onDestroy(() => cancel.abort());

  /** With an `encoding`, it is the last file again, and its games take the place of the misread ones. */
  async function read(file: Blob | undefined, encoding?: string): Promise<void> {
    if (!file) return;
    [percent, report, failure, cancel] = [0, undefined, undefined, new AbortController()];
    [lastFile, isBackup] = [file, false];
    try {
      const options = { language: currentLanguage(), encoding, again: Boolean(encoding) };
      const done = await upload(file, options, cancel.signal, (share) => (percent = Math.round(100 * share)));
      failure = done.failureReason ? explain(done.failureReason) : undefined;
      isBackup = done.isBackup;
      if (done.position) router.go(positionAddress('editor', done.position.variant, done.position.fen));
      else if (done.added + done.known + done.bad > 0) report = done;
    } catch (error) {
      failure = messageOf(error);
    }
    percent = undefined;
    onimported();
  }

  async function paste(): Promise<void> {
    const pasted = await pasteText().catch(() => '');
    if (pasted.trim()) await read(new Blob([pasted]));
    else failure = t('library.import.noClipboard');
  }
</script>

<Sheet title={t('library.import')} {onclose}>
  {#if percent !== undefined}
    <Progress label={t('library.import.progress', { percent })} {percent} oncancel={() => cancel.abort()} />
  {:else if report}
    <div role="status">
      <p><strong>{t('library.import.added', counted(report.added))}</strong></p>
      {#if report.known}<p>{t('library.import.known', counted(report.known))}</p>{/if}
      {#if cancel.signal.aborted}<p>{t('library.import.cancelled')}</p>{/if}
      {#if report.bad}<p>{t('library.import.bad', counted(report.bad))}</p>{/if}
    </div>
    {#if report.bad}
      <!-- svelte-ignore a11y_no_noninteractive_tabindex (a keyboard must be able to scroll it) -->
      <ul class="selectable" tabindex="0">
        {#each report.problems as { game, line, atMove, reason } (game)}
          <li>
            <strong>
              {t(atMove ? 'library.import.atMove' : 'library.import.atLine', {
                game,
                line,
                move: atMove ?? '',
              })}
            </strong>
            <p>{explain(reason)}</p>
          </li>
        {/each}
        {#if report.bad > report.problems.length}
          <li>{t('library.import.more', counted(report.bad - report.problems.length))}</li>
        {/if}
      </ul>
    {/if}
    {#if report.encodings.length > 0}
      <EncodingChoice assumed={report.encodings} onchoose={(encoding) => read(lastFile, encoding)} />
    {/if}
    {#if report.players.length > 0}<WhichPlayer players={report.players} />{/if}
    {#if failure}<p class="error" role="alert">{failure}</p>{/if}
    <div class="row">
      {#if report.added + report.known === 1}
        <Button href="#/review/{report.firstGame}">{t('library.import.open')}</Button>
      {/if}
      <Button variant="primary" onclick={onclose}>{t('library.done')}</Button>
    </div>
  {:else}
    <p class="muted">{t('library.import.about')}</p>
    <div class="row">
      <Button icon={FolderOpen} onclick={async () => read(await pickFile())}>
        {t('library.import.file')}
      </Button>
      <Button icon={ClipboardPaste} onclick={paste}>{t('library.import.paste')}</Button>
    </div>
    <textarea
      class="field"
      rows="3"
      aria-label={t('library.import.text')}
      placeholder={t('library.import.text')}
      autocapitalize="off"
      spellcheck="false"
      bind:value={text}></textarea>
    {#if failure}<p class="error" role="alert">{failure}</p>{/if}
    {#if isBackup}<Button href="#/data">{t('data.title')}</Button>{/if}
    <Button variant="primary" disabled={!text.trim()} onclick={() => read(new Blob([text]))}>
      {t('library.import.go')}
    </Button>
  {/if}
</Sheet>

<style>
  textarea {
    flex: none;
    resize: none;
  }
  ul {
    display: grid;
    gap: var(--space-2);
    max-height: 14rem;
    padding: var(--space-3);
    overflow-y: auto;
    border-radius: var(--radius);
    background: var(--danger-soft);
    font-size: var(--text-s);
    list-style: none;
    overflow-wrap: anywhere;
  }
  li p::first-letter {
    text-transform: uppercase;
  }
</style>
