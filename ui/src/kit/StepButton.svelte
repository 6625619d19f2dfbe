<!-- @component Steps once on a tap, and keeps stepping while it is held. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import type { Icon } from './icon';
  import IconButton from './IconButton.svelte';

  const {
    onstep,
    disabled,
    ...button
  }: { icon: Icon; label: string; disabled: boolean; onstep: () => void } = $props();

  const HOLD_MS = 400;
  const REPEAT_MS = 90;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let repeated = false;

  function repeat(): void {
    repeated = true;
    if (disabled) return;
    onstep();
    timer = setTimeout(repeat, REPEAT_MS);
  }

  function press(): void {
    release();
    repeated = false;
    timer = setTimeout(repeat, HOLD_MS);
  }

  function release(): void {
    clearTimeout(timer);
  }

  /** A click from the keyboard has no press before it, and its `detail` is 0. */
  function click({ detail }: MouseEvent): void {
    if (detail === 0 || !repeated) onstep();
  }

  onDestroy(release);
</script>

<IconButton
  {...button}
  {disabled}
  data-repeats
  onpointerdown={press}
  onpointerup={release}
  onpointerleave={release}
  oncontextmenu={(event) => event.preventDefault()}
  onclick={click}
/>
