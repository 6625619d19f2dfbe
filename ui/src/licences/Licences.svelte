<!-- @component The third-party notices, which `scripts/notices` writes. -->
<script lang="ts">
  import { t } from '../core/i18n';
  import Screen from '../kit/Screen.svelte';
  import notices from './notices.txt?raw';

  const sections = notices
    .split(/^==== /m)
    .slice(1)
    .map((section) => section.split(/ ====\s+/));
</script>

<Screen title={t('app.licences')}>
  <p>{t('app.licences.intro')}</p>
  <div class="card" lang="en">
    {#each sections as [licence, text] (licence)}
      <details>
        <summary>{licence}</summary>
        <p class="muted selectable">{text}</p>
      </details>
    {/each}
  </div>
</Screen>

<style>
  details {
    padding: 0 var(--space-4);
  }
  details + details {
    border-top: 1px solid var(--line);
  }
  summary {
    padding: var(--space-3) 0;
    cursor: pointer;
  }
  details p {
    padding-bottom: var(--space-4);
    overflow-wrap: anywhere;
    white-space: pre-line;
  }
</style>
