<!-- @component The boards and piece sets of each game, under a board that shows the choice at once. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import BoardPicture from '../board/BoardPicture.svelte';
  import Ground from '../board/Ground.svelte';
  import Piece from '../board/Piece.svelte';
  import { piecesFromFen } from '../board/placement';
  import type { PieceSet } from '../board/sets/shapes';
  import { SET_NAMES, setNameOf, setOf, SETS } from '../board/style';
  import { boardsOf, themeOf } from '../board/themes';
  import type { Settings } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { settings } from '../core/settings.svelte';
  import { moveMarks } from '../game/marks';
  import VariantChoice, { variantOf } from '../game/VariantChoice.svelte';
  import Screen from '../kit/Screen.svelte';
  import Swatches from './Swatches.svelte';

  const { game }: { game?: string } = $props();

  /** Only the four ranks at the bottom show, and they have every kind of piece. */
  const SAMPLES = {
    chess: { fen: '8/8/8/8/1nb1qk1r/p1N4p/PP3PP1/R1BQK2R', last: 'b1c3' },
    makruk: { fen: '8/8/8/8/1ns1mk1r/pP1m~P1Pp/2MN2M~1/R1SK1S1R', last: 'b1d2' },
  };

  let look = $state(untrack(() => variantOf(game)));

  const change = (changes: Partial<Settings>): void => void attempt(settings.change(changes));

  const boards = $derived(
    boardsOf(look).map(([name, theme]) => ({
      label: t(`looks.board.${name}`),
      value: theme,
      choose: () => change({ [`${look}Board`]: name }),
    })),
  );

  const sets = $derived.by(() => {
    const own = SET_NAMES.map((name) => ({
      label: t(`looks.set.${name}`),
      value: SETS[name][look],
      choose: () => change(look === 'chess' ? { chessSet: name } : { makrukSet: name, makrukPieces: 'thai' }),
    }));
    const chessShaped = {
      label: t('settings.pieces.chess-shaped'),
      value: SETS[setNameOf('chess')].chess,
      choose: () => change({ makrukPieces: 'chess-shaped' }),
    };
    return look === 'chess' ? own : [...own, chessShaped];
  });
</script>

<Screen title={t('looks.title')}>
  <div class="looks">
    <div class="stack">
      <VariantChoice bind:variant={look} path="/looks" isRemembered={false} />
      <div class="preview">
        <div>
          <BoardPicture
            {look}
            label={t('looks.preview')}
            pieces={piecesFromFen(SAMPLES[look].fen)}
            marks={moveMarks(SAMPLES[look].last, 'last')}
            coordinates={settings.current.coordinates}
          />
        </div>
      </div>
    </div>
    <div class="stack">
      <Swatches label={t('board.label')} options={boards} value={themeOf(look)}>
        {#snippet picture(theme)}<span class="ground"><Ground {look} {theme} squares={3} /></span>{/snippet}
      </Swatches>
      <Swatches label={t('settings.pieces')} options={sets} value={setOf(look)}>
        {#snippet picture(set: PieceSet)}
          <span class="pair" style:background={themeOf(look).ground}>
            <Piece {set} piece={{ role: 'king', colour: 'white' }} />
            <Piece {set} piece={{ role: 'knight', colour: 'black' }} />
          </span>
        {/snippet}
      </Swatches>
    </div>
  </div>
</Screen>

<style>
  .looks {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-4);
  }
  .preview {
    position: relative;
    flex: none;
    aspect-ratio: 2;
    overflow: hidden;
    border-radius: 4px;
    box-shadow: var(--shadow);
  }
  .preview > div {
    position: absolute;
    bottom: 0;
    width: 100%;
  }
  .ground {
    position: relative;
    display: block;
    aspect-ratio: 1;
  }
  .pair {
    --dark-piece-edge: var(--piece-edge);
    display: grid;
    grid-template-columns: 1fr 1fr;
    padding: var(--space-2) 2px;
  }
  @media (min-aspect-ratio: 6/5) {
    .looks {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
  }
</style>
