import { t } from '../core/i18n';
import { attempt, toast } from '../core/notices.svelte';
import { copyText } from '../core/platform';

export async function copy(text: string): Promise<void> {
  await attempt(copyText(text).then(() => toast(t('app.copied'))));
}
