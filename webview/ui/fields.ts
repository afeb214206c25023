// Form fields. Each shows a value and reports a new one; none keeps any state.
import '@vscode-elements/elements/dist/vscode-button/index.js';
import '@vscode-elements/elements/dist/vscode-checkbox/index.js';
import { html, nothing, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import { rounded } from '../../core/wording';
import { fieldText } from './field-text';

export function button(label: string, onClick: () => void, help?: string, isEnabled = true): TemplateResult {
  return html`<vscode-button
    secondary
    ?disabled=${!isEnabled}
    title=${help ?? nothing}
    @click=${onClick}
    @keydown=${keepStill}
    >${label}</vscode-button
  >`;
}

/** The library's button lets Space scroll the panel too. */
function keepStill(event: KeyboardEvent): void {
  if (event.key === ' ') event.preventDefault();
}

/** For long lists, where the library's icon would load the style sheet once for each row. */
export function rowButton(icon: string, label: string, onClick: () => void, isOn?: boolean): TemplateResult {
  return html`<button
    class="row-button codicon codicon-${icon}"
    title=${label}
    aria-label=${label}
    aria-pressed=${isOn ?? nothing}
    @click=${onClick}
  ></button>`;
}

export function twistie(name: string, isOpen: boolean, onToggle: () => void): TemplateResult {
  return html`<button
    class="row-button twistie codicon codicon-chevron-${isOpen ? 'down' : 'right'}"
    aria-label=${name}
    aria-expanded=${isOpen}
    @click=${onToggle}
  ></button>`;
}

export function checkbox(label: unknown, isOn: boolean, onChange: (isOn: boolean) => void): TemplateResult {
  const change = (): void => {
    onChange(!isOn);
  };
  return html`<vscode-checkbox .checked=${live(isOn)} @change=${change}>${label}</vscode-checkbox>`;
}

export interface NumberField {
  readonly label: string;
  readonly value: number | undefined;
  readonly step: number;
  readonly placeholder?: string;
  readonly isValid?: (value: number) => boolean;
  readonly onChange: (value: number) => void;
  /** Without it, an emptied field gets its value back. */
  readonly onClear?: () => void;
}

/** The browser's own text input: the library's drops a half-typed "-" or ".", and has no name for screen readers. */
export function numberField(options: NumberField): TemplateResult {
  const { label, value, step, placeholder, isValid, onChange, onClear } = options;
  const shown = value === undefined ? '' : rounded(value, 4);
  const change = ({ target }: Event): void => {
    const input = target as HTMLInputElement;
    const typed = parseTyped(input.value);
    if (Number.isFinite(typed) && (isValid?.(typed) ?? true)) onChange(typed);
    else if (input.value.trim() === '' && onClear) onClear();
    else input.value = shown;
  };
  const nudge = (event: KeyboardEvent): void => {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return;
    const input = event.target as HTMLInputElement;
    input.value = rounded(
      (parseTyped(input.value || input.placeholder) || 0) + (event.key === 'ArrowUp' ? step : -step),
      4,
    );
    input.dispatchEvent(new Event('change', { bubbles: true }));
    event.preventDefault();
  };
  return html`<input
    class="text number"
    inputmode="decimal"
    aria-label=${label}
    title=${label}
    placeholder=${placeholder ?? nothing}
    ${fieldText(shown)}
    @change=${change}
    @keydown=${nudge}
  />`;
}

/** Also with a decimal comma, or in the full-width digits of an IME. */
function parseTyped(text: string): number {
  const plain = text.normalize('NFKC').replace(/[,。]/, '.').replace(/[−ー]/, '-').trim();
  return plain === '' ? NaN : Number(plain);
}

export function filterField(label: string, text: string, onInput: (text: string) => void): TemplateResult {
  const input = ({ target }: Event): void => {
    onInput((target as HTMLInputElement).value);
  };
  return html`<input class="text filter" aria-label=${label} placeholder=${label} .value=${text} @input=${input} />`;
}

export function matches(name: string, filter: string): boolean {
  return name.toLowerCase().includes(filter.trim().toLowerCase());
}

/** The browser's own list, which is not cut off at the edge of the panel and finds an entry by its first letters. */
export function select<Value>(
  label: string,
  choices: readonly (readonly [Value, string])[],
  chosen: Value,
  onChange: (value: Value) => void,
): TemplateResult {
  const change = ({ target }: Event): void => {
    onChange(choices[(target as HTMLSelectElement).selectedIndex][0]);
  };
  const options = choices.map(([value, text]) => html`<option .selected=${live(value === chosen)}>${text}</option>`);
  return html`<select aria-label=${label} @change=${change}>
    ${options}
  </select>`;
}

/** A line of a form. */
export function field(label: string, ...controls: unknown[]): TemplateResult {
  return html`<span class="label">${label}</span><span class="controls">${controls}</span>`;
}
