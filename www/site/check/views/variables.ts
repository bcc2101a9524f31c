// The learner's fields and local variables at one step. Their values reach the page only as text.

import { html, nothing, type TemplateResult } from "lit-html";
import type { Collection, Step, Value, Variable } from "../languages/recording.js";
import {
  type Alias,
  aliasesIn,
  counterpart,
  isCollection,
  isCut,
  jsonOf,
  textOf,
} from "../languages/values.js";
import * as text from "./wording/step-through.js";

/** A solution may share dozens of lists on purpose, and a note on each would bury the values. */
const MOST_ALIASES = 2;

/** The value that one is compared with. With `null`, nothing is marked as changed. */
type Earlier = Value | undefined | null;

/**
 * `before` has the values from before this call, and `self` is the language's word for the object.
 */
export function variables(step: Step, before: Step | undefined, self: string): TemplateResult {
  const earlier = new Map(before?.fields);
  const fields = step.fields.map(([name, value]): [string, Value] => [`${self}.${name}`, value]);
  const field = ([name, value]: [string, Value]): TemplateResult =>
    html`<div data-field=${name} data-value=${JSON.stringify(jsonOf(value)) ?? nothing}>
      <dt>${self}.${name}</dt><dd>${drawn(value, earlier.get(name))}</dd>
    </div>`;
  const local = ([name, value]: [string, Value]): TemplateResult =>
    html`<div><dt>${name}</dt><dd>${drawn(value, null)}</dd></div>`;

  const all = [...fields, ...step.locals];
  // Two fields that share a list are often the bug. A local name for a field seldom is.
  const aliases = aliasesIn(fields);
  const alias = (each: Alias): TemplateResult => html`<p class="alias">${text.alias(each)}</p>`;
  return html`<div class="variables">
    <h3>${text.fields} <span class="hint"><mark></mark> ${text.changed}</span></h3>
    ${fields.length > 0 ? html`<dl>${step.fields.map(field)}</dl>` : html`<p class="hint">${text.noFields}</p>`}
    ${aliases.slice(0, MOST_ALIASES).map(alias)}
    ${step.locals.length > 0 ? html`<h3>${text.locals(step.within)}</h3><dl class="locals">${step.locals.map(local)}</dl>` : nothing}
    ${all.some(([, value]) => isCut(value)) ? html`<p class="hint">${text.valuesCut}</p>` : nothing}
  </div>`;
}

function drawn(value: Value, earlier: Earlier): TemplateResult {
  if (!isCollection(value)) return cell(value.text, differs(value, earlier));
  if (!value.properties) return itemsOf(value, earlier);
  const before = new Map(
    isCollection(earlier ?? undefined) ? (earlier as Collection).properties : [],
  );
  const property = ([name, item]: Variable): TemplateResult =>
    entry(name, drawn(item, earlier && before.get(name)));
  return html`<span class="rows">
    ${value.items.length > 0 ? itemsOf(value, earlier) : nothing}
    <span class="entries">${value.properties.map(property)}</span>
    <span class="hint">${text.properties(value)}</span>
  </span>`;
}

function entry(key: string, item: TemplateResult): TemplateResult {
  return html`<span class="entry"><span class="key">${key}:</span>${item}</span>`;
}

function itemsOf(value: Collection, earlier: Earlier): TemplateResult {
  if (value.items.length === 0 && value.more === 0)
    return cell(`${text.empty} ${value.type}`, differs(value, earlier));

  const item = (each: Value, at: number): TemplateResult => {
    const was = earlier === null ? null : counterpart(value, at, earlier);
    // A set has no rows or columns, so each member is one cell.
    return value.form === "set" ? cell(textOf(each), differs(each, was)) : drawn(each, was);
  };
  const more = value.more > 0 ? html`<span class="hint">${text.more(value.more)}</span>` : nothing;
  const { keys } = value;
  if (keys) {
    const entries = value.items.map((each, at) => entry(textOf(keys[at] as Value), item(each, at)));
    return html`<span class="entries">${entries}}${more}</span>`;
  }
  return html`<span class=${layoutOf(value)}>${value.items.map(item)}${more}</span>`;
}

function layoutOf({ form, items }: Collection): string {
  if (form === "set") return "cells set";
  return items.some(isCollection) ? "rows" : "cells";
}

function differs(value: Value, earlier: Earlier): boolean {
  return earlier !== null && (!earlier || textOf(earlier) !== textOf(value));
}

function cell(content: string, isChanged: boolean): TemplateResult {
  return isChanged
    ? html`<mark class="cell">${content}</mark>`
    : html`<span class="cell">${content}</span>`;
}
