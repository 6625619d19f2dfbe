<!-- @component A part of the lobby, with any button beside its title. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { title, action, children }: { title: string; action?: Snippet; children: Snippet } = $props();
  const id = $props.id();
</script>

<section aria-labelledby={id}>
  <div>
    <h2 {id}>{title}</h2>
    {@render action?.()}
  </div>
  {@render children()}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
    margin-top: calc(-1 * var(--space-3));
  }
  div {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: space-between;
    min-height: var(--touch);
  }
</style>
