<!-- @component A move by keyboard: typed in any notation, or picked square by square. -->
<script lang="ts">
  import CornerDownLeft from '@lucide/svelte/icons/corner-down-left';
  import { squareName } from '../board/names';
  import type { Square } from '../board/types';
  import type { GameView } from '../core/generated';
  import { t } from '../core/i18n';
  import { toast } from '../core/notices.svelte';
  import { call, messageOf } from '../core/transport';
  import IconButton from '../kit/IconButton.svelte';

  interface Props {
    game: Pick<GameView, 'variant' | 'fen'>;
    targets: Record<Square, Square[]>;
    onchoose: (move: string) => void;
    /** Gets why a typed move was refused, and `undefined` once it is being mended. A toast shows it otherwise. */
    onproblem?: (message: string | undefined) => void;
  }

  const {
    game,
    targets,
    onchoose,
    onproblem = (message) => message && toast(message, { tone: 'error' }),
  }: Props = $props();

  let text = $state('');
  let from = $state('');
  let to = $state('');

  function refuse(error: unknown): undefined {
    onproblem(messageOf(error));
    return undefined;
  }

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const picked = targets[from]?.includes(to) ? from + to : undefined;
    const typed = { variant: game.variant, fen: game.fen, text };
    const move = text.trim() ? await call('games.readMove', typed).catch(refuse) : picked;
    if (!move) return;
    text = from = to = '';
    onchoose(move);
  }
</script>

<form onsubmit={submit} oninput={() => onproblem(undefined)}>
  <input
    class="field"
    bind:value={text}
    aria-label={t('game.entry.type')}
    placeholder={t('game.entry.type')}
    maxlength="20"
    autocapitalize="off"
    autocomplete="off"
    spellcheck="false"
    enterkeyhint="go"
    {@attach (input) => input.focus({ preventScroll: true })}
  />
  <select class="field" bind:value={from} aria-label={t('game.entry.from')}>
    <option value="">{t('game.entry.from')}</option>
    {#each Object.keys(targets).sort() as square (square)}<option value={square}>
        {squareName(square, game.variant)}
      </option>{/each}
  </select>
  <select class="field" bind:value={to} aria-label={t('game.entry.to')}>
    <option value="">{t('game.entry.to')}</option>
    {#each [...(targets[from] ?? [])].sort() as square (square)}<option value={square}>
        {squareName(square, game.variant)}
      </option>{/each}
  </select>
  <IconButton type="submit" icon={CornerDownLeft} label={t('game.entry.play')} />
</form>

<style>
  form {
    display: grid;
    flex: none;
    grid-template-columns: minmax(0, 1.7fr) minmax(0, 1fr) minmax(0, 1fr) auto;
    gap: var(--space-1);
    padding: 0 var(--space-1) 0 var(--space-2);
  }
  .field {
    padding: 0 var(--space-1) 0 var(--space-2);
    outline-offset: -2px;
  }
</style>
