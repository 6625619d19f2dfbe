<!-- @component The four levels. They are buttons, as choosing the present one again puts its time back. -->
<script lang="ts">
  import type { MemoryLevel, MemoryRules, MemorySetting } from '../core/generated';
  import { t } from '../core/i18n';
  import { timeText } from './words';

  interface Props {
    rules: MemoryRules;
    level: MemoryLevel | undefined;
    onchoose: (setting: MemorySetting) => void;
  }

  const { rules, level, onchoose }: Props = $props();
</script>

<div role="group" aria-label={t('memory.level')}>
  {#each rules.levels as [name, setting] (name)}
    <button type="button" class="card" aria-pressed={name === level} onclick={() => onchoose(setting)}>
      <strong>{t(`memory.level.${name}`)}</strong>
      <span class="muted">
        {t('memory.pieces', { count: setting.pieces })} · {timeText(setting.seconds * 1000, 0)}
      </span>
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }
  button {
    display: grid;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    text-align: start;
    overflow-wrap: anywhere;
  }
  button[aria-pressed='true'] {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  strong {
    font-weight: 650;
  }
  @media (min-width: 600px) {
    div {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }
  }
</style>
