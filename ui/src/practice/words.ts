import type { ExerciseStatus } from '../core/generated';
import { t } from '../core/i18n';

export function exerciseTitle({ theme, number, total }: ExerciseStatus): string {
  return t('practice.exercise', { theme: t(`practice.theme.${theme}`), number, total });
}

export function exerciseGoal({ goal }: Pick<ExerciseStatus, 'goal'>): string {
  return t(`practice.goal.${goal}`);
}
