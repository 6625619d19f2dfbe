<!-- @component Chess or Makruk, at the top of a screen that has both. The choice goes into the address as `game`. -->
<script lang="ts" module>
  import type { Variant } from '../core/generated';

  /** A player of one game should not have to choose it on every screen. */
  let lastChosen: Variant = 'chess';

  export function variantOf(game: string | undefined): Variant {
    return (game ?? lastChosen) === 'makruk' ? 'makruk' : 'chess';
  }
</script>

<script lang="ts">
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import Segmented from '../kit/Segmented.svelte';

  let { variant = $bindable(), path }: { variant: Variant; path: string } = $props();

  function onchange(chosen: Variant): void {
    lastChosen = chosen;
    router.amend(`${path}?game=${chosen}`);
  }
</script>

<Segmented
  label={t('editor.game')}
  hideLabel
  options={(['chess', 'makruk'] as const).map((value) => ({ value, label: t(`kind.${value}`) }))}
  bind:value={variant}
  {onchange}
/>
