import type { Feature } from '../feature';

export const completion: Feature = () => ({});
