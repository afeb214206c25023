import type { Feature } from '../feature';

export const definition: Feature = () => ({});
