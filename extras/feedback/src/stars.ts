import { plural } from '@foyer-club/shared/rules';

export const STARS = [1, 2, 3, 4, 5];

export const nameStars = (stars: number): string => plural(stars, '{count} star', '{count} stars');
