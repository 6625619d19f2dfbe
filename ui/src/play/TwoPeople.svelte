<!-- @component The names of two people at one device, and how they sit. -->
<script lang="ts">
  import Piece from '../board/Piece.svelte';
  import type { PerSide, Variant } from '../core/generated';
  import { t } from '../core/i18n';
  import NameField from '../game/NameField.svelte';
  import FaceToFace from './FaceToFace.svelte';

  let { variant, names = $bindable() }: { variant: Variant; names: PerSide<string> } = $props();
</script>

<div class="card stack">
  {#each ['white', 'black'] as const as side (side)}
    <div class="person">
      <span><Piece look={variant} piece={{ role: 'king', colour: side }} /></span>
      <NameField seat={t(`side.${side}`)} bind:name={names[side]} />
    </div>
  {/each}
  <FaceToFace />
</div>

<style>
  .card {
    gap: var(--space-2);
    padding: var(--space-3) var(--space-3) var(--space-1);
  }
  .person {
    display: flex;
    align-items: center;
    gap: var(--space-2);
  }
  span {
    flex: none;
    width: 36px;
  }
</style>
