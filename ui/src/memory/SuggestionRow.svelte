<!-- @component The setting that the core suggests, which a tap starts. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { MemoryNextSetting, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import ListRow from '../kit/ListRow.svelte';
  import { startRound } from './start';
  import { settingText } from './words';

  interface Props {
    suggestion: MemoryNextSetting;
    variant: Variant;
    /** The round takes this screen's place in the history. */
    replace?: boolean;
  }

  const { suggestion, variant, replace = false }: Props = $props();
  const { setting, advice } = $derived(suggestion);
  const level = $derived(variant === 'chess' ? suggestion.level : null);
</script>

<ListRow
  icon={Lightbulb}
  title={t('memory.suggested', { setting: settingText(setting) })}
  detail={t(`memory.advice.${advice}`)}
  onclick={() => startRound({ source: 'dealt', variant, setting }, { replace })}
>
  {#snippet trailing()}{#if level}<span class="badge">{t(`memory.level.${level}`)}</span>{/if}{/snippet}
</ListRow>
