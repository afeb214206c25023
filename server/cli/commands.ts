import { check } from './check';
import type { Commands } from './command';
import { convert } from './convert';
import { format } from './format';
import { info } from './info';
import { lsp } from './lsp';
import { pose } from './pose';

export const COMMANDS: Commands = new Map(Object.entries({ check, format, convert, info, pose, lsp }));
