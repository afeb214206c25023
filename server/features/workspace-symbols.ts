import type { Feature } from '../feature';

export const workspaceSymbols: Feature = () => ({});
