<script lang="ts">
  interface Props {
    label: string;
    /** The value in words, such as "10 seconds". */
    text: string;
    value: number;
    min: number;
    max: number;
    step?: number;
  }

  let { label, text, value = $bindable(), min, max, step = 1 }: Props = $props();
</script>

<label>
  <span class="heading"><span>{label}</span><span class="value figures">{text}</span></span>
  <input
    type="range"
    {min}
    {max}
    {step}
    bind:value
    aria-label={label}
    aria-valuetext={text}
    style:--filled="calc(12px + (100% - 24px) * {(value - min) / (max - min)})"
  />
</label>

<style>
  label {
    display: block;
  }
  .heading {
    display: flex;
    justify-content: space-between;
    gap: var(--space-3);
    font-weight: 600;
  }
  .value {
    color: var(--accent);
  }
  input {
    display: block;
    width: 100%;
    height: var(--touch);
    margin: 0;
    background: linear-gradient(to right, var(--accent) var(--filled), var(--line) 0) center / 100% 6px
      no-repeat;
    cursor: pointer;
    appearance: none;
  }
  input::-webkit-slider-thumb {
    width: 24px;
    height: 24px;
    border: 0;
    border-radius: 50%;
    background: var(--accent);
    appearance: none;
  }
  input::-moz-range-thumb {
    width: 24px;
    height: 24px;
    border: 0;
    border-radius: 50%;
    background: var(--accent);
  }
</style>
