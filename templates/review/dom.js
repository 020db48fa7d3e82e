// Making elements and wording. Users' text only ever becomes a text node.

function el(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== null) made.setAttribute(name, value);
  }
  return fill(made, children);
}

function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child));
  return element;
}

const button = (text, click, more = {}) => el("button", { type: "button", click, ...more }, text);

function table(header, rows, numeric = 1) {
  const side = (at) => (at >= header.length - numeric ? "r" : "w");
  const head = header.map((text, at) => el("th", { scope: "col", class: side(at) }, text));
  const body = rows.map((row) => el("tr", {}, row.map((cell, at) => el("td", { class: side(at) }, cell))));
  const whole = el("table", {}, el("thead", {}, el("tr", {}, head)), el("tbody", {}, body));
  return el("div", { class: "scroll", tabindex: 0 }, whole);
}

const MOST_ROWS = 50;
const formats = new Map();

// As the report writes numbers: significant figures, but never rounded before the point.
function figure(value, digits = 6) {
  if (value === null) return "not a number";
  if (value !== 0 && Math.abs(value) < 1e-6) return String(Number(value.toPrecision(digits)));
  if (!formats.has(digits)) {
    const rounding = { maximumSignificantDigits: digits, maximumFractionDigits: 0, roundingPriority: "morePrecision" };
    formats.set(digits, new Intl.NumberFormat("en-US", rounding));
  }
  return formats.get(digits).format(value + 0);
}

// The fewest significant figures at which values that differ do not look equal.
function digitsApart(values, least) {
  const kinds = (digits) => new Set(values.map((value) => figure(value, digits))).size;
  let digits = least;
  while (kinds(digits) < kinds(10)) digits++;
  return digits;
}

// Terms come with ten figures, so what is left beyond those is rounding.
function total(terms) {
  const add = (values) => values.reduce((sum, value) => sum + value, 0);
  if (terms.includes(null)) return null;
  return Math.abs(add(terms)) <= 1e-9 * add(terms.map(Math.abs)) ? 0 : add(terms);
}

const percent = (share) => (share < 1 - 1e-9 && share > 0.999 ? "over 99.9%" : `${figure(100 * share, 3)}%`);
const plural = (count, noun, nouns = `${noun}s`) => `${figure(count)} ${count === 1 ? noun : nouns}`;
const muted = (...text) => el("span", { class: "muted" }, text);
const caution = (...text) => el("p", { class: "warning" }, text);
const bullets = (lines) => el("ul", {}, lines.map((line) => el("li", {}, line)));
const small = (...text) => el("p", { class: "small" }, text);
