import type { Feature } from '../feature';

export const selectionRanges: Feature = () => ({});
