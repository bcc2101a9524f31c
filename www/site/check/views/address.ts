// The page's address, such as `check.html#task=undo&language=java`.

export function addressFields(): URLSearchParams {
  return new URLSearchParams(location.hash.slice(1).toLowerCase());
}

export function setAddressField(name: "task" | "language", value: string): void {
  const fields = addressFields();
  fields.set(name, value);
  history.replaceState(null, "", `#${fields}`);
}
