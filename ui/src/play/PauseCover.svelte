<!-- @component Lies on a paused game's board, so that nobody thinks on with the clock stopped. -->
<script lang="ts">
  import Play from '@lucide/svelte/icons/play';
  import { t } from '../core/i18n';
  import Button from '../kit/Button.svelte';

  const { onresume }: { onresume: () => void } = $props();
</script>

<div class="cover">
  <div class="card stack">
    <h2>{t('play.paused')}</h2>
    <Button variant="primary" icon={Play} onclick={onresume}>{t('play.resume')}</Button>
  </div>
</div>

<style>
  .cover {
    position: absolute;
    inset: 0;
    display: grid;
    place-items: center;
    background: rgb(20 14 8 / 35%);
  }
  .card {
    min-width: 55%;
    padding: var(--space-4);
    text-align: center;
  }
</style>
