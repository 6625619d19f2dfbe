<!-- @component A captioned board on a rules page. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import BoardPicture from './BoardPicture.svelte';

  const { caption, ...picture }: ComponentProps<typeof BoardPicture> & { caption: string } = $props();
</script>

<figure>
  <div><BoardPicture coordinates {...picture} /></div>
  <figcaption class="muted">{caption}</figcaption>
</figure>

<style>
  figure {
    display: grid;
    gap: var(--space-2);
    width: 100%;
    max-width: 280px;
    margin: var(--space-1) auto;
    text-align: center;
  }
  div {
    overflow: hidden;
    border-radius: var(--radius-s);
  }
</style>
