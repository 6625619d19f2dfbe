// A picture on its way out: to the share sheet where there is one, and otherwise to a file.
import { t } from './i18n';
import { onPhone, sendPicture, shareInBrowser } from './native';
import { toast } from './notices.svelte';
import { fromBase64 } from './platform';
import { saveFile } from './saving';

export async function sharePicture(name: string, base64: string): Promise<void> {
  if (onPhone) return sendPicture(base64);
  const files = [new File([fromBase64(base64)], name, { type: 'image/png' })];
  if (navigator.canShare?.({ files })) await shareInBrowser({ files });
  else if ((await saveFile(name, { type: 'picture', base64 })).saved) toast(t('library.saved'));
}
