// The ruler, lanes and curves are SVG, so their colours come from the style sheet and follow the theme by themselves.
import { html, nothing, svg, type TemplateResult } from 'lit';
import { t } from '../../core/l10n';
import { COMPONENTS, type CurveSource, curvesOf, swingOf } from './curves';
import { keyColumns } from './keys';
import { colorOf } from './legend';
import type { RulerMark } from './ruler';
import type { Scale } from './scale';

const DIAMOND_WIDTH = 8;
/** The curves are drawn this high, and stretched to the height that the style sheet gives them. */
const CURVE_HEIGHT = 100;
/** Keeps level curves from hiding each other. */
const STAGGER = 5;

export function ruler(marks: readonly RulerMark[]): TemplateResult {
  const strokes = marks.map(({ x, label }) => `M${Math.round(x)} 20v${label ? -7 : -3}`);
  const grid = marks.map(({ x, label }) => (label ? `M${Math.round(x)} 20V999` : ''));
  return html`<svg class="ruler" aria-hidden="true">
    <path d=${strokes.join('')} />
    <path class="grid" d=${grid.join('')} />
    ${marks.map(({ label }) => (label ? svg`<text x=${label.x} y="10">${label.text}</text>` : nothing))}
  </svg>`;
}

/** Diamonds, or strokes where diamonds would run together. */
export function lane(times: Float64Array, scale: Scale, isChosen: boolean): TemplateResult {
  const columns = keyColumns(times, scale);
  const crowded = columns.filter((x, i) => i > 0 && x - columns[i - 1] < DIAMOND_WIDTH - 1);
  const shape = crowded.length > columns.length / 2 ? 'm-.5 3h1v8h-1z' : 'm0 3l4 4-4 4-4-4z';
  return html`<svg class="lane ${isChosen ? 'chosen' : ''}" aria-hidden="true">
    <path d=${columns.map((x) => `M${x} 0${shape}`).join('')} />
  </svg>`;
}

/**
 * All components have one scale, but each is drawn around its own middle. On a shared axis this low, a W near 1 and an X
 * near 0 would both be level lines.
 */
export function curves(source: CurveSource, scale: Scale): TemplateResult {
  const all = curvesOf(source, scale);
  const swing = swingOf(all);
  const gain = swing > 0 ? (CURVE_HEIGHT - STAGGER * (all.length - 1)) / swing : 0;
  const polylines = all.map(({ points, low, high }, component) => {
    const middle = CURVE_HEIGHT / 2 + STAGGER * (component - (all.length - 1) / 2);
    const yOf = (value: number): number => middle + gain * ((low + high) / 2 - value);
    const places = points.map(({ tick, value }) => `${tenths(scale.xOf(tick))},${tenths(yOf(value))}`);
    return svg`<polyline stroke=${colorOf(COMPONENTS[source.part][component])} points=${places.join(' ')} />`;
  });
  const swingText = swing > 0 ? `↕ ${Number(swing.toPrecision(3))}` : t('No change');
  return html`<div class="curves" aria-hidden="true">
    <svg viewBox="0 0 ${scale.width} ${CURVE_HEIGHT}" preserveAspectRatio="none">${polylines}</svg>
    <span class="swing" title=${t('The largest change in view. Each curve is drawn around its own middle.')}
      >${swingText}</span
    >
  </div>`;
}

function tenths(value: number): number {
  return Math.round(value * 10) / 10;
}
