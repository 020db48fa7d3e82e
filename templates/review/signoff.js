// The report's assumptions and signature line, turned into a form.

function signOff(data, draft, tree) {
  const refreshers = [];
  const radios = (name, options, current, pick) =>
    options.map((option) => {
      const input = el("input", { type: "radio", name, change: () => pick(option) });
      refreshers.push(() => (input.checked = current() === option));
      return el("label", { class: "option" }, input, ` ${option[0].toUpperCase()}${option.slice(1)}`);
    });
  const field = (label, key, tag, attributes) => {
    const input = el(tag, { ...attributes, input: () => draft.update({ [key]: input.value }) });
    refreshers.push(() => input.value === draft.review[key] || (input.value = draft.review[key]));
    return el("label", { class: "field" }, label, input);
  };

  for (const item of document.querySelectorAll(".assumptions li")) {
    const statement = item.querySelector("p").textContent.trim();
    const options = radios(item.id, ["agree", "disagree"], () => draft.stanceOn(statement), (stance) => draft.takeStance(statement, stance));
    item.append(el("div", { class: "live", role: "radiogroup", "aria-label": statement }, options));
  }

  const status = el("p", { role: "status" });
  const listed = el("div");
  const sign = (verdict) => draft.update({ verdict, date: draft.review.date || new Date().toLocaleDateString("sv") });
  const open = async ({ target }) => {
    if (target.files.length) status.textContent = draft.open(await target.files[0].text());
    target.value = "";
  };
  refreshers.push(() => fill(listed, commentList(draft, tree), !draft.isKept && caution("This browser keeps nothing between visits. Save the file before you close the page.")));
  const form = el("div", { id: "your-review", class: "live" },
    el("h3", {}, "Your review"),
    listed,
    field("General remarks", "summary", "textarea", { rows: 3 }),
    el("fieldset", {}, el("legend", {}, "Verdict"), radios("verdict", data.verdicts, () => draft.review.verdict, sign)),
    el("div", { class: "parts" }, field("Name", "reviewer", "input", { autocomplete: "name" }), field("Date", "date", "input", { type: "date" })),
    small(data.disclaimer),
    el("p", {}, button("Save review file", () => (status.textContent = save(data, draft)), { class: "primary" })),
    status,
    el("label", { class: "field small" }, "Or go on with a review that was saved earlier", el("input", { type: "file", accept: ".json", change: open })),
  );
  (document.querySelector(".signature") ?? document.querySelector("main > :last-child")).after(form);

  const refresh = () => refreshers.forEach((each) => each());
  for (const type of ["change", "replaced"]) draft.addEventListener(type, refresh);
  refresh();
}

function commentList(draft, tree) {
  const { comments } = draft.review;
  if (!comments.length) return small(tree ? "You have no comment on a node yet. Choose one in the explorer to add one." : "");
  const place = ({ node, where }) => (tree?.key.includes(node) ? el("a", { href: `#at-${node}` }, where) : `${where} (no longer in the tree)`);
  return el("ul", {}, comments.map((each) => el("li", {}, place(each), el("blockquote", {}, each.text))));
}

function save(data, draft) {
  const { reviewer, date, verdict } = draft.review;
  const who = reviewer.trim().replace(/[^\p{L}\p{N}]+/gu, "-");
  const name = `${[data.stem, who].filter(Boolean).join("-")}.review.json`;
  const href = URL.createObjectURL(new Blob([draft.asFile()], { type: "application/json" }));
  el("a", { href, download: name }).click();
  const unsigned = reviewer.trim() && date && verdict ? "" : " It counts as an unsigned draft until it has a verdict, a name and a date.";
  return `Saved as ${name}. Send that file to the author.${unsigned}`;
}
