type Child = Node | string;
type Attributes = Record<string, string | number | boolean>;

/** Makes an element. A string among the children becomes text, never markup. */
export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...children);
  return element;
}

export function button(label: Child, press: () => void, attributes: Attributes = {}): HTMLButtonElement {
  const element = el("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", press);
  return element;
}

/** Leaves the page alone if the text is the same, so it is cheap to call every frame. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

export function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`The page has no #${id}.`);
  return element;
}

/** A name, a bar from 0 to 1 and its figure, on one line. */
export function gauge(name: string, value = 0): { row: HTMLElement; set(value: number): void } {
  const bar = el("meter", { low: 0.4, high: 0.75, optimum: 1, "aria-label": name });
  const figure = el("span", { class: "figure" });
  const set = (share: number) => {
    bar.value = share;
    setText(figure, share.toFixed(2));
  };
  set(value);
  return { row: el("div", { class: "gauge" }, el("span", { title: name }, name), bar, figure), set };
}
