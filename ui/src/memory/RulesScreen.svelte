<!-- @component The rules. Every figure comes from the core, so the page cannot differ from the game. -->
<script lang="ts">
  import Diagram from '../board/Diagram.svelte';
  import { piecesFromFen } from '../board/placement';
  import type { Mark } from '../board/types';
  import type { MemoryRules } from '../core/generated';
  import { t, type MessageKey } from '../core/i18n';
  import { call } from '../core/transport';
  import FailedScreen from '../kit/FailedScreen.svelte';
  import Screen from '../kit/Screen.svelte';
  import { percentText, settingText, timeText } from './words';

  const ORIGINAL = '6k1/5p2/5n2/8/8/8/6P1/3R2K1';
  const ANSWER = '6k1/5p2/4n3/8/8/8/6P1/3R2K1';
  const CORRECT = ['g8', 'f7', 'g2', 'd1', 'g1'].map((square): Mark => ({ square, kind: 'correct' }));

  function bandRange({ bands }: MemoryRules, index: number): string {
    const [least = 0, above] = [bands[index]?.[1], bands[index - 1]?.[1]];
    if (above === undefined) return percentText(least);
    return least > 0
      ? t('memory.rules.from', { accuracy: percentText(least) })
      : t('memory.rules.below', { accuracy: percentText(above) });
  }
</script>

{#snippet items(keys: MessageKey[], values: Record<string, string | number> = {})}
  {#each keys as key (key)}<li>{t(key, values)}</li>{/each}
{/snippet}

{#await call('memory.rules', {}) then rules}
  <Screen title={t('memory.rules.title')}>
    <div class="prose">
      <h2>{t('memory.rules.round')}</h2>
      <ol>{@render items(['memory.rules.view', 'memory.rules.rebuild', 'memory.rules.result'])}</ol>
      <Diagram
        caption={t('memory.rules.original')}
        pieces={piecesFromFen(ORIGINAL)}
        marks={[...CORRECT, { square: 'f6', kind: 'missed' }]}
      />
      <Diagram
        caption={t('memory.rules.answer')}
        pieces={piecesFromFen(ANSWER)}
        marks={[...CORRECT, { square: 'e6', kind: 'wrong' }]}
      />

      <h2>{t('memory.rules.levels')}</h2>
      <table>
        <thead>
          <tr>
            <th>{t('memory.level')}</th><th>{t('memory.slider.pieces')}</th><th>{t('memory.viewTime')}</th>
          </tr>
        </thead>
        <tbody>
          {#each rules.levels as [level, { pieces, seconds }] (level)}
            <tr>
              <th scope="row">
                {t(`memory.level.${level}`)}
                <p class="muted">{t(`memory.rules.teaches.${level}`)}</p>
              </th>
              <td>{pieces}</td>
              <td class="figure">{timeText(seconds * 1000, 0)}</td>
            </tr>
          {/each}
        </tbody>
      </table>
      <p>
        {t('memory.rules.sliders', {
          leastPieces: rules.pieces.start,
          mostPieces: rules.pieces.end,
          leastSeconds: rules.seconds.start,
          mostSeconds: rules.seconds.end,
        })}
      </p>

      <h2>{t('memory.rules.score')}</h2>
      <ul>
        {@render items(
          ['memory.rules.correct', 'memory.rules.extra', 'memory.rules.wrong', 'memory.rules.accuracy'],
          {
            penalty: rules.extraPenalty,
          },
        )}
      </ul>
      <table>
        <thead><tr><th>{t('memory.accuracy')}</th><th>{t('memory.rules.message')}</th></tr></thead>
        <tbody>
          {#each rules.bands as [band], index (band)}
            <tr><td class="figure">{bandRange(rules, index)}</td><td>{t(`memory.band.${band}`)}</td></tr>
          {/each}
        </tbody>
      </table>

      <h2>{t('memory.rules.ranking')}</h2>
      <ul>
        {@render items(
          ['memory.rules.count', 'memory.rules.order', 'memory.rules.unranked', 'memory.rules.daily'],
          {
            daily: settingText(rules.daily),
          },
        )}
      </ul>

      <h2>{t('memory.training')}</h2>
      <ul>{@render items(['memory.rules.real', 'memory.rules.climb', 'memory.rules.secondTry'])}</ul>

      <h2>{t('memory.rules.positions')}</h2>
      <ul>
        {@render items([
          'memory.rules.kings',
          'memory.rules.pawns',
          'memory.rules.set',
          'memory.rules.split',
          'memory.rules.makruk',
        ])}
      </ul>

      <h2>{t('app.houseRules')}</h2>
      <ul>
        {@render items([
          'memory.rules.rounding',
          'memory.rules.tie',
          'memory.rules.background',
          'memory.rules.restart',
          'memory.rules.replaced',
          'memory.rules.day',
          'memory.rules.flipped',
        ])}
      </ul>

      <h2>{t('memory.rules.keyboard')}</h2>
      <p>{t('memory.rules.keys')}</p>
    </div>
  </Screen>
{:catch error}
  <FailedScreen {error} />
{/await}

<style>
  th p {
    font-weight: 400;
    line-height: 1.3;
  }
  .figure {
    white-space: nowrap;
  }
</style>
