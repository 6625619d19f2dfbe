<!-- @component For the home screen: a seat that is waiting, a seek, or hosting that is still on. It connects to nothing. -->
<script lang="ts" module>
  import { call } from '../core/transport';

  export type Reminder = 'room' | 'seek' | 'hosting' | undefined;

  export async function findReminder(): Promise<Reminder> {
    const [{ session }, [latest]] = await Promise.all([call('online.view', {}), call('online.servers', {})]);
    if (session ? session.room : latest?.seated) return 'room';
    if (session?.seek) {
      // After a reload of the page, nothing else would be listening for the game.
      await import('./online.svelte');
      return 'seek';
    }
    return session?.address === null ? 'hosting' : undefined;
  }
</script>

<script lang="ts">
  import RadioTower from '@lucide/svelte/icons/radio-tower';
  import Users from '@lucide/svelte/icons/users';
  import { t } from '../core/i18n';
  import ListRow from '../kit/ListRow.svelte';

  const { reminder }: { reminder: Reminder } = $props();
</script>

{#if reminder === 'room'}
  <div class="card"><ListRow icon={Users} title={t('online.room.return')} href="#/online/room" /></div>
{:else if reminder === 'seek'}
  <div class="card"><ListRow icon={Users} title={t('online.seeking')} href="#/online" /></div>
{:else if reminder === 'hosting'}
  <div class="card"><ListRow icon={RadioTower} title={t('online.hosting')} href="#/online" /></div>
{/if}
