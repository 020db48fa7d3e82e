// A slider for each parameter with a range. Python solved the model at every stop.

class WhatIf {
  constructor(tree, changed) {
    Object.assign(this, { tree, changed, moved: null });
    const { sliders, leftOut } = tree.whatIf;
    this.result = el("div", { class: "result", role: "status" });
    this.rows = sliders.map((slider) => this.row(slider));
    this.element = el("div", { class: "parts" },
      el("div", {},
        small("One parameter moves at a time. The others keep the model's values."),
        this.rows.map((row) => row.element),
        leftOut > 0 && small(`The model is large, so there is no slider for ${plural(leftOut, "more parameter")}.`),
      ),
      this.result,
    );
    this.show();
  }

  row(slider) {
    const row = { slider, shown: el("strong") };
    row.input = el("input", { type: "range", min: 0, max: slider.x.length - 1, value: slider.own, input: () => this.move(row) });
    const ends = el("span", { class: "ends small", "aria-hidden": true }, el("span", {}, figure(slider.x[0], 4)), el("span", {}, figure(slider.x.at(-1), 4)));
    const name = el("span", {}, slider.description || slider.name, slider.description && muted(` (${slider.name})`), ": ", row.shown);
    row.element = el("label", { class: "field" }, name, row.input, ends);
    return row;
  }

  move(row) {
    this.moved = row && row.input.valueAsNumber !== row.slider.own ? row : null;
    this.show();
    this.changed();
  }

  // What the tree now shows, if that is not the model's own values.
  get notice() {
    if (!this.moved) return "";
    const setting = `${this.moved.slider.name} = ${this.moved.shown.textContent}`;
    const isRedrawn = this.tree.frame !== this.tree.base;
    return isRedrawn ? `What if: the tree shows ${setting}.` : `The tree still shows the model's own values, not ${setting}.`;
  }

  show() {
    for (const row of this.rows) {
      if (row !== this.moved) row.input.value = row.slider.own;
      row.shown.textContent = `${figure(row.slider.x[row.input.value], 4)} ${row.slider.unit}`.trim();
      row.input.setAttribute("aria-valuetext", row.shown.textContent);
    }
    const { slider, input } = this.moved ?? this.rows[0];
    const stop = slider.stops[input.value];
    this.tree.frame = (this.moved && stop?.frame) || this.tree.base;
    const impossible = caution("At this value the model is impossible: a probability leaves 0 to 1, or a number is not finite.");
    fill(this.result, stop ? this.compare(stop, slider.stops[slider.own]) : impossible);
  }

  compare(stop, own) {
    const digits = Math.max(...[own, stop].map((each) => digitsApart(each.actions.slice(0, MOST_ROWS), 5)), digitsApart([own.value, stop.value], 5));
    const both = (label, pick) => [label, figure(pick(own), digits), figure(pick(stop), digits)];
    const rows = this.tree.whatIf.actions.slice(0, MOST_ROWS).map((label, at) => both(label, (each) => each.actions[at]));
    rows.push(both("Best policy", (each) => each.value).map((text) => el("strong", {}, text)));
    const changes = [...stop.changes, ...(stop.moreChanges ? [`and ${plural(stop.moreChanges, "more change")}`] : [])];
    return [
      el("h3", {}, changes.length ? "The policy changes" : this.moved ? "The policy stays the same" : "Move a slider"),
      changes.length > 0 && bullets(changes),
      table(["Value of", "Model", "What if"], rows, 2),
      small(this.tree.scale),
    ];
  }
}
