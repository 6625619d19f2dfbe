<script lang="ts">
  import Piece from '../board/Piece.svelte';
  import type { Role, Settings } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { settings } from '../core/settings.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Screen from '../kit/Screen.svelte';
  import Section from '../kit/Section.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import Toggle from '../kit/Toggle.svelte';
  import LanguageChoice from './LanguageChoice.svelte';

  type Switch = { [Key in keyof Settings]-?: Settings[Key] extends boolean ? Key : never }[keyof Settings];

  const ROLES: Role[] = ['king', 'queen', 'bishop', 'knight', 'rook', 'pawn'];
  const change = (changes: Partial<Settings>): void => void attempt(settings.change(changes));
</script>

{#snippet toggle(key: Switch, label: string, detail?: string)}
  <Toggle {label} {detail} checked={settings.current[key]} onchange={(on) => change({ [key]: on })} />
{/snippet}

<Screen title={t('settings.title')}>
  <LanguageChoice />
  <Section title={t('settings.look')}>
    <div class="card stack">
      <Segmented
        label={t('settings.theme')}
        options={(['system', 'light', 'dark'] as const).map((value) => ({
          value,
          label: t(`settings.theme.${value}`),
        }))}
        value={settings.current.theme}
        onchange={(theme) => change({ theme })}
      />
      {@render toggle('coordinates', t('settings.coordinates'))}
    </div>
  </Section>
  <Section title={t('settings.playing')}>
    <div class="card">
      {@render toggle('sound', t('settings.sound'))}
      {@render toggle('haptics', t('settings.haptics'))}
      {@render toggle('premoves', t('settings.premoves'), t('settings.premoves.detail'))}
    </div>
  </Section>
  <Section title={t('settings.confirm')}>
    <div class="card">
      <p class="muted">{t('settings.confirm.detail')}</p>
      {@render toggle('confirmChess', t('kind.chess'))}
      {@render toggle('confirmMakruk', t('kind.makruk'))}
      {@render toggle('confirmCards', t('kind.cards'))}
    </div>
  </Section>
  <Section title={t('kind.makruk')}>
    <div class="card stack">
      <Segmented
        label={t('settings.pieces')}
        options={(['thai', 'chess-shaped'] as const).map((value) => ({
          value,
          label: t(`settings.pieces.${value}`),
        }))}
        value={settings.current.makrukPieces}
        onchange={(makrukPieces) => change({ makrukPieces })}
      />
      <div class="sample">
        {#each ROLES as role (role)}<Piece look="makruk" piece={{ role, colour: 'white' }} />{/each}
        <Piece look="makruk" piece={{ role: 'queen', colour: 'white', promoted: true }} />
      </div>
      <Segmented
        label={t('settings.notation')}
        options={(['san', 'thai'] as const).map((value) => ({
          value,
          label: t(`settings.notation.${value}`),
        }))}
        value={settings.current.notation}
        onchange={(notation) => change({ notation })}
      />
    </div>
  </Section>
  <nav class="card" aria-label={t('home.more')}>
    <ListRow title={t('data.title')} detail={t('data.title.detail')} href="#/data" />
    <ListRow title={t('app.licences')} href="#/licences" />
  </nav>
</Screen>

<style>
  .card {
    padding: var(--space-3) var(--space-4);
  }
  .sample {
    display: grid;
    grid-template-columns: repeat(7, minmax(0, 48px));
    justify-content: center;
    padding: var(--space-1);
    border-radius: var(--radius-s);
    background: var(--makruk-board);
  }
</style>
