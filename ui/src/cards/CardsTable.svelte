<!-- @component
The whole card chess screen for one seat's view. It knows nothing of where the game runs: it draws the view,
helps the player to a move and a card, and reports what they chose.
-->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte';
  import Board from '../board/Board.svelte';
  import type { Square } from '../board/types';
  import { endingFor } from '../core/feedback';
  import type { CardsAction, CardsChoice, CardsSeat, CardsView } from '../core/generated';
  import { t } from '../core/i18n';
  import { hideFromSwitcher } from '../core/native';
  import { settings } from '../core/settings.svelte';
  import { call, messageOf } from '../core/transport';
  import { MEDALS } from '../game/medals';
  import BoardScreen from '../kit/BoardScreen.svelte';
  import Button from '../kit/Button.svelte';
  import ConfirmBar from '../kit/ConfirmBar.svelte';
  import Medal from '../kit/Medal.svelte';
  import { commentate } from './commentary.svelte';
  import { Draft } from './draft.svelte';
  import Hand from './Hand.svelte';
  import Message from './Message.svelte';
  import * as picture from './picture';
  import Piles from './Piles.svelte';
  import { prompt } from './prompt';
  import RecentTurns from './RecentTurns.svelte';
  import { EDGES, PARTNERS, piecesOf, teamOf } from './seats';
  import SpentCards from './SpentCards.svelte';
  import Teams from './Teams.svelte';
  import Tray from './Tray.svelte';
  import { draftNote, kindName, resultNote, seatName, type Note } from './words';

  interface Props {
    view: CardsView;
    title?: string;
    /** Who sits where. A seat without a name goes by its colour. */
    names?: Partial<Record<CardsSeat, string>>;
    /** What the prompt calls the player to move, in place of their colour. */
    moverName?: string;
    /** The seat of this device's player, if there is just one. */
    own?: CardsSeat;
    /** The seat whose edge of the board is nearest. */
    facing?: CardsSeat;
    /** A move, or an answer to a draw offer. A move stays a preview until this settles. */
    onaction?: (action: CardsAction) => Promise<unknown>;
    /** Has the player choose among these moves of their partner's, in place of their own. */
    suggestion?: { choices: CardsChoice[]; onsuggest: (move: string) => Promise<unknown> };
    /** Said in place of the usual prompt. */
    note?: Note;
    /** Said under the usual prompt's title, until the player takes up a card or a piece. */
    aside?: string;
    /** Said of a touch that leads nowhere, where a lesson allows only one move. */
    nudge?: string;
    /** A move to point out on the board. */
    hint?: string;
    handLabel?: string;
    /** Takes the place of the cards and the message. */
    cover?: Snippet;
    /** Buttons for the title bar, and captioned icon buttons for the bottom bar. */
    tools?: Snippet;
    actions?: Snippet;
    onback?: () => void;
  }

  const {
    view,
    title = t('kind.cards'),
    names = {},
    moverName,
    own,
    facing = view.seat ?? 'yellow',
    onaction,
    suggestion,
    note,
    aside,
    nudge,
    hint: pointedOut,
    handLabel = t('cards.hand'),
    cover,
    tools: ownTools,
    actions: ownActions,
    onback,
  }: Props = $props();

  /** The heights under the board from which larger cards fit, and then the last turns too. */
  const [ROOMY, TALL] = [154, 228];

  let sending = $state(false);
  /** Measured, as the window's size says nothing of what its safe areas take. */
  let room = $state(0);

  // A draft outlives views that offer the same moves, so that a draw offer does not knock a piece over.
  const offered = $derived(JSON.stringify(suggestion?.choices ?? (onaction ? view.choices : [])));
  const draft = $derived(new Draft(JSON.parse(offered) as CardsChoice[]));

  /** On the player's turn, only a move that they can make. */
  const hint = $derived(
    draft.choices.length === 0 || draft.choices.some(({ move }) => move === pointedOut)
      ? pointedOut
      : undefined,
  );
  const endedHere = !untrack(() => view.outcome);
  const bottom = $derived(EDGES[facing]);
  const pieces = $derived(picture.piecesAfter(view, draft.choice));
  const marks = $derived([
    ...picture.turnMarks(view),
    ...picture.checkMarks(view, draft.choice ? [] : pieces),
    ...picture.marksOn(draft.choice?.move ?? 'pass', 'preview'),
    ...picture.litMarks(draft.lit),
    ...(hint?.includes('@') && !draft.choice ? picture.marksOn(hint, 'hint') : []),
  ]);
  const arrows = $derived([
    ...(draft.selected || draft.choice || hint ? [] : picture.turnArrows(view)),
    ...(hint && !draft.choice ? picture.arrowsOn(hint) : []),
    ...(view.outcome ? view.missedDefences.flatMap(({ move }) => picture.arrowsOn(move)) : []),
  ]);
  const drawOffer = $derived(
    onaction && view.seat && view.drawOffer && teamOf(view.drawOffer) !== teamOf(view.seat) && view.drawOffer,
  );
  const takesPartner = $derived(draft.choice?.captures?.seat === PARTNERS[view.position.turn]);
  const message = $derived.by((): Note => {
    if (draft.refusal) return { text: draft.refusal, tone: 'warning' };
    if (draft.choice) return draftNote(view, draft.choice, draft.slot);
    if (drawOffer) return { title: t('cards.draw.offered', { seat: seatName(drawOffer) }), tone: 'accent' };
    return note ?? resultNote(view, own) ?? prompt(view, draft, aside, moverName);
  });

  commentate(
    () => view,
    () => (cover ? undefined : message),
    () => own,
  );

  function onmove(from: Square, to: Square): void {
    draft.propose(from + to);
    if (!settings.current.confirmCards && !takesPartner) void confirm();
  }

  /** Takes back a preview, and says why if the touch is on a square or piece that is of no use. */
  function onpress(square: Square): void {
    if (sending || draft.choices.length === 0) return;
    const [current, from, previewed] = [draft, draft.selected, draft.choice];
    current.choice = current.refusal = undefined;
    if (previewed || current.targets[square] || (from && current.targets[from]?.includes(square))) return;
    if (nudge) return void (current.refusal = nudge);
    const piece = piecesOf(view.position).find((it) => it.square === square);
    if (piece?.colour === view.position.turn) {
      const values = { piece: kindName(piece.role) };
      if (!suggestion && !view.paid.includes(piece.role)) current.refusal = t('cards.noCard', values);
      else current.refusal = t('cards.noMove', values);
    } else if (piece && !from) {
      current.refusal = t('cards.notYours', { seat: seatName(view.position.turn) });
    } else if (from) {
      call('cards.explain', { position: view.position, move: from + square }).catch((error: unknown) => {
        if (!current.selected && !current.choice) current.refusal = messageOf(error);
      });
    }
  }

  function pickCard(slot: number): void {
    const role = draft.choice?.role;
    if (!draft.pickCard(slot) && role) draft.refusal = t('cards.wrongCard', { piece: kindName(role) });
    else if (nudge && draft.slot !== undefined && !draft.payers && draft.lit.length === 0)
      draft.refusal = nudge;
  }

  async function confirm(): Promise<void> {
    const { choice, slot = 0 } = draft;
    if (!choice || sending) return;
    const sent = draft;
    sending = true;
    try {
      await (suggestion?.onsuggest(choice.move) ?? onaction?.({ type: 'play', move: choice.move, slot }));
    } finally {
      sending = false;
      sent.clear();
    }
  }
</script>

<div class={['table', { roomy: room >= ROOMY, tall: room >= TALL }]} {@attach hideFromSwitcher}>
  <BoardScreen {title} {onback} aboveHeight={62} belowHeight={118}>
    {#snippet tools()}
      <Piles {view} />
      {@render ownTools?.()}
    {/snippet}
    {#snippet above()}<Teams {view} {names} />{/snippet}
    {#snippet board()}
      <Board
        {pieces}
        {bottom}
        {marks}
        {arrows}
        {onmove}
        {onpress}
        targets={sending ? {} : draft.targets}
        bind:selected={draft.selected}
      >
        <SpentCards turns={picture.markedTurns(view)} {bottom} />
      </Board>
    {/snippet}
    {#snippet below()}
      <div class="panel" bind:clientHeight={room}>
        {#if cover}
          {@render cover()}
        {:else}
          {#if room >= TALL}<RecentTurns turns={picture.markedTurns(view)} />{/if}
          <Message note={message}>
            {#snippet leading()}
              {#if view.outcome && onaction}
                {const ending = $derived(endingFor(view.outcome.winner, own && teamOf(own)))}
                <span class="medal">
                  <Medal {...MEDALS[ending]} size={40} burst={endedHere && ending === 'win'} />
                </span>
              {/if}
            {/snippet}
            {#if drawOffer && !draft.choice}
              <Button onclick={() => onaction?.({ type: 'decline-draw' })}>{t('cards.draw.decline')}</Button>
              <Button variant="primary" onclick={() => onaction?.({ type: 'accept-draw' })}>
                {t('cards.draw.accept')}
              </Button>
            {/if}
          </Message>
          <!-- The cards make way for a mate's explanation, which can be long. -->
          {#if !view.outcome}
            {const choosing = $derived(draft.choices.length > 0 && !suggestion)}
            <Hand
              {view}
              {handLabel}
              chosen={draft.slot}
              payers={choosing ? draft.payers : undefined}
              onpick={choosing && !sending ? pickCard : undefined}
            />
          {/if}
        {/if}
      </div>
    {/snippet}
    {#snippet actions()}
      {#if draft.choice}
        <ConfirmBar
          label={t(suggestion ? 'cards.suggest' : takesPartner ? 'cards.confirmPartner' : 'cards.confirm')}
          danger={takesPartner}
          onconfirm={confirm}
          oncancel={() => sending || draft.clear()}
        />
      {:else}
        {#if onaction && !view.outcome}
          <Tray
            {view}
            seat={suggestion ? view.position.turn : facing}
            choices={draft.choices}
            lit={Boolean(hint?.includes('@')) || draft.lit.some(({ move }) => move.includes('@'))}
            onpick={(move) => draft.propose(move)}
          />
        {/if}
        {@render ownActions?.()}
      {/if}
    {/snippet}
  </BoardScreen>
</div>

<style>
  .table {
    --gap: 3px;
    --seat-height: 20px;
    --card-height: 50px;
    --message-text: 0.8125rem;
    height: 100%;
  }
  .roomy {
    --gap: 6px;
    --seat-height: 26px;
    --card-height: 64px;
    --message-text: var(--text-s);
  }
  .tall {
    --seat-height: 30px;
  }
  .panel {
    display: flex;
    flex: 1 1 0;
    flex-direction: column;
    min-height: 0;
  }
  :global([data-text='large']) .panel {
    flex: 1 0 auto;
  }
  .medal {
    margin-inline-end: 6px;
  }
</style>
