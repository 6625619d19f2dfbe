<script lang="ts">
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { settings } from '../core/settings.svelte';
  import Toggle from '../kit/Toggle.svelte';
</script>

<Toggle
  label={t('play.faceToFace')}
  detail={t('play.faceToFace.detail')}
  checked={settings.current.faceToFace ?? false}
  onchange={(faceToFace) => attempt(settings.change({ faceToFace }))}
/>
