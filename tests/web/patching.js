// Patches random screens into each other, with a player who meddles in between. Returns the first fault, if any.
async ({ seed, rounds }) => {
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  const client = (path) => import(files.find((name) => name.endsWith(path)));
  const { h, show, element } = await client("/ui/dom.js");
  const { changed } = await client("/state/storage.js");
  const root = document.getElementById("app");

  const below = (count) => (seed = (seed * 48271) % 2147483647) % count;
  const pick = (...options) => options[below(options.length)];
  const some = (items) => items.filter(() => below(3)).map((item) => [below(9), item]).sort().map(([, item]) => item);
  const word = () => pick("1", "2", "3");

  function screen() {
    const [ids, groups] = [some(["a", "b", "c"]), some(["x", "y"])];
    const usual = () => ({ key: pick(undefined, undefined, undefined, "k", "l"), title: pick(undefined, "t", "u") });
    const control = (tag, props, ...children) =>
      h(tag, { ...usual(), id: pick(false, true) ? ids.pop() : undefined, ...props }, ...children);
    const menu = (values) =>
      control("select", { value: pick(...values) }, values.map((value) => h("option", { value }, value)));
    const radios = (name, chosen) =>
      h("div", {}, [0, 1, 2].map((index) => control("input", { type: "radio", name, checked: index === chosen })));
    const children = (depth) => Array.from({ length: 1 + below(4) }, () => child(depth));
    const child = (depth) =>
      pick(
        () => pick("text", 0, false, undefined),
        () => control("input", { type: pick(undefined, "number"), value: pick(undefined, "", word()) }),
        () => control("input", { type: "checkbox", checked: pick(undefined, false, true) }),
        () => control("textarea", { value: pick(undefined, word()) }),
        () => control("button", { "aria-disabled": pick(undefined, false, true), class: [pick(false, "on")] }, word()),
        () => menu([...some(["1", "2", "3"]), "4"]),
        () => groups.length > 0 && radios(groups.pop(), below(4)),
        () => depth > 0 && h(pick("div", "div", "section"), usual(), children(depth - 1)),
      )();
    return h("main", {}, h("h1", { tabindex: -1 }), children(2));
  }

  const isSwitch = (type) => type === "checkbox" || type === "radio";
  const controls = () => [...root.querySelectorAll("input, select, textarea, button")];
  const flat = (tag) => (typeof tag === "string" ? [] : [tag, ...tag.children.flatMap(flat)]);
  const shape = (node) =>
    node.data ?? [
      node.tagName,
      [...node.attributes].map(({ name, value }) => `${name}=${value}`).sort(),
      isSwitch(node.type) ? node.checked : node.value,
      [...node.childNodes].map(shape),
    ];

  function meddle() {
    for (const control of some(controls())) {
      if (isSwitch(control.type)) control.checked = !control.checked;
      else if (control.options) control.selectedIndex = below(control.length);
      else if (control.tagName !== "BUTTON") control.value = word();
    }
    pick(...controls(), root.querySelector("h1")).focus();
  }

  let tree = screen();
  show(() => tree);
  for (let round = 0; round < rounds; round++) {
    meddle();
    const focused = document.activeElement;
    const { id } = focused;
    const isRefusedPick = below(5) === 0;
    if (isRefusedPick) focused.dispatchEvent(new Event("change", { bubbles: true }));
    else (tree = screen()), changed();
    await undefined;

    const elements = [...root.querySelectorAll("*")];
    const wanted = flat(tree).flatMap(({ props }, index) => ("value" in props || "checked" in props ? [[props, elements[index]]] : []));
    const focus = document.getElementById(id) ?? (focused.isConnected ? focused : root.querySelector("h1"));
    const faults = {
      "differs from a fresh drawing": JSON.stringify(shape(root.firstChild)) !== JSON.stringify(shape(element(tree))),
      "a control shows another value": wanted.some(([{ type, checked = false, value = "" }, node]) =>
        isSwitch(type) ? node?.checked !== checked : node?.value !== value,
      ),
      "the focus is elsewhere": document.activeElement !== focus,
      "the same screen moved the focus": isRefusedPick && id !== document.activeElement.id,
    };
    const fault = Object.keys(faults).find((name) => faults[name]);
    if (fault) return `Round ${round}: ${fault}: ${JSON.stringify(tree)}`;
  }
  return null;
};
