import type { Feature } from '../feature';

export const colors: Feature = () => ({});
