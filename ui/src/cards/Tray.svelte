<!-- @component A seat's captured pieces, from which a re-entry starts. -->
<script lang="ts">
  import Inbox from '@lucide/svelte/icons/inbox';
  import Piece from '../board/Piece.svelte';
  import type { CardsChoice, CardsSeat, CardsView, Role } from '../core/generated';
  import { t } from '../core/i18n';
  import ListRow from '../kit/ListRow.svelte';
  import Sheet from '../kit/Sheet.svelte';
  import { teamOf } from './seats';
  import { kindName, moveText } from './words';

  interface Props {
    view: CardsView;
    seat: CardsSeat;
    choices: CardsChoice[];
    /** Whether to draw the eye, because the picked card can bring a piece back. */
    lit: boolean;
    onpick: (move: string) => void;
  }

  const { view, seat, choices, lit, onpick }: Props = $props();
  let open = $state(false);

  const roles = $derived(view.captured.filter((piece) => piece.seat === seat).map(({ role }) => role));
  const tokens = $derived(view.position.tokens[teamOf(seat)]);
  const entries = $derived(choices.filter(({ move }) => move.includes('@')));

  function obstacle(role: Role): string {
    if (tokens === 0) return t('cards.tray.noToken');
    if (choices.length === 0) return t('cards.tray.notNow');
    if (view.seat === seat && !view.paid.includes(role)) return t('cards.noCard', { piece: kindName(role) });
    return t('cards.tray.barred');
  }

  function pick(move: string): void {
    open = false;
    onpick(move);
  }
</script>

<button
  type="button"
  class={{ lit, ready: entries.length > 0 }}
  disabled={roles.length === 0}
  onclick={() => (open = true)}
>
  <span class="pieces">
    {#each roles as role (role)}
      <span><Piece piece={{ role, colour: seat }} /></span>
    {:else}
      <Inbox size={22} />
    {/each}
  </span>
  <span class="one-line">{t('cards.tray.button')}</span>
</button>

{#if open}
  <Sheet title={t('cards.tray.title')} onclose={() => (open = false)}>
    <p class="muted">{t('cards.tray.text', { count: tokens })}</p>
    <div>
      {#each roles as role (role)}
        {const entry = $derived(entries.find((choice) => choice.role === role))}
        <ListRow
          title={entry ? moveText(entry.move, role) : t(`cards.role.${role}`)}
          detail={entry ? t('cards.tray.cost', { piece: kindName(role) }) : obstacle(role)}
          onclick={entry && (() => pick(entry.move))}
        >
          {#snippet leading()}
            <span class={['large', { barred: !entry }]}><Piece piece={{ role, colour: seat }} /></span>
          {/snippet}
        </ListRow>
      {/each}
    </div>
  </Sheet>
{/if}

<style>
  button {
    display: grid;
    flex: 1.3 1 0;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    min-width: 0;
    border-radius: var(--radius);
    font-size: min(var(--text-xs), 16px);
    line-height: 1.2;
  }
  :global([data-text='large']) button {
    flex-basis: auto;
  }
  button:disabled {
    opacity: 0.35;
  }
  .ready {
    background: var(--surface);
    box-shadow: inset 0 0 0 1px var(--line-strong);
  }
  .lit {
    background: var(--accent-soft);
    box-shadow: inset 0 0 0 2px var(--accent);
  }
  .pieces {
    display: flex;
    justify-content: center;
    height: 24px;
  }
  .pieces span {
    width: 24px;
    margin: 0 -4px;
  }
  .large {
    width: 40px;
  }
  .barred {
    opacity: 0.4;
  }
</style>
