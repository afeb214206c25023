import type { Entry } from '../animation/library';

/** Engines find a clip by its name, yet one exporter gives the set of every clip file the same. */
export class ClipNames {
  private readonly taken = new Set<string>();

  take({ set, link }: Entry): string {
    const isUsable = set.name !== '' && !this.taken.has(set.name);
    const base = (link && !isUsable ? stemOf(link.file) : set.name) || 'Animation';
    let name = base;
    for (let count = this.taken.size + 1; this.taken.has(name); count++) name = `${base}_${count}`;
    this.taken.add(name);
    return name;
  }
}

/** The name of a file without its folders and its extension. */
export function stemOf(path: string): string {
  return path.replace(/^.*[\\/]/s, '').replace(/\.\w+$/, '');
}
