<!-- @component Where someone at this device may give their name. -->
<script lang="ts">
  import { t } from '../core/i18n';

  let { seat, name = $bindable() }: { seat: string; name: string | null | undefined } = $props();
</script>

<input
  class="field"
  aria-label={t('game.nameOf', { seat })}
  placeholder={t('game.name')}
  maxlength="24"
  autocapitalize="words"
  autocomplete="off"
  spellcheck="false"
  enterkeyhint="done"
  bind:value={name}
  onkeydown={({ key, currentTarget }) => key === 'Enter' && currentTarget.blur()}
/>
