import { t } from '../core/i18n';
import { copyText } from '../core/platform';
import { attempt, toast } from '../kit/notices.svelte';

export async function copy(text: string): Promise<void> {
  await attempt(copyText(text).then(() => toast(t('app.copied'))));
}
