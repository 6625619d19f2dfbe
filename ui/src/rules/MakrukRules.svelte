<script lang="ts">
  import Diagram from '../board/Diagram.svelte';
  import { piecesFromFen } from '../board/placement';
  import { t } from '../core/i18n';
  import RulesPage from './RulesPage.svelte';

  const LIMITS = [
    ['twoRuea', 8],
    ['oneRuea', 16],
    ['twoKhon', 22],
    ['twoMa', 32],
    ['oneKhon', 44],
    ['other', 64],
  ] as const;
</script>

<RulesPage
  variant="makruk"
  houseRules={[
    'rules.makruk.house.repetition',
    'rules.house.offer',
    'rules.makruk.house.declarations',
    'rules.makruk.house.replaces',
    'rules.makruk.house.sameMove',
    'rules.makruk.house.clock',
  ]}
>
  <h2>{t('rules.end')}</h2>
  <p>{t('rules.mate')}</p>
  <p>{t('rules.makruk.draws')}</p>
  <h2>{t('rules.makruk.counting')}</h2>
  <p>{t('rules.makruk.counting.text')}</p>
  <p>{t('rules.makruk.lastReply')}</p>
  <h3>{t('game.count.board')}</h3>
  <p>{t('rules.makruk.boardCount')}</p>
  <h3>{t('game.count.lone-king')}</h3>
  <p>{t('rules.makruk.loneKing')}</p>
  <table>
    <thead><tr><th>{t('rules.makruk.chaserHas')}</th><th>{t('rules.makruk.limit')}</th></tr></thead>
    <tbody>
      {#each LIMITS as [pieces, limit] (pieces)}
        <tr><td>{t(`rules.makruk.limit.${pieces}`)}</td><td>{limit}</td></tr>
      {/each}
    </tbody>
  </table>
  <Diagram
    look="makruk"
    pieces={piecesFromFen('7k/R7/8/8/8/8/8/1R1K4')}
    caption={t('rules.makruk.loneKing.caption')}
  />
</RulesPage>
