<!-- @component An imported game's tags, under the names that its file gives them. -->
<script lang="ts">
  import { t } from '../core/i18n';
  import Sheet from '../kit/Sheet.svelte';

  const { tags, onclose }: { tags: [name: string, value: string][]; onclose: () => void } = $props();
</script>

<Sheet title={t('review.tags')} {onclose}>
  <dl class="selectable">
    {#each tags as [name, value] (name)}
      <dt class="muted">{name}</dt>
      <dd>{value}</dd>
    {/each}
  </dl>
</Sheet>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    align-items: baseline;
    gap: var(--space-2) var(--space-4);
    overflow-wrap: anywhere;
  }
  dl,
  dd {
    margin: 0;
  }
</style>
