import type { Feature } from '../feature';

export const signatureHelp: Feature = () => ({});
