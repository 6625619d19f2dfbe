<!-- @component The player's own comment on the move that is on the board. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { t } from '../core/i18n';
  import Button from '../kit/Button.svelte';
  import { OneAtATime } from '../kit/once.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import type { Explorer } from './explorer.svelte';
  import { drafts, saveComment } from './notes';

  const { explorer, onclose }: { explorer: Explorer; onclose: () => void } = $props();

  const node = untrack(() => explorer.current);
  const saving = new OneAtATime();
  let text = $state(drafts.get(node) ?? node.ownComment ?? '');

  async function save(): Promise<void> {
    if (await saving.run(() => saveComment(explorer, node, text).then(() => true))) onclose();
  }
</script>

<Sheet title={t('review.comment')} {onclose}>
  <textarea
    class="field"
    rows="4"
    aria-label={t('review.comment')}
    bind:value={text}
    oninput={() => drafts.set(node, text)}></textarea>
  <Button variant="primary" onclick={save}>{t('review.save')}</Button>
</Sheet>
