// The outline as a picture that pans and zooms, and as a tree for the keyboard and screen readers.

const [COLUMN, ROW, FORK, STUB, MARGIN] = [192, 58, 30, 96, 12];

class Canvas {
  constructor(tree, outline, choose, hasComment) {
    Object.assign(this, { tree, outline, choose, hasComment, scale: 1, items: [] });
    this.lines = document.createElementNS("http://www.w3.org/2000/svg", "svg");
    this.lines.setAttribute("aria-hidden", "true");
    this.list = el("div", { role: "tree", "aria-label": "Decision tree", "aria-describedby": "explorer-keys", keydown: (event) => this.onKey(event) });
    this.sheet = el("div", { class: "sheet" }, this.lines, this.list);
    this.extent = el("div", { class: "extent" }, this.sheet);
    this.element = el("div", { class: "viewport", pointerdown: (event) => this.drag(event) }, this.extent);
    this.element.addEventListener("wheel", (event) => this.onWheel(event), { passive: false });
  }

  draw(selected) {
    const hadFocus = this.list.contains(document.activeElement);
    const { items, rows, levels } = this.outline.layout();
    const shown = new Map(items.map((item) => [item.place, item]));
    while (selected && !shown.has(selected)) selected = selected.parent;
    this.items = items;
    this.current = shown.get(selected) ?? items[0];
    this.trail = new Set(this.tree.route(this.current.place));
    this.size = [STUB + (levels - 1) * COLUMN + 96, rows * ROW + 2 * MARGIN];
    for (const item of items) {
      item.taken = item.above ? item.above.taken && this.tree.isTaken(item.place.edge) : this.tree.onPolicy(item.place);
      [item.x, item.y] = [STUB + item.level * COLUMN, MARGIN + item.row * ROW + 36];
    }
    fill(this.list, items.map((item) => (item.element = this.branch(item))));
    fill(this.lines, items.map((item) => this.line(item)));
    this.zoom(1);
    if (hadFocus) this.current.element.focus({ preventScroll: true });
  }

  line({ x, y, above, taken, place }) {
    const line = document.createElementNS(this.lines.namespaceURI, "path");
    line.setAttribute("d", above ? `M${above.x} ${above.y}L${above.x + FORK} ${y}H${x}` : `M0 ${y}H${x}`);
    line.classList.toggle("taken", taken);
    line.classList.toggle("rejected", Boolean(above) && !this.tree.isTaken(place.edge));
    return line;
  }

  branch(item) {
    const { tree } = this;
    const { place } = item;
    const label = item.above ? tree.label[place.edge] : place.parent ? `(${plural(place.depth, "step")})` : "Start";
    const badges = tree.findingsAt(place).slice(0, 3);
    const [left, right] = this.numbers(item);
    const width = item.above ? COLUMN - FORK : STUB;
    const marks = [
      item.hidden > 0 && el("span", { class: "more" }, `+${item.hidden}`),
      badges.map((each) => el("span", { class: `badge ${each.severity}-box` }, String(each.number))),
      this.hasComment(place.node) && el("span", { class: "commented" }, "✎"),
    ];
    const symbol = el("span", { class: `symbol ${KINDS[tree.kind[place.node]]}`, click: () => this.toggle(item) });
    const attributes = {
      role: "treeitem",
      class: ["limb", item.taken && "taken", this.trail.has(place) && "trail"].filter(Boolean).join(" "),
      style: `left:${item.x - width}px;top:${item.y - 36}px;width:${width}px`,
      tabindex: item === this.current ? 0 : -1,
      title: label,
      "aria-label": this.spoken(item, label, [left, right], badges),
      "aria-level": item.level + 1,
      "aria-posinset": item.position,
      "aria-setsize": item.siblings,
      "aria-selected": item === this.current,
      "aria-expanded": item.canFold ? item.isOpen : null,
      click: () => this.dragged || this.choose(place),
    };
    const under = el("span", { class: "under" }, el("span", {}, left), el("b", {}, right));
    return el("div", attributes, el("span", { class: "label" }, el("span", {}, label)), under, symbol, el("span", { class: "marks" }, marks));
  }

  numbers({ place, above }) {
    const { tree } = this;
    const { frame } = tree;
    const isDrawn = above && tree.kind[place.parent.node] === CHANCE;
    const reward = above && tree.entries(place.edge).length ? frame.reward[place.edge] : 0;
    const left = [
      isDrawn && (frame.p[place.edge] === null ? "p?" : figure(frame.p[place.edge], 3)),
      reward !== 0 && `${reward > 0 ? "+" : ""}${figure(reward, 4)}`,
    ];
    const isEnd = tree.kind[place.node] === TERMINAL;
    const value = tree.solved ? `EV ${figure(frame.value[place.node], 4)}` : "";
    return [left.filter(Boolean).join(", "), isEnd ? `total ${figure(tree.collected(place), 4)}` : value];
  }

  spoken({ place, above }, label, numbers, badges) {
    const { tree } = this;
    const isAction = above && tree.solved && tree.kind[place.parent.node] === DECISION;
    const standing = isAction && ["rejected", "equally good", "recommended"][tree.frame.best[place.edge]];
    const kind = tree.kind[place.node];
    const next = kind === TERMINAL ? "end of path" : `then ${KINDS[kind]}: ${tree.name[place.node]}`;
    const findings = badges.map((each) => `${each.severity} ${each.number}`);
    const said = [label, standing, ...numbers, next, ...findings, this.hasComment(place.node) && "has a comment"];
    return said.filter(Boolean).join(", ");
  }

  toggle(item) {
    if (!this.dragged) item.place.open = !item.isOpen;
  }

  onKey(event) {
    const { current, items } = this;
    const at = items.indexOf(current);
    const refold = (open) => (Object.assign(current.place, { open }), current.place);
    const moves = {
      ArrowDown: () => items[at + 1]?.place,
      ArrowUp: () => items[at - 1]?.place,
      ArrowRight: () => (current.isOpen ? items[at + 1].place : refold(true)),
      ArrowLeft: () => (current.isOpen ? refold(false) : current.place.parent),
      Home: () => this.tree.start,
      End: () => items.at(-1).place,
      Enter: () => refold(!current.isOpen),
      " ": () => refold(!current.isOpen),
      "+": () => this.zoom(1.25),
      "-": () => this.zoom(0.8),
    };
    if (!moves[event.key] || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    this.choose(moves[event.key]() ?? current.place);
  }

  onWheel(event) {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    this.zoom(event.deltaY < 0 ? 1.1 : 1 / 1.1);
  }

  zoom(factor) {
    const view = this.element;
    const scale = Math.min(2.5, Math.max(0.1, this.scale * factor));
    const [x, y] = [view.scrollLeft + view.clientWidth / 2, view.scrollTop + view.clientHeight / 2];
    const grown = scale / this.scale;
    const [width, height] = this.size;
    this.scale = scale;
    this.sheet.style.cssText = `width:${width}px;height:${height}px;transform:scale(${scale})`;
    this.extent.style.cssText = `width:${width * scale}px;height:${height * scale}px`;
    view.scrollTo(x * grown - view.clientWidth / 2, y * grown - view.clientHeight / 2);
  }

  fit() {
    const room = Math.min(1, this.element.clientWidth / this.size[0], this.element.clientHeight / this.size[1]);
    this.zoom((room * 0.99) / this.scale);
  }

  // Scroll the picture, and never the page, until the current place can be seen.
  keepInView() {
    const view = this.element;
    const [x, y] = [this.current.x * this.scale, this.current.y * this.scale];
    const within = (start, low, high) => Math.min(Math.max(start, low), high);
    const [before, after] = [COLUMN * this.scale, Math.min(COLUMN * this.scale + 40, view.clientWidth / 3)];
    view.scrollTo(
      within(view.scrollLeft, x + after - view.clientWidth, x - before),
      within(view.scrollTop, y + ROW * this.scale - view.clientHeight, y - ROW * this.scale),
    );
  }

  // A finger scrolls by itself. A mouse needs help.
  drag(down) {
    const onScrollbar = down.target === this.element;
    if (down.pointerType !== "mouse" || down.button !== 0 || onScrollbar) return;
    const [left, top] = [this.element.scrollLeft, this.element.scrollTop];
    const move = (event) => {
      const [across, along] = [event.clientX - down.clientX, event.clientY - down.clientY];
      this.dragged ||= Math.hypot(across, along) > 5;
      if (this.dragged) this.element.scrollTo(left - across, top - along);
    };
    const release = () => {
      removeEventListener("pointermove", move);
      setTimeout(() => (this.dragged = false));
    };
    addEventListener("pointermove", move);
    addEventListener("pointerup", release, { once: true });
  }
}
