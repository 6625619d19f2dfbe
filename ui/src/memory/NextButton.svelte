<!-- @component
The button that leads on to a round's next phase. Each appears where the last one was, so it ignores taps
for a moment: the second half of a double tap must not skip a phase.
-->
<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import Button from '../kit/Button.svelte';

  const SETTLE_MS = 300;

  const { onclick, ...button }: ComponentProps<typeof Button> & { onclick: () => void } = $props();
  let settled = $state(false);

  onMount(() => {
    const timer = setTimeout(() => (settled = true), SETTLE_MS);
    return () => clearTimeout(timer);
  });
</script>

<Button {...button} aria-disabled={!settled} onclick={() => settled && onclick()} />
