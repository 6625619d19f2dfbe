<!-- @component Who sits where at a new table. -->
<script lang="ts">
  import BookOpen from '@lucide/svelte/icons/book-open';
  import GraduationCap from '@lucide/svelte/icons/graduation-cap';
  import { onMount } from 'svelte';
  import Piece from '../board/Piece.svelte';
  import type { CardsOptions, CardsTableView } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt } from '../core/notices.svelte';
  import { router } from '../core/router.svelte';
  import { call } from '../core/transport';
  import { CARDS_LEVELS } from '../game/levels';
  import NameField from '../game/NameField.svelte';
  import Button from '../kit/Button.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import Screen from '../kit/Screen.svelte';
  import Toggle from '../kit/Toggle.svelte';
  import { SEATS, TEAMS } from './seats';
  import { seatName } from './words';

  let options = $state<CardsOptions>();
  let names = $state<CardsTableView['names']>([null, null, null, null]);
  let starting = $state(false);

  const hasPerson = $derived(options?.players.includes(null) ?? true);

  onMount(async () => {
    options = await attempt(call('cards.options', {}));
    names = options?.names ?? names;
  });

  async function start(create: () => Promise<number>): Promise<void> {
    if (starting) return;
    starting = true;
    const id = await attempt(create());
    if (id) router.go(`/cards/${id}`, { replace: true });
    else starting = false;
  }

  function play(): void {
    const chosen = options;
    if (chosen) void start(() => call('cards.new', { ...chosen, names }));
  }
</script>

<Screen title={t('kind.cards')}>
  {#snippet tools()}
    <IconButton icon={BookOpen} label={t('app.rules')} onclick={() => router.go('/cards/rules')} />
  {/snippet}
  {#if options}
    <div class="stack">
      <div class="card">
        <ListRow
          icon={GraduationCap}
          title={t('cards.guided.start')}
          detail={t('cards.guided.detail')}
          onclick={() => start(() => call('cards.newGuided', {}))}
        />
      </div>
      {#each TEAMS as { team, seats } (team)}
        <section class="card">
          <h2 class="muted">{t(`cards.team.${team}`)}</h2>
          {#each seats as seat (seat)}
            <label>
              <span class="king"><Piece piece={{ role: 'king', colour: seat }} /></span>
              <span class="name">{seatName(seat)}</span>
              <select
                class="field"
                aria-label={seatName(seat)}
                bind:value={options.players[SEATS.indexOf(seat)]}
              >
                <option value={null}>{t('cards.person')}</option>
                {#each CARDS_LEVELS as level (level)}<option value={level}>
                    {t(`cards.level.${level}`)}
                  </option>{/each}
              </select>
            </label>
            {#if options.players[SEATS.indexOf(seat)] === null}
              <div class="person">
                <NameField seat={seatName(seat)} bind:name={names[SEATS.indexOf(seat)]} />
              </div>
            {/if}
          {/each}
        </section>
      {/each}
      <Toggle label={t('cards.partnersShow')} bind:checked={options.partnersShow} />
      <Toggle label={t('cards.quick')} bind:checked={options.quick} />
    </div>
  {/if}
  {#snippet footer()}
    {#if !hasPerson}<p class="error" role="alert">{t('cards.needsPerson')}</p>{/if}
    <Button variant="primary" disabled={!options || !hasPerson || starting} onclick={play}>
      {t('cards.deal')}
    </Button>
  {/snippet}
</Screen>

<style>
  section {
    display: grid;
    gap: 6px;
    padding: var(--space-2) var(--space-3) var(--space-3);
  }
  label {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }
  .king {
    width: 34px;
  }
  .person {
    margin-inline-start: calc(34px + var(--space-2));
  }
  :global([data-text='large']) .person {
    margin: 0;
  }
  .name {
    flex: 1;
    font-weight: 600;
  }
  select {
    width: auto;
    max-width: 100%;
    padding: 0 var(--space-2);
    font-size: var(--text-s);
  }
</style>
