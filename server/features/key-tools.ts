import type { Feature } from '../feature';

export const keyTools: Feature = () => ({});
