<!-- @component Long work, with a way to call it off. -->
<script lang="ts">
  import { t } from '../core/i18n';
  import Button from './Button.svelte';

  const { label, percent, oncancel }: { label: string; percent: number; oncancel: () => void } = $props();
</script>

<div class="work">
  <div class="meter">
    <span class="muted figures">{label}</span>
    <div role="progressbar" aria-label={label} aria-valuenow={percent}>
      <div style:transform="scaleX({percent / 100})"></div>
    </div>
  </div>
  <Button onclick={oncancel}>{t('app.cancel')}</Button>
</div>

<style>
  .work {
    display: flex;
    align-items: center;
    gap: var(--space-4);
  }
  .meter {
    display: grid;
    flex: 1;
    gap: var(--space-1);
  }
  [role='progressbar'] {
    overflow: hidden;
    border-radius: 3px;
    background: var(--line);
  }
  [role='progressbar'] > div {
    height: 6px;
    background: var(--accent);
    transform-origin: left;
    transition: transform var(--motion) linear;
  }
</style>
