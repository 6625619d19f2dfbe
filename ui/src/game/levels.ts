import type { CardsLevel } from '../core/generated';

/** Card chess's levels, weakest first. A stored game numbers them from 1. */
export const CARDS_LEVELS: CardsLevel[] = ['beginner', 'casual', 'strong', 'expert'];
