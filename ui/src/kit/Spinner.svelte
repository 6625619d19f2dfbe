<script lang="ts">
  const { label, isStill = false }: { label: string; isStill?: boolean } = $props();
</script>

<span role="img" aria-label={label} style:animation-play-state={isStill ? 'paused' : undefined}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 16px;
    height: 16px;
    border: 2px solid var(--line);
    border-top-color: var(--accent);
    border-radius: 50%;
  }
  @media (prefers-reduced-motion: no-preference) {
    span {
      animation: spin 0.9s linear infinite;
    }
  }
  @keyframes spin {
    to {
      transform: rotate(1turn);
    }
  }
</style>
