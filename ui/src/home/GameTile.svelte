<!-- @component One of the four games, pictured by a corner of its board. -->
<script lang="ts">
  import BoardPicture from '../board/BoardPicture.svelte';
  import { piecesFromFen, piecesFromList } from '../board/placement';
  import type { BoardPiece, Mark } from '../board/types';
  import type { GameKind } from '../core/generated';
  import { t } from '../core/i18n';

  type Kind = GameKind | 'memory';

  const { kind, href }: { kind: Kind; href: string } = $props();

  /** Only files a to e of the three top ranks show. */
  const PIECES: Record<Kind, BoardPiece[]> = {
    chess: piecesFromFen('r1bqk3/pp1p4/2n1N3'),
    makruk: piecesFromFen('rnsmk3/8/ppN1P3'),
    cards: piecesFromList('gNb8 gKd8 rNa7 bQe7 rRb6 yBd6'),
    memory: piecesFromFen('1k6/3R4/2N5'),
  };
  const MEMORY_MARKS: Mark[] = [
    { square: 'b8', kind: 'correct' },
    { square: 'd7', kind: 'correct' },
    { square: 'a6', kind: 'hint' },
  ];
</script>

<a class="card" {href}>
  <div class="window">
    <div class="board">
      <BoardPicture
        pieces={PIECES[kind]}
        look={kind === 'makruk' ? kind : 'chess'}
        marks={kind === 'memory' ? MEMORY_MARKS : []}
      />
    </div>
  </div>
  <strong>{t(`kind.${kind}`)}</strong>
  <span>{t(`home.about.${kind}`)}</span>
</a>

<style>
  a {
    display: flex;
    flex-direction: column;
    padding: 6px 6px var(--space-3);
    color: inherit;
    text-decoration: none;
    transition: transform var(--motion);
  }
  a:active {
    transform: scale(0.98);
  }
  .window {
    position: relative;
    aspect-ratio: var(--picture, 5 / 3);
    margin-bottom: var(--space-2);
    overflow: hidden;
    border-radius: var(--radius);
  }
  .board {
    position: absolute;
    width: 160%;
  }
  strong,
  span {
    padding: 0 6px;
  }
  strong {
    font-weight: 650;
  }
  span {
    color: var(--muted);
    font-size: var(--text-xs);
  }
</style>
