<script lang="ts">
  import Diagram from '../board/Diagram.svelte';
  import { piecesFromFen } from '../board/placement';
  import { t } from '../core/i18n';
  import { checkMarks } from '../game/marks';
  import RulesPage from './RulesPage.svelte';
</script>

<RulesPage variant="chess" houseRules={['rules.chess.house.claims', 'rules.house.offer']}>
  <h2>{t('rules.chess.special')}</h2>
  <p>{t('rules.chess.castling')}</p>
  <p>{t('rules.chess.enPassant')}</p>
  <Diagram
    pieces={piecesFromFen('4k3/8/8/3pP3/8/8/8/4K2R')}
    arrows={[
      { from: 'e1', to: 'g1' },
      { from: 'e5', to: 'd6' },
    ]}
    caption={t('rules.chess.special.caption')}
  />
  <h2>{t('rules.end')}</h2>
  <p>{t('rules.mate')}</p>
  <Diagram
    pieces={piecesFromFen('R5k1/5ppp/8/8/8/8/8/4K3')}
    marks={checkMarks('g8')}
    caption={t('rules.mate.caption')}
  />
  <p>{t('rules.chess.draws')}</p>
  <p>{t('rules.chess.clock')}</p>
</RulesPage>
