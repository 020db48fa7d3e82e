// Follow one patient: answer each chance outcome, and take or overrule each recommendation.

function follow(tree, place, go) {
  const { node } = place;
  const edges = tree.edges(node);
  const choices = edges.length <= MOST_ROWS ? edges : edges.filter((edge, at) => at < MOST_ROWS || tree.base.best[edge] === CHOSEN);
  const choice = (edge, note, more) => button([tree.label[edge], " ", el("small", {}, note)], () => go(tree.step(place, edge)), more);
  const omitted = tree.degree[node] - choices.length;
  let step = [el("h3", { tabindex: -1 }, "The path ends here")];
  if (tree.kind[node] === CHANCE) {
    const outcomes = choices.map((edge) => choice(edge, percent(tree.base.p[edge])));
    step = [el("h3", { tabindex: -1 }, `${tree.name[node]}: what happened?`), el("p", { class: "choices" }, outcomes)];
  } else if (tree.kind[node] === DECISION && edges.length) {
    const primary = (edge) => (tree.base.best[edge] === CHOSEN ? { class: "primary" } : {});
    const actions = choices.map((edge) => choice(edge, tree.amount(tree.base.q[edge]), primary(edge)));
    step = [recommendation(tree, node), el("p", { class: "choices" }, actions)];
  }
  const back = place.parent && el("p", { class: "choices" }, button("Back", () => go(place.parent)), button("Start again", () => go(tree.start)));
  return [
    place.parent && small(`So far: ${tree.history(place)}.`),
    place.parent && !tree.onPolicy(place) && el("p", { class: "warning" }, "This path has left the recommended policy. What follows is the best from here on."),
    step,
    omitted > 0 && small(`Not offered here: ${plural(omitted, "branch", "branches")}.`),
    tree.findingsAt(place).map(findingNote),
    prospects(tree, place),
    back,
  ];
}

function recommendation(tree, node) {
  const best = tree.edges(node).filter((edge) => tree.base.best[edge] >= TIED).map((edge) => tree.label[edge]);
  const margin = tree.base.margin[node];
  let lead = `It is better than the next action by ${tree.amount(margin)}.`;
  if (margin === null) lead = "It is the only action offered.";
  if (best.length > 1) lead = "They are equally good.";
  return [
    el("h3", { tabindex: -1 }, `${tree.name[node]}: choose ${best.slice(0, 8).join(" or ")}`),
    el("p", {}, `${lead} Press the action that was taken.`),
  ];
}

function prospects(tree, place) {
  const { base, measure } = tree;
  const { node } = place;
  const tile = (label, value, note) => el("div", {}, el("dt", {}, label), el("dd", { class: "value" }, figure(value, 4)), el("dd", {}, note));
  const about = `${measure.unit || measure.name}; ${measure.direction} is better`;
  if (tree.kind[node] === TERMINAL) return el("dl", { class: "key-figures" }, tile("Total on this path", tree.collected(place), about));
  const outcomes = base.outcomes.map(([name, amounts]) => `${name} ${figure(amounts[node], 4)}`).join("; ");
  return [
    el("dl", { class: "key-figures" },
      tile("Expected from here", base.value[node], `between ${figure(base.lowest[node], 4)} and ${figure(base.highest[node], 4)}`),
      tile("Collected so far", tree.collected(place), measure.unit),
      tile("Expected in all", tree.collected(place) + base.value[node], about),
    ),
    outcomes && small(`Expected from here: ${outcomes}.`),
  ];
}
