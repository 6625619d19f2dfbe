<!-- @component For a table's title bar: the few things that a player can say, and muting the others. -->
<script lang="ts">
  import MessageSquare from '@lucide/svelte/icons/message-square-more';
  import MessageSquareOff from '@lucide/svelte/icons/message-square-off';
  import type { RoomsPhrase } from '../../core/generated';
  import { t } from '../../core/i18n';
  import { attempt } from '../../core/notices.svelte';
  import { settings } from '../../core/settings.svelte';
  import Button from '../../kit/Button.svelte';
  import IconButton from '../../kit/IconButton.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import Toggle from '../../kit/Toggle.svelte';
  import { online } from '../online.svelte';
  import { tell } from '../requests';

  const PHRASES: RoomsPhrase[] = ['hello', 'good-luck', 'nice-move', 'well-played', 'good-game', 'thanks'];
  let isOpen = $state(false);
  const isMuted = $derived(settings.current.mutePhrases ?? false);

  function say(phrase: RoomsPhrase): void {
    isOpen = false;
    void tell({ type: 'say', phrase });
  }
</script>

{#if online.isModern}
  <IconButton
    icon={isMuted ? MessageSquareOff : MessageSquare}
    label={t('online.say')}
    onclick={() => (isOpen = true)}
  />
{/if}

{#if isOpen}
  <Sheet title={t('online.say')} onclose={() => (isOpen = false)}>
    <div class="row">
      {#each PHRASES as phrase (phrase)}
        <Button onclick={() => say(phrase)}>{t(`online.phrase.${phrase}`)}</Button>
      {/each}
    </div>
    <Toggle
      label={t('online.mute')}
      checked={isMuted}
      onchange={(mutePhrases) => attempt(settings.change({ mutePhrases }))}
    />
  </Sheet>
{/if}
