<script lang="ts">
  import { t } from '../../core/i18n';
  import Sheet from '../../kit/Sheet.svelte';
  import ShareLink from './ShareLink.svelte';

  const { room = null, onclose }: { room?: string | null; onclose: () => void } = $props();
</script>

<Sheet title={t(room ? 'online.share.room' : 'online.share.server')} {onclose}><ShareLink {room} /></Sheet>
