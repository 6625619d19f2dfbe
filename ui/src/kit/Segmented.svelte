<!-- @component One choice among a few, all in view. -->
<script lang="ts" generics="Value">
  interface Props {
    label: string;
    options: { value: Value; label: string }[];
    value: Value;
    hideLabel?: boolean;
    /** How many options share a row. All do by default. */
    columns?: number;
    onchange?: (value: Value) => void;
  }

  let { label, options, value = $bindable(), hideLabel = false, columns, onchange }: Props = $props();
  const name = $props.id();

  function choose(chosen: Value): void {
    value = chosen;
    onchange?.(chosen);
  }
</script>

<fieldset>
  <legend class={{ 'visually-hidden': hideLabel }}>{label}</legend>
  <div class="options" style:--columns={columns ?? options.length}>
    {#each options as option (option.value)}
      <label class={{ chosen: option.value === value }}>
        <input
          type="radio"
          class="cover-radio"
          {name}
          checked={option.value === value}
          onchange={() => choose(option.value)}
        />
        <span>{option.label}</span>
      </label>
    {/each}
  </div>
</fieldset>

<style>
  .options {
    display: flex;
    flex-wrap: wrap;
    border-radius: var(--radius);
    background: var(--sunken);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 0 calc(100% / var(--columns) - 0.1px);
    min-height: var(--touch);
    padding: 3px;
  }
  span {
    display: grid;
    place-items: center;
    padding: 0 var(--space-1);
    border-radius: calc(var(--radius) - 3px);
    font-size: var(--text-s);
    font-weight: 550;
    line-height: 1.15;
    text-align: center;
  }
  .chosen span {
    background: var(--accent);
    color: var(--on-accent);
  }
  input:focus-visible + span {
    outline: 2px solid var(--accent);
    outline-offset: 2px;
  }
</style>
