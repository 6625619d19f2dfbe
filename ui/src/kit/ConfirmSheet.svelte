<script lang="ts">
  import { t } from '../core/i18n';
  import Button from './Button.svelte';
  import Sheet from './Sheet.svelte';

  interface Props {
    title: string;
    text: string;
    /** The verb on the button that goes ahead. */
    action: string;
    danger?: boolean;
    onconfirm: () => void;
    /** Called after either answer. */
    onclose: () => void;
  }

  const { title, text, action, danger = false, onconfirm, onclose }: Props = $props();

  function confirm(): void {
    onconfirm();
    onclose();
  }
</script>

<Sheet {title} {onclose}>
  <p>{text}</p>
  <div class="row">
    <Button onclick={() => onclose()}>{t('app.cancel')}</Button>
    <Button variant={danger ? 'danger' : 'primary'} onclick={confirm}>{action}</Button>
  </div>
</Sheet>
