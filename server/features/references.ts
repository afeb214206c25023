import type { Feature } from '../feature';

export const references: Feature = () => ({});
