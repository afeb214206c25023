import type { Feature } from '../feature';

export const outline: Feature = () => ({});
