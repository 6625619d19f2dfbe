<!-- @component What the two rules pages share: the aim, the start, each piece, and the way into the course. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Diagram from '../board/Diagram.svelte';
  import { piecesFromFen } from '../board/placement';
  import type { Role, Variant } from '../core/generated';
  import { t, type MessageKey } from '../core/i18n';
  import { call } from '../core/transport';
  import Button from '../kit/Button.svelte';
  import Screen from '../kit/Screen.svelte';
  import PieceMoves from './PieceMoves.svelte';

  const { variant, houseRules, children }: { variant: Variant; houseRules: MessageKey[]; children: Snippet } =
    $props();

  const ROLES: Role[] = ['king', 'queen', 'bishop', 'knight', 'rook', 'pawn'];
</script>

<Screen title={t(`rules.${variant}.title`)}>
  <div class="prose selectable">
    <p>{t(`rules.${variant}.aim`)}</p>
    {#await call('games.checkPosition', { variant }) then { fen }}
      <Diagram look={variant} pieces={piecesFromFen(fen)} caption={t(`rules.${variant}.start`)} />
    {/await}
    <Button href="#/course/{variant}">{t('rules.course')}</Button>
    <h2>{t('rules.pieces')}</h2>
    {#each ROLES as role (role)}<PieceMoves {variant} {role} />{/each}
    {@render children()}
    <h2>{t('app.houseRules')}</h2>
    <ul>
      {#each houseRules as key (key)}<li>{t(key)}</li>{/each}
    </ul>
  </div>
</Screen>
