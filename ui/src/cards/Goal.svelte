<!-- @component What the guided game says before its first move. -->
<script lang="ts">
  import Coins from '@lucide/svelte/icons/coins';
  import Crown from '@lucide/svelte/icons/crown';
  import WalletCards from '@lucide/svelte/icons/wallet-cards';
  import { t } from '../core/i18n';
  import Button from '../kit/Button.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Sheet from '../kit/Sheet.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const POINTS = [
    ['mate', Crown],
    ['cards', WalletCards],
    ['tokens', Coins],
  ] as const;
</script>

<Sheet title={t('cards.goal')} {onclose}>
  <div>
    {#each POINTS as [point, icon] (point)}
      <ListRow {icon} title={t(`cards.goal.${point}`)} detail={t(`cards.goal.${point}.text`)} />
    {/each}
  </div>
  <Button variant="primary" onclick={onclose}>{t('cards.goal.start')}</Button>
</Sheet>
