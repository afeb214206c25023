import type { Feature } from '../feature';

export const conversion: Feature = () => ({});
