<!-- @component Chess or Makruk, at the top of a screen that has both. The choice goes into the address as `game`. -->
<script lang="ts" module>
  import type { Variant } from '../core/generated';
  import { lastGame, noteGame, variants } from '../core/usual';

  /** A player of one game should not have to choose it on every screen. */
  export function variantOf(game: string | undefined): Variant {
    return game === 'chess' || game === 'makruk' ? game : lastGame();
  }
</script>

<script lang="ts">
  import { t } from '../core/i18n';
  import { router } from '../core/router.svelte';
  import Segmented from '../kit/Segmented.svelte';

  interface Props {
    variant: Variant;
    path: string;
    /** Whether other screens should then open on the chosen game. */
    isRemembered?: boolean;
  }

  let { variant = $bindable(), path, isRemembered = true }: Props = $props();

  function onchange(chosen: Variant): void {
    if (isRemembered) noteGame(chosen);
    router.amend(`${path}?game=${chosen}`);
  }
</script>

<Segmented
  label={t('editor.game')}
  hideLabel
  options={variants().map((value) => ({ value, label: t(`kind.${value}`) }))}
  bind:value={variant}
  {onchange}
/>
