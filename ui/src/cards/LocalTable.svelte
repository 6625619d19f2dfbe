<!-- @component The table on this device: the cover, undo, talk with a computer partner, and the guided game. -->
<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import Lightbulb from '@lucide/svelte/icons/lightbulb';
  import MessageCircle from '@lucide/svelte/icons/message-circle';
  import Undo from '@lucide/svelte/icons/undo-2';
  import type { CardsAction, CardsAdvice, CardsSeat, CardsTableView } from '../core/generated';
  import { t } from '../core/i18n';
  import { attempt, toast } from '../core/notices.svelte';
  import { router } from '../core/router.svelte';
  import { call, CoreError } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import IconButton from '../kit/IconButton.svelte';
  import ListRow from '../kit/ListRow.svelte';
  import CardsTable from './CardsTable.svelte';
  import Cover from './Cover.svelte';
  import Goal from './Goal.svelte';
  import { givenNames, localNames, onlyPerson, peopleAt } from './players';
  import { PARTNERS } from './seats';
  import TableMenu from './TableMenu.svelte';
  import { adviceNote, playableTip, remarkText, seatName, type Note } from './words';

  const { table, onchange }: { table: CardsTableView; onchange: (table: CardsTableView) => void } = $props();

  let advised = $state.raw<{ situation: string; advice: CardsAdvice }>();
  let knowsGoal = $state(false);

  const { view, facing, lesson, covered } = $derived(table);
  const suggestions = $derived(covered ? null : table.suggestions);
  const people = $derived(peopleAt(table.players));
  const seen = $derived({ id: table.id, revision: table.revision });
  const partner = $derived(PARTNERS[facing]);
  /** Only a hand on show says who has the device, and so whose partner would be listening. */
  const canTalk = $derived(view.seat === facing && !people.includes(partner) && !lesson);
  const ownTurn = $derived(view.choices.length > 0);
  /** All that advice depends on. The revision is not, as asking the partner to listen changes it too. */
  const situation = $derived(JSON.stringify([view.turnsPlayed, view.position, view.common]));
  const advice = $derived(ownTurn && advised?.situation === situation ? advised.advice : undefined);
  const given = $derived(givenNames(table));
  const note = $derived.by((): Note | undefined => {
    if (view.outcome) return undefined;
    if (lesson && ownTurn) return { text: t(`cards.lesson.${lesson}`), tone: 'accent' };
    if (advice) return adviceNote(partner, advice, view);
    if (suggestions) {
      const seat = seatName(partner);
      return { title: t('cards.suggest.title', { seat }), text: t('cards.suggest.text'), tone: 'accent' };
    }
    return undefined;
  });

  /** The second of two taps is dropped without a word. */
  async function send(command: Promise<CardsTableView>): Promise<CardsTableView | undefined> {
    const next = await attempt(
      command.catch((error: unknown) => {
        if (error instanceof CoreError && error.code === 'stale') return undefined;
        throw error;
      }),
    );
    if (next) onchange(next);
    return next;
  }

  async function act(action: CardsAction, seat: CardsSeat = facing): Promise<void> {
    const next = await send(call('cards.act', { ...seen, seat, action }));
    if (action.type !== 'offer-draw' || !next || next.view.outcome) return;
    toast(t(next.view.drawOffer ? 'cards.draw.sent' : 'cards.draw.declined'));
  }

  async function askAdvice(): Promise<void> {
    const asked = situation;
    const answer = await attempt(call('cards.advice', seen));
    if (answer) advised = { situation: asked, advice: answer };
  }

  async function askToWait(wait: boolean): Promise<void> {
    const next = await send(call('cards.askToWait', { ...seen, seat: partner, wait }));
    if (wait && next && !next.suggestions) toast(t('cards.suggest.later', { seat: seatName(partner) }));
  }

  async function playAgain(): Promise<void> {
    const id = await attempt(call('cards.rematch', { id: table.id }));
    if (id) router.go(`/cards/${id}`, { replace: true });
  }
</script>

{#snippet cover()}
  <Cover
    seat={facing}
    name={given[facing]}
    listener={table.suggestions ? partner : undefined}
    onreveal={() => send(call('cards.reveal', seen))}
  />
{/snippet}

<CardsTable
  {view}
  {facing}
  {note}
  aside={table.remark?.seat === partner ? remarkText(table.remark) : undefined}
  title={lesson ? t('cards.guided') : undefined}
  names={localNames(table)}
  moverName={given[view.position.turn]}
  own={onlyPerson(table.players)}
  nudge={lesson ? t(`cards.nudge.${lesson}`) : undefined}
  hint={lesson ? view.choices[0]?.move : advice && playableTip(advice, view)?.move}
  cover={covered ? cover : undefined}
  onaction={act}
  suggestion={suggestions
    ? { choices: suggestions, onsuggest: (move) => send(call('cards.suggest', { ...seen, move })) }
    : undefined}
>
  {#snippet tools()}
    <TableMenu {view} seat={facing} {people} names={given} onaction={act}>
      <ListRow icon={History} title={t('cards.replay')} href="#/cards/{table.id}/replay" />
    </TableMenu>
  {/snippet}
  {#snippet actions()}
    {#if table.canUndo !== null && !suggestions}
      <IconButton
        icon={Undo}
        label={t('cards.undo')}
        captioned
        data-repeats
        disabled={!table.canUndo}
        onclick={() => send(call('cards.undo', seen))}
      />
    {/if}
    {#if view.outcome}
      <IconButton
        icon={History}
        label={t('cards.replay')}
        captioned
        onclick={() => router.go(`/cards/${table.id}/replay`)}
      />
      <span class="wide-action">
        <Button variant="primary" onclick={playAgain}>
          {t(lesson ? 'cards.playForReal' : 'cards.playAgain')}
        </Button>
      </span>
    {:else if suggestions}
      <span class="wide-action">
        <Button onclick={() => askToWait(false)}>
          {t('cards.suggest.skip', { seat: seatName(partner) })}
        </Button>
      </span>
    {:else if canTalk}
      {const waiting = $derived(table.waiting.includes(partner))}
      <IconButton
        icon={Lightbulb}
        label={t('cards.advice')}
        captioned
        disabled={!ownTurn}
        onclick={askAdvice}
      />
      <IconButton
        icon={MessageCircle}
        label={t('cards.suggest')}
        captioned
        aria-pressed={waiting}
        onclick={() => askToWait(!waiting)}
      />
    {/if}
  {/snippet}
</CardsTable>

{#if lesson && view.turnsPlayed === 0 && !view.outcome && !knowsGoal}<Goal
    onclose={() => (knowsGoal = true)}
  />{/if}
