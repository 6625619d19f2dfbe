<!-- @component What an import took a file's old encoding to be, and the way to choose another. -->
<script lang="ts">
  import type { LibraryImportEncoding } from '../core/generated';
  import { locale, t } from '../core/i18n';

  const { assumed, onchoose }: { assumed: LibraryImportEncoding[]; onchoose: (encoding: string) => void } =
    $props();

  /** Each with languages that a player would know it by. */
  const ENCODINGS: Record<string, string[]> = {
    'windows-874': ['th'],
    'windows-1252': ['en', 'es', 'de', 'fr'],
    'windows-1250': ['hr', 'cs', 'pl', 'hu'],
    'ISO-8859-2': ['hr', 'cs', 'pl', 'hu'],
    'windows-1251': ['ru', 'uk', 'bg'],
    'KOI8-R': ['ru'],
    'windows-1253': ['el'],
    'windows-1254': ['tr'],
    'windows-1255': ['he'],
    'windows-1256': ['ar', 'fa'],
    'windows-1257': ['lt', 'lv', 'et'],
    'windows-1258': ['vi'],
    GBK: ['zh'],
    Shift_JIS: ['ja'],
    'EUC-KR': ['ko'],
    'UTF-8': [],
  };
  const names = new Intl.DisplayNames(locale(), { type: 'language' });

  function label(encoding: string): string {
    const languages = ENCODINGS[encoding]?.map((code) => names.of(code)).join(', ');
    return languages ? `${languages} (${encoding})` : encoding;
  }
</script>

<div>
  {#each assumed as { name, sample } (name)}
    <p>{t('library.import.assumed', { encoding: name, sample })}</p>
  {/each}
  <select
    class="field"
    aria-label={t('library.import.otherEncoding')}
    onchange={(event) => onchoose(event.currentTarget.value)}
  >
    <option value="" disabled selected>{t('library.import.otherEncoding')}</option>
    {#each Object.keys(ENCODINGS) as encoding (encoding)}<option value={encoding}>
        {label(encoding)}
      </option>{/each}
  </select>
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-2);
    overflow-wrap: anywhere;
  }
</style>
