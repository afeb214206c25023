import { html, nothing, type TemplateResult } from 'lit';
import { ref } from 'lit/directives/ref.js';
import { t, tn } from '../../core/l10n';
import { cached, memo } from '../../core/memo';
import { NO_FRAME, type Scene } from '../../core/scene/scene';
import { printable } from '../../core/wording';
import type { FrameChoices } from '../frame-choices';
import { filterField, matches, twistie } from './fields';

const MOST_ROWS = 400;
const FEW_FRAMES = 8;
/** Bones go twenty levels deep, and a panel may be narrow. */
const DEEPEST_INDENT = 12;

const childrenOf = memo(({ frames }: Scene): Map<number, number[]> => {
  const children = new Map<number, number[]>();
  for (const [frame, { parent }] of frames.entries()) cached(children, parent, () => []).push(frame);
  return children;
});

interface Place {
  readonly frame: number;
  readonly depth: number;
}

/** Each frame from `root` down, parents first. */
export function* branchOf(scene: Scene, root: number, isClosed?: (frame: number) => boolean): Generator<Place> {
  const pending: Place[] = [{ frame: root, depth: root === NO_FRAME ? -1 : 0 }];
  for (let place = pending.pop(); place; place = pending.pop()) {
    if (place.frame !== NO_FRAME) yield place;
    if (isClosed?.(place.frame)) continue;
    const children = childrenOf(scene).get(place.frame) ?? [];
    for (const frame of children.toReversed()) pending.push({ frame, depth: place.depth + 1 });
  }
}

export function frameLabel(scene: Scene, frame: number): string {
  return printable(scene.frames[frame].name) || t('Unnamed');
}

/** The frames as a tree that can be folded and filtered, with a control beside each. */
export class FrameTree {
  private readonly closed = new Set<number>();
  private filter = '';

  constructor(private readonly choices: FrameChoices) {}

  render(scene: Scene, controlOf: (frame: number, name: string) => unknown): TemplateResult {
    const { filter } = this;
    const rows: TemplateResult[] = [];
    let left = 0;
    for (const { frame, depth } of branchOf(scene, NO_FRAME, (each) => !filter && this.closed.has(each))) {
      if (!matches(scene.frames[frame].name, filter)) continue;
      if (rows.length < MOST_ROWS) rows.push(this.row(scene, { frame, depth: filter ? 0 : depth }, controlOf));
      else left++;
    }
    const hasFilter = scene.frames.length > FEW_FRAMES || filter;
    return html`
      ${hasFilter ? filterField(t('Filter frames'), filter, (text) => (this.filter = text)) : nothing}
      <div class="tree" role="group" aria-label=${t('Frames')} @keydown=${moveBetweenRows}>${rows}</div>
      ${left > 0 ? html`<p class="remark">${tn(left, '{0} more frame. Filter or fold to see it.', '{0} more frames. Filter or fold to see them.')}</p>` : nothing}
      ${rows.length === 0 && filter ? html`<p class="remark">${t('No frame has that in its name.')}</p>` : nothing}
    `;
  }

  private row(
    scene: Scene,
    { frame, depth }: Place,
    controlOf: (frame: number, name: string) => unknown,
  ): TemplateResult {
    const { choices, closed } = this;
    const name = frameLabel(scene, frame);
    const isSelected = choices.selected === frame;
    const toggle = (): void => {
      if (!closed.delete(frame)) closed.add(frame);
    };
    const select = (): void => {
      choices.select(isSelected ? NO_FRAME : frame);
    };
    const canFold = !this.filter && childrenOf(scene).has(frame);
    return html`
      <div
        ${ref(isSelected ? reveal : undefined)}
        class="branch ${isSelected ? 'selected' : ''}"
        .style=${`--depth: ${Math.min(depth, DEEPEST_INDENT)}`}
      >
        ${canFold ? twistie(t('Branch of {0}', name), !closed.has(frame), toggle) : html`<span></span>`}
        <button
          class="name ${choices.isVisible(frame) ? '' : 'dim'}"
          title=${name}
          aria-pressed=${isSelected}
          @click=${select}
        >
          ${name}
        </button>
        ${controlOf(frame, name)}
      </div>
    `;
  }
}

/** A frame may have been selected elsewhere, in the picture or the timeline. */
function reveal(row: Element | undefined): void {
  if (row) requestAnimationFrame(row.scrollIntoView.bind(row, { block: 'nearest' }));
}

/** From a name, up and down go to the next name, and left and right fold. */
function moveBetweenRows(event: KeyboardEvent): void {
  const row = event.target instanceof Element && event.target.matches('.name') ? event.target.parentElement : null;
  const find = (within: Element | null | undefined, selector: string): HTMLElement | null | undefined =>
    within?.querySelector<HTMLElement>(selector);
  if (!row) return;
  if (event.key === 'ArrowUp') find(row.previousElementSibling, '.name')?.focus();
  else if (event.key === 'ArrowDown') find(row.nextElementSibling, '.name')?.focus();
  else if (event.key === 'ArrowLeft') find(row, '[aria-expanded=true]')?.click();
  else if (event.key === 'ArrowRight') find(row, '[aria-expanded=false]')?.click();
  else return;
  event.preventDefault();
}
