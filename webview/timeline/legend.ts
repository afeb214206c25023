import { html, type TemplateResult } from 'lit';
import { t } from '../../core/l10n';
import { AXIS_COLORS } from '../render/stage';
import { COMPONENTS, type CurveSource, valueAt } from './curves';

/** Each curve's colour, and its value at the playhead. */
export class Legend {
  private readonly values = Array.from(COMPONENTS.rotation, () => new Text());
  private source: CurveSource | undefined;

  template(source: CurveSource | undefined): TemplateResult {
    this.source = source;
    const row = (name: string, component: number): TemplateResult =>
      html`<div>
        <dt .style=${`--color: ${colorOf(name)}`}>${name}</dt>
        <dd>${this.values[component]}</dd>
      </div>`;
    return html`<dl aria-label=${t('Values now')}>${Array.from(source ? COMPONENTS[source.part] : '', row)}</dl>`;
  }

  showTime(tick: number): void {
    const { source, values } = this;
    if (!source) return;
    for (let i = 0; i < COMPONENTS[source.part].length; i++) values[i].data = valueText(valueAt(source, i, tick));
  }
}

export function colorOf(component: string): string {
  return component === 'W' ? 'currentColor' : AXIS_COLORS['XYZ'.indexOf(component)];
}

/** Short enough for the legend, and never "-0.000". */
function valueText(value: number): string {
  if (Math.abs(value) >= 1e5) return value.toExponential(1);
  const decimals = Math.abs(value) < 100 ? 3 : 1;
  return Number(value.toFixed(decimals)).toFixed(decimals);
}
