<!-- @component A few figures side by side, each under its name. -->
<script lang="ts">
  const { figures, large = false }: { figures: [name: string, value: string][]; large?: boolean } = $props();
</script>

<dl class={{ large }}>
  {#each figures as [name, value], index (index)}
    <div>
      <dt class="muted">{name}</dt>
      <dd class="figures">{value}</dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-around;
    gap: var(--space-2);
    margin: 0;
    padding: var(--space-2);
    text-align: center;
  }
  dd {
    margin: 0;
    font-weight: 650;
  }
  .large {
    padding-block: var(--space-3);
  }
  .large dd {
    font-size: var(--text-l);
  }
</style>
