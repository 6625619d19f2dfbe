<!-- @component The setting that the core suggests, which a tap starts. -->
<script lang="ts">
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import type { MemorySuggestion, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import ListRow from '../kit/ListRow.svelte';
  import { startRound } from './start';
  import { settingText } from './words';

  interface Props {
    suggestion: MemorySuggestion;
    variant: Variant;
    /** The round takes this screen's place in the history. */
    replace?: boolean;
  }

  const { suggestion, variant, replace = false }: Props = $props();
</script>

<ListRow
  icon={Lightbulb}
  title={t('memory.suggested', { setting: settingText(suggestion.setting) })}
  detail={t(`memory.advice.${suggestion.advice}`)}
  onclick={() => startRound({ source: 'dealt', variant, setting: suggestion.setting }, { replace })}
/>
