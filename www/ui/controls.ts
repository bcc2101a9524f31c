// The button and the drop-down list that the element and the site both use.

import { html, nothing, type TemplateResult } from "lit-html";
import { live } from "lit-html/directives/live.js";

export interface ButtonOptions {
  className?: string;
  disabled?: boolean;
  /** The button's accessible name, if its label is only a symbol or a part of that name. */
  name?: string;
  /** Its keyboard shortcut, to show in the tooltip. */
  key?: string;
  help?: string;
}

/**
 * A disabled button gets `aria-disabled`, because the `disabled` attribute would drop the focus.
 */
export function button(
  label: string | TemplateResult,
  onClick: (event: Event) => void,
  { className, disabled, name, key, help }: ButtonOptions = {},
): TemplateResult {
  return html`<button
    class=${className ?? nothing}
    aria-label=${name ?? nothing}
    aria-disabled=${disabled ? "true" : nothing}
    aria-keyshortcuts=${key ?? nothing}
    title=${help ?? (key ? `${name ?? label} (${key})` : nothing)}
    @click=${disabled ? nothing : onClick}
  >${label}</button>`;
}

export function select<Value extends string | number>(
  name: string,
  options: [value: Value, label: string][],
  chosen: Value,
  choose: (value: Value) => void,
  { disabled, part }: { disabled?: boolean; part?: string } = {},
): TemplateResult {
  const onChange = ({ target }: Event): void => {
    const option = options[(target as HTMLSelectElement).selectedIndex];
    if (option) choose(option[0]);
  };
  return html`<select
    aria-label=${name}
    part=${part ?? nothing}
    ?disabled=${disabled}
    @change=${onChange}
  >${options.map(
    ([value, label]) =>
      html`<option value=${value} .selected=${live(value === chosen)}>${label}</option>`,
  )}</select>`;
}

/** Turns `{ value: label }` into the options that `select` takes. */
export function optionsOf<Value extends string>(labels: Record<Value, string>): [Value, string][] {
  return Object.entries(labels) as [Value, string][];
}
