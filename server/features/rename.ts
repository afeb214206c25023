import type { Feature } from '../feature';

export const rename: Feature = () => ({});
