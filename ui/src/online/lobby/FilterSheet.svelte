<script lang="ts">
  import type { RoomsLobbyFilter } from '../../core/generated';
  import { t } from '../../core/i18n';
  import Button from '../../kit/Button.svelte';
  import Segmented from '../../kit/Segmented.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { NO_FILTER, online } from '../online.svelte';
  import { accesses, games, minRatings, times } from './choices';

  const { onclose }: { onclose: () => void } = $props();

  const any = { value: null, label: t('online.filter.any') };
  const parts: {
    part: keyof RoomsLobbyFilter;
    options: { value: string | number; label: string }[];
    columns?: number;
  }[] = [
    { part: 'game', options: games() },
    { part: 'access', options: accesses() },
    { part: 'time', options: times(), columns: 3 },
    { part: 'minRating', options: minRatings(), columns: 4 },
  ];
</script>

<Sheet title={t('online.filter')} {onclose}>
  {#each parts as { part, options, columns } (part)}
    <Segmented
      label={t(`online.${part}`)}
      options={[any, ...options]}
      {columns}
      bind:value={() => online.filter[part], (value) => (online.filter = { ...online.filter, [part]: value })}
    />
  {/each}
  <div class="row">
    <Button onclick={() => (online.filter = NO_FILTER)}>{t('online.filter.clear')}</Button>
    <Button variant="primary" onclick={() => onclose()}>{t('online.filter.show')}</Button>
  </div>
</Sheet>
