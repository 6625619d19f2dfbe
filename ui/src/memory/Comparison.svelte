<!-- @component The original beside the answer, with each piece marked. A tap shows either at full size. -->
<script lang="ts">
  import Check from '@lucide/svelte/icons/check';
  import Maximize from '@lucide/svelte/icons/maximize-2';
  import Minus from '@lucide/svelte/icons/minus';
  import X from '@lucide/svelte/icons/x';
  import BoardPicture from '../board/BoardPicture.svelte';
  import { pieceName, squareName } from '../board/names';
  import { piecesFromFen } from '../board/placement';
  import type { Mark } from '../board/types';
  import type { MemoryResult } from '../core/generated';
  import { t } from '../core/i18n';
  import Segmented from '../kit/Segmented.svelte';
  import Sheet from '../kit/Sheet.svelte';

  type Verdict = 'correct' | 'wrong' | 'missed';
  type Shown = keyof typeof BOARDS;

  const BOARDS = { original: ['target', 'missed'], answer: ['answer', 'wrong'] } as const;
  const NAMES: Shown[] = ['original', 'answer'];
  const LEGEND = [
    ['correct', Check],
    ['missed', Minus],
    ['wrong', X],
  ] as const;

  const { result }: { result: MemoryResult } = $props();
  let enlarged = $state<Shown>();
  const look = $derived(result.round.variant);

  const marksOf = (kind: Verdict): Mark[] => result[kind].map((square) => ({ square, kind }));

  function describe(fen: string, otherwise: Verdict): string {
    const lines = piecesFromFen(fen).map((piece) => {
      const verdict = result.correct.includes(piece.square) ? 'correct' : otherwise;
      return t(`memory.mark.${verdict}.spoken`, {
        piece: pieceName(piece, look),
        square: squareName(piece.square, look),
      });
    });
    return lines.join('; ') || t('memory.emptyBoard');
  }
</script>

{#snippet board(name: Shown, coordinates: boolean)}
  {const [field, otherwise] = $derived(BOARDS[name])}
  <BoardPicture
    {look}
    {coordinates}
    pieces={[...piecesFromFen(result.round.given ?? ''), ...piecesFromFen(result.round[field])]}
    marks={[...marksOf('correct'), ...marksOf(otherwise)]}
    label={describe(result.round[field], otherwise)}
  />
{/snippet}

<div class="boards">
  {#each NAMES as name (name)}
    <figure>
      <figcaption class="muted">{t(`memory.${name}`)}</figcaption>
      {@render board(name, false)}
      <button type="button" aria-label={t(`memory.${name}.enlarge`)} onclick={() => (enlarged = name)}>
        <Maximize size={14} />
      </button>
    </figure>
  {/each}
</div>
<ul class="muted">
  {#each LEGEND as [kind, Symbol] (kind)}
    <li><span class={kind}><Symbol size={12} strokeWidth={4} /></span>{t(`memory.mark.${kind}`)}</li>
  {/each}
</ul>

{#if enlarged}
  <Sheet title={t('memory.compare')} onclose={() => (enlarged = undefined)}>
    <div class="large">{@render board(enlarged, true)}</div>
    <Segmented
      label={t('memory.compare')}
      hideLabel
      options={NAMES.map((value) => ({ value, label: t(`memory.${value}`) }))}
      bind:value={enlarged}
    />
  </Sheet>
{/if}

<style>
  /* Every pixel helps two boards on a phone, so they reach into the screen's margin. */
  .boards {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, calc(var(--view-height) - 200px)));
    align-items: end;
    justify-content: center;
    gap: var(--space-2);
    margin: 0 calc(-1 * var(--space-3));
  }
  figure {
    position: relative;
  }
  figcaption {
    margin-bottom: var(--space-1);
    padding: 0 var(--space-5);
    text-align: center;
  }
  button {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: start end;
    width: 100%;
    padding: 3px;
    color: var(--muted);
  }
  .large {
    align-self: center;
    width: min(100%, 0.92 * var(--view-height) - 136px);
  }
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: var(--space-1) var(--space-4);
    padding: 0;
  }
  li {
    display: flex;
    align-items: center;
    gap: var(--space-1);
  }
  span {
    display: flex;
    padding: 2px;
    border-radius: 4px;
    color: #fff;
  }
  .correct {
    background: var(--mark-good);
  }
  .missed {
    background: var(--mark-warn);
  }
  .wrong {
    background: var(--mark-bad);
  }
</style>
