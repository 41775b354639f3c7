// Elements are only ever built here, from nodes and text, so that no name can become markup.

export type Child = Node | string | false | undefined | Child[];
type Attributes = Record<
  string,
  string | number | boolean | undefined | ((event: never) => unknown)
>;

function flattened(children: Child[]): (Node | string)[] {
  return children.flatMap((child) => (Array.isArray(child) ? flattened(child) : child || []));
}

/** An attribute whose value is a function is a listener, as `click`. */
function filled<Made extends Element>(made: Made, attributes: Attributes, children: Child[]): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") {
      made.addEventListener(name, value as EventListener);
    } else if (value !== undefined && (value !== false || name.startsWith("aria-"))) {
      made.setAttribute(name, String(value));
    }
  }
  fill(made, children);
  return made;
}

export function html<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return filled(document.createElement(tag), attributes, children);
}

export function svg(tag: string, attributes: Attributes = {}, ...children: Child[]): SVGElement {
  return filled(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** Replaces all that is in `parent`. The focus passes to a new element with its id, or to `parent`. */
export function fill(parent: Element, ...children: Child[]): void {
  const focused = document.activeElement;
  const hadFocus = focused !== parent && parent.contains(focused);
  const fragment = new DocumentFragment();
  for (const child of flattened(children)) fragment.append(child);
  parent.replaceChildren(fragment);
  if (!hadFocus || !(parent instanceof HTMLElement)) return;
  const heir =
    document.getElementById(focused?.id ?? "") ?? Object.assign(parent, { tabIndex: -1 });
  heir.focus({ preventScroll: true });
}

export function element(id: string): HTMLElement {
  return document.getElementById(id) as HTMLElement;
}

export function button(
  label: Child,
  click: () => unknown,
  more: Attributes = {},
): HTMLButtonElement {
  return html("button", { type: "button", click, ...more }, label);
}

export const painted = (): Promise<void> =>
  new Promise((done) => requestAnimationFrame(() => setTimeout(done)));

export const remark = (...children: Child[]): HTMLElement =>
  html("p", { class: "remark" }, children);

/** Text for screen readers alone. */
export const unseen = (text: string): HTMLElement => html("span", { class: "unseen" }, text);

/** Makes a grid of buttons one stop for Tab, within which the arrow keys move. */
export function moveByArrows(grid: HTMLElement, columns: number): void {
  const steps: Record<string, number | undefined> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -columns,
    ArrowDown: columns,
  };
  grid.addEventListener("keydown", (event) => {
    const step = steps[event.key];
    if (!step) return;
    event.preventDefault();
    const cells = [...grid.querySelectorAll("button")];
    let next = cells.indexOf(event.target as HTMLButtonElement) + step;
    while (cells[next]?.disabled) next += step;
    cells[next]?.focus();
  });
  grid.addEventListener("focusin", ({ target }) => {
    for (const cell of grid.querySelectorAll("button")) cell.tabIndex = cell === target ? 0 : -1;
  });
}
