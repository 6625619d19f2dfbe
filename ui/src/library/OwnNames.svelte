<!-- @component The names in imported games, to say which are the player's, or to take that back. -->
<script lang="ts">
  import { counted, t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { call } from '../core/transport';
  import Sheet from '../kit/Sheet.svelte';
  import Toggle from '../kit/Toggle.svelte';

  const { onclose }: { onclose: () => void } = $props();

  async function claim(name: string, isOwn: boolean): Promise<void> {
    // Its switch would otherwise show what was not stored.
    if ((await attempt(call('library.claim', { names: [name], isOwn }))) === undefined) onclose();
  }
</script>

<Sheet title={t('library.whichPlayer')} {onclose}>
  {#await attempt(call('library.players', {})) then players}
    <div>
      {#each players ?? [] as { name, games, isOwn } (name)}
        <Toggle
          label={name}
          detail={t('library.games', counted(games))}
          checked={isOwn}
          onchange={(own) => claim(name, own)}
        />
      {:else}
        <p class="muted">{t('library.whichPlayer.empty')}</p>
      {/each}
    </div>
  {/await}
</Sheet>

<style>
  div {
    overflow-wrap: anywhere;
  }
</style>
