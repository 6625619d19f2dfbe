<script lang="ts">
  interface Props {
    label: string;
    detail?: string;
    checked: boolean;
    onchange?: (checked: boolean) => void;
  }

  let { label, detail, checked = $bindable(), onchange }: Props = $props();
</script>

<label>
  <span class="text">
    {label}
    {#if detail}<span class="muted">{detail}</span>{/if}
  </span>
  <input
    type="checkbox"
    role="switch"
    bind:checked
    onchange={(event) => onchange?.(event.currentTarget.checked)}
  />
</label>

<style>
  label {
    display: flex;
    align-items: center;
    gap: var(--space-4);
    min-height: var(--touch);
    cursor: pointer;
  }
  .text {
    display: grid;
    flex: 1;
    padding: var(--space-1) 0;
  }
  input {
    flex: none;
    width: 48px;
    height: 28px;
    margin: 0;
    border-radius: 14px;
    background: radial-gradient(circle, var(--surface) 10.5px, transparent 11.5px) 0 0 / 28px no-repeat;
    background-color: var(--line-strong);
    cursor: inherit;
    appearance: none;
    transition: background var(--motion);
  }
  input:checked {
    background-color: var(--accent);
    background-position: 20px 0;
  }
</style>
