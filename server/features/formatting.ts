import type { Feature } from '../feature';

export const formatting: Feature = () => ({});
