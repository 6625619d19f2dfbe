<script lang="ts">
  import type { Settings } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { settings } from '../core/settings.svelte';
  import { chooseNotation, lastGame, notation, variants } from '../core/usual';
  import Thumbnail from '../game/Thumbnail.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Screen from '../kit/Screen.svelte';
  import Section from '../kit/Section.svelte';
  import Segmented from '../kit/Segmented.svelte';
  import Toggle from '../kit/Toggle.svelte';
  import LanguageChoice from './LanguageChoice.svelte';

  type Switch = { [Key in keyof Settings]-?: Settings[Key] extends boolean ? Key : never }[keyof Settings];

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
      <div class="link">
        <ListRow title={t('looks.title')} href="#/looks">
          {#snippet leading()}
            <Thumbnail
              size={44}
              game={{ kind: lastGame(), picture: '3k4/2pp4/8/8/8/8/4PP2/4K3', side: null }}
            />
          {/snippet}
        </ListRow>
      </div>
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
      {#each variants() as variant (variant)}
        {@render toggle(variant === 'chess' ? 'confirmChess' : 'confirmMakruk', t(`kind.${variant}`))}
      {/each}
      {@render toggle('confirmCards', t('kind.cards'))}
    </div>
  </Section>
  <Section title={t('kind.makruk')}>
    <div class="card stack">
      <Segmented
        label={t('settings.notation')}
        options={(['san', 'thai'] as const).map((value) => ({
          value,
          label: t(`settings.notation.${value}`),
        }))}
        value={notation()}
        onchange={(chosen) => attempt(chooseNotation(chosen))}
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
  .link {
    margin: 0 calc(-1 * var(--space-3));
  }
</style>
