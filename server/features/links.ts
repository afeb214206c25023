import type { Feature } from '../feature';

export const links: Feature = () => ({});
