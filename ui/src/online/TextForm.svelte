<!-- @component One field and the button that sends it. A refusal shows under the field, and keeps the text. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { messageOf } from '../core/transport';
  import Button from '../kit/Button.svelte';

  interface Props {
    label: string;
    action: string;
    value?: string;
    hint?: string;
    placeholder?: string;
    kind: 'name' | 'address' | 'code';
    /** The keyboard comes up without a tap, where the system allows it. */
    isFocused?: boolean;
    onsubmit: (text: string) => Promise<unknown>;
    /** More buttons, beside the one that sends. */
    children?: Snippet;
  }

  let {
    label,
    action,
    value = $bindable(''),
    hint,
    placeholder,
    kind,
    isFocused = false,
    onsubmit,
    children,
  }: Props = $props();

  const CAPITALS = { name: 'words', address: 'off', code: 'characters' } as const;
  /** Room for a pasted link, and well within the server's limit on a message. */
  const LONGEST_TEXT = 400;
  const id = $props.id();
  let failure = $state<string>();
  let busy = $state(false);

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (busy) return;
    [busy, failure] = [true, undefined];
    await onsubmit(value.trim()).catch((error: unknown) => (failure = messageOf(error)));
    busy = false;
  }
</script>

<form class="stack" onsubmit={submit}>
  <div class="entry">
    <label for={id}>{label}</label>
    <input
      {id}
      class="field"
      bind:value
      {placeholder}
      maxlength={LONGEST_TEXT}
      inputmode={kind === 'address' ? 'url' : 'text'}
      autocapitalize={CAPITALS[kind]}
      autocomplete="off"
      spellcheck="false"
      enterkeyhint="go"
      aria-invalid={Boolean(failure)}
      aria-describedby="{id}-note"
      oninput={() => (failure = undefined)}
      {@attach (input) => void (isFocused && input.focus())}
    />
    <p id="{id}-note" class={failure ? 'error' : 'muted'} aria-live="polite">{failure ?? hint}</p>
  </div>
  <div class="row">
    {@render children?.()}
    <Button type="submit" variant="primary" disabled={!value.trim()} aria-busy={busy}>{action}</Button>
  </div>
</form>

<style>
  .entry {
    display: grid;
    gap: var(--space-1);
  }
  label {
    font-weight: 600;
  }
  p {
    overflow-wrap: anywhere;
  }
</style>
