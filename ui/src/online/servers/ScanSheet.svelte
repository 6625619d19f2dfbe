<!-- @component Reads a QR code through the camera, which is on only while this is open. -->
<script lang="ts">
  import CameraOff from '@lucide/svelte/icons/camera-off';
  import { t } from '../../core/i18n';
  import { messageOf } from '../../core/transport';
  import EmptyState from '../../kit/EmptyState.svelte';
  import Sheet from '../../kit/Sheet.svelte';
  import { watchForCodes } from './camera';

  interface Props {
    /** If it fails, the reason is shown and scanning goes on. */
    onscan: (text: string) => Promise<unknown>;
    onclose: () => void;
  }

  const { onscan, onclose }: Props = $props();
  let hasCamera = $state(true);
  let failure = $state<string>();

  function scan(video: HTMLVideoElement): () => void {
    const stop = new AbortController();
    const take = (text: string): Promise<void> =>
      onscan(text).then(onclose, (error) => void (failure = messageOf(error)));
    watchForCodes(video, stop.signal, take).catch(() => (hasCamera = false));
    return () => stop.abort();
  }
</script>

<Sheet title={t('online.scan')} {onclose}>
  {#if hasCamera}
    <video muted playsinline aria-hidden="true" {@attach scan}></video>
    <p class={failure ? 'error' : 'muted'} aria-live="polite">{failure ?? t('online.scan.hint')}</p>
  {:else}
    <EmptyState icon={CameraOff} title={t('online.scan.noCamera')} text={t('online.scan.noCamera.text')} />
  {/if}
</Sheet>

<style>
  video {
    align-self: center;
    width: min(100%, 50vh);
    aspect-ratio: 1;
    border-radius: var(--radius-l);
    background: var(--sunken);
    object-fit: cover;
  }
  p {
    overflow-wrap: anywhere;
    text-align: center;
  }
</style>
