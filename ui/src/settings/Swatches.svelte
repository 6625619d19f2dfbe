<!-- @component One choice among a few pictures. -->
<script lang="ts" generics="Value">
  import type { Snippet } from 'svelte';

  interface Props {
    label: string;
    options: { label: string; value: Value; choose: () => void }[];
    value: Value;
    picture: Snippet<[value: Value]>;
  }

  const { label, options, value, picture }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend>{label}</legend>
  <div style:--columns={options.length}>
    {#each options as option (option.label)}
      <label class={{ chosen: option.value === value }}>
        <input
          type="radio"
          class="cover-radio"
          {name}
          checked={option.value === value}
          onchange={option.choose}
        />
        <span class="picture">{@render picture(option.value)}</span>
        {option.label}
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
    gap: var(--space-2) 6px;
  }
  :global([data-text='large']) div {
    grid-template-columns: repeat(3, minmax(0, 1fr));
  }
  label {
    position: relative;
    color: var(--muted);
    font-size: var(--text-xs);
    line-height: 1.2;
    text-align: center;
    overflow-wrap: anywhere;
  }
  .picture {
    display: block;
    margin: 2px 2px 6px;
    overflow: hidden;
    border-radius: var(--radius-s);
  }
  .chosen {
    color: var(--accent);
    font-weight: 650;
  }
  .chosen .picture {
    box-shadow:
      0 0 0 2px var(--page),
      0 0 0 4px var(--accent);
  }
  input:focus-visible + .picture {
    outline: 2px solid var(--ink);
    outline-offset: 4px;
  }
</style>
