// The review in progress. The browser keeps it under the content's hash until it is saved as a file.

class Draft extends EventTarget {
  constructor(data) {
    super();
    this.data = data;
    this.storageKey = `dtrgraph-review-${data.contentHash}`;
    this.isKept = true;
    this.adopt({});
    this.reload();
    addEventListener("storage", (event) => event.key === this.storageKey && this.reload());
  }

  reload() {
    try {
      this.adopt(JSON.parse(localStorage.getItem(this.storageKey)) ?? {});
    } catch {
      this.isKept = false;
    }
  }

  adopt(review) {
    const text = (value) => (typeof value === "string" ? value : "");
    const list = (value) => (Array.isArray(value) ? value.filter(Boolean) : []);
    const stances = list(review.assumptions).filter(({ stance }) => ["agree", "disagree"].includes(stance));
    this.review = {
      reviewer: text(review.reviewer),
      date: text(review.date),
      verdict: this.data.verdicts.includes(review.verdict) ? review.verdict : "",
      summary: text(review.summary),
      assumptions: stances.map(({ statement, stance }) => ({ statement: text(statement), stance })),
      comments: list(review.comments).map((each) => ({ node: text(each.node), where: text(each.where), text: text(each.text) })),
    };
    this.dispatchEvent(new Event("replaced"));
  }

  update(fields) {
    Object.assign(this.review, fields);
    try {
      localStorage.setItem(this.storageKey, JSON.stringify(this.review));
    } catch {
      this.isKept = false;
    }
    this.dispatchEvent(new Event("change"));
  }

  commentOn(node) {
    return this.review.comments.find((each) => each.node === node)?.text ?? "";
  }

  comment(node, where, text) {
    const others = this.review.comments.filter((each) => each.node !== node);
    this.update({ comments: text.trim() ? [...others, { node, where, text }] : others });
  }

  stanceOn(statement) {
    return this.review.assumptions.find((each) => each.statement === statement)?.stance;
  }

  takeStance(statement, stance) {
    const others = this.review.assumptions.filter((each) => each.statement !== statement);
    this.update({ assumptions: [...others, { statement, stance }] });
  }

  asFile() {
    const { title, contentHash, tree } = this.data;
    const nodes = (tree?.key ?? []).map((key, node) => [key, tree.fingerprint[node]]).filter(([, print]) => print);
    const file = { dtrgraph_review: 1, title, content_hash: contentHash, ...this.review, partial: tree?.leftOut > 0, nodes: Object.fromEntries(nodes) };
    return `${JSON.stringify(file, null, 1)}\n`;
  }

  // Take up a saved review, and say what happened. A verdict never carries over to other content.
  open(text) {
    let review;
    try {
      review = JSON.parse(text);
    } catch {
      review = null;
    }
    if (review?.dtrgraph_review !== 1) return "That is not a review file that this report can read. Nothing was changed.";
    const { comments, summary, assumptions } = this.review;
    const hasWork = comments.length || summary || assumptions.length;
    if (hasWork && !confirm("Replace the review that you have begun here?")) return "Nothing was changed.";
    const isStale = review.content_hash !== this.data.contentHash;
    this.adopt(isStale ? { ...review, verdict: "", date: "" } : review);
    this.update({});
    return isStale ? "That review is stale: it was of other content. Its comments are kept, and it must be signed again." : "The review is open.";
  }
}
