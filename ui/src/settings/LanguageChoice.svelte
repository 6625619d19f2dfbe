<script lang="ts">
  import type { Language } from '../core/generated';
  import { t } from '../core/i18n';
  import { LANGUAGE_NAMES } from '../core/languages';
  import { attempt } from '../core/notices.svelte';
  import { settings } from '../core/settings.svelte';
  import Section from '../kit/Section.svelte';

  function choose(value: string): void {
    // Starting afresh is the surest way to leave no word of the old language on any screen.
    void attempt(
      settings.change({ language: (value || null) as Language | null }).then(() => location.reload()),
    );
  }
</script>

<Section title={t('settings.language')}>
  <div class="card stack">
    <select
      class="field"
      aria-label={t('settings.language')}
      value={settings.current.language ?? ''}
      onchange={(event) => choose(event.currentTarget.value)}
    >
      <option value="">{t('settings.language.system')}</option>
      {#each Object.entries(LANGUAGE_NAMES) as [code, name] (code)}
        <option value={code} lang={code}>{name}</option>
      {/each}
    </select>
    <p class="muted">{t('settings.language.detail')}</p>
  </div>
</Section>

<style>
  .card {
    padding: var(--space-4);
  }
</style>
