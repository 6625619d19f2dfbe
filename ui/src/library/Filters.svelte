<script lang="ts">
  import { onMount } from 'svelte';
  import type { LibraryFilter } from '../core/generated';
  import { counted, t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { call } from '../core/transport';
  import { variants } from '../core/usual';
  import { levelName } from '../game/summary';
  import { openingName } from '../game/why';
  import Button from '../kit/Button.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { place, showOnly } from './pages.svelte';

  const { total, onclose }: { total: number; onclose: () => void } = $props();

  const KINDS = [...variants(), 'cards'] as const;
  const MODES = ['computer', 'local', 'online', 'imported', 'practice'] as const;
  const OUTCOMES = ['won', 'lost', 'drawn', 'white-won', 'black-won', 'in-progress'] as const;
  const SIDES = ['white', 'black'] as const;

  const { opening } = place.filter;
  let levels = $state<number[]>([]);
  onMount(async () => (levels = (await attempt(call('library.levels', {}))) ?? []));

  const fields = $derived([
    { name: 'kind', options: KINDS.map((value) => ({ value, label: t(`kind.${value}`) })) },
    { name: 'mode', options: MODES.map((value) => ({ value, label: t(`mode.${value}`) })) },
    { name: 'outcome', options: OUTCOMES.map((value) => ({ value, label: t(`library.outcome.${value}`) })) },
    { name: 'side', options: SIDES.map((value) => ({ value, label: t(`side.${value}`) })) },
    {
      name: 'level',
      options: levels.map((value) => ({ value, label: levelName(place.filter.kind, value) })),
    },
    // Progress sets it, and here it can only be taken off.
    ...(opening
      ? [{ name: 'opening', options: [{ value: opening, label: openingName(opening) }] } as const]
      : []),
  ] as const);

  function choose(name: keyof LibraryFilter, value: string | number | null): void {
    showOnly({ ...place.filter, [name]: value ?? undefined });
  }
</script>

<Sheet title={t('library.filters')} {onclose}>
  {#each fields as { name, options } (name)}
    <label>
      <span>{t(`library.filter.${name}`)}</span>
      <select class="field" bind:value={() => place.filter[name] ?? null, (value) => choose(name, value)}>
        <option value={null}>{t('library.any')}</option>
        {#each options as { value, label } (value)}<option {value}>{label}</option>{/each}
      </select>
    </label>
  {/each}
  <div class="row">
    <Button onclick={() => showOnly({ search: place.filter.search })}>{t('library.reset')}</Button>
    <Button variant="primary" onclick={onclose}>{t('library.show', counted(total))}</Button>
  </div>
</Sheet>

<style>
  label {
    display: grid;
    grid-template-columns: 2fr 5fr;
    align-items: center;
    gap: var(--space-3);
  }
</style>
