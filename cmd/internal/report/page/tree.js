// The tree is an outline with one row for each node, and a second line for a leaf's example. Only the rows in view are
// in the document, so its size does not matter. All that comes from the user's program is set as textContent.
"use strict";

const ROW_HEIGHT = 24, ROWS_BEYOND_VIEW = 30, WIDEST_TEXT = 200;
const byId = (id) => document.getElementById(id);
const { trees, texts, legend } = JSON.parse(byId("data").textContent);
let tree, rows, selected, onPath;

function element(tag, className, text) {
  return Object.assign(document.createElement(tag), { className, textContent: text ?? "" });
}

function leafLabel(look, text) {
  const [, , color, background] = legend.find(([word]) => word === look);
  const label = element("span", "leaf", text);
  Object.assign(label.style, { color, background });
  return label;
}

function brief(number) {
  const text = texts[number];
  return text.length > WIDEST_TEXT ? text.slice(0, WIDEST_TEXT) + "…" : text;
}

// link gives each node its relatives and its lines in the margin. The outline is indented only at a fork.
function link(nodes) {
  nodes.forEach((node, id) => {
    Object.assign(node, { id, children: [], up: nodes[node.parent], folded: false });
    node.up?.children.push(node);
  });
  for (const node of nodes) {
    const siblings = node.up?.children ?? [], margin = node.up?.margin ?? "";
    const last = siblings.at(-1) === node;
    node.head = siblings.length > 1 ? margin + (last ? "└─" : "├─") : margin;
    node.margin = siblings.length > 1 ? margin + (last ? "  " : "│ ") : margin;
    node.path ??= node.up.path;
    Object.assign(node, { height: texts[node.example] ? 2 * ROW_HEIGHT : ROW_HEIGHT, below: 0, failuresBelow: 0 });
  }
  for (const node of nodes.slice(1).reverse()) {
    node.up.below += node.below + 1;
    node.up.failuresBelow += node.failuresBelow + (node.failure ? 1 : 0);
  }
}

// foldToFit opens the tree level by level, for as long as it fits on the screen.
function foldToFit() {
  let room = byId("tree").clientHeight - 2 * ROW_HEIGHT; // the root, and a scroll bar
  for (const node of tree.nodes) node.folded = node.children.length > 0;
  const waiting = tree.nodes.slice(0, 1);
  for (const node of waiting) {
    const needed = node.children.reduce((sum, child) => sum + child.height, 0);
    if (needed > room) continue;
    room -= needed;
    node.folded = false;
    waiting.push(...node.children);
  }
  // What is hidden opens as far as its next fork.
  const shown = new Set(waiting);
  for (const node of tree.nodes) node.folded &&= shown.has(node) || node.children.length > 1;
}

function listRows() {
  for (const node of tree.nodes) node.hidden = Boolean(node.up && (node.up.hidden || node.up.folded));
  rows = tree.nodes.filter((node) => !node.hidden);
  byId("rows").style.height = rows.reduce((top, node) => (node.top = top) + node.height, 0) + "px";
  drawRows();
}

function drawRows() {
  const view = byId("tree");
  const first = Math.max(0, rows.findLastIndex((node) => node.top <= view.scrollTop) - ROWS_BEYOND_VIEW);
  const count = Math.ceil(view.clientHeight / ROW_HEIGHT) + 2 * ROWS_BEYOND_VIEW;
  byId("rows").replaceChildren(...rows.slice(first, first + count).map(drawRow));
}

function drawRow(node) {
  const row = element("div", onPath.has(node) ? "row lit" : "row");
  row.style.top = node.top + "px";
  row.dataset.id = node.id;
  row.setAttribute("role", "treeitem");
  row.setAttribute("aria-selected", node === selected);
  if (node.children.length) row.setAttribute("aria-expanded", !node.folded);
  row.append(element("span", "margin", node.head), element("span", "handle", node.children.length ? (node.folded ? "▸" : "▾") : ""));
  if (texts[node.condition]) row.append(element("span", "condition", `[${brief(node.condition)}]`));
  row.append(node.status === "running" ? element("span", "", brief(node.caption)) : leafLabel(node.look, brief(node.caption)));
  if (texts[node.remarks]) row.append(element("span", "remarks", brief(node.remarks)));
  if (node.folded && node.below) row.append(element("span", "remarks", `… ${node.below} more`));
  if (node.folded && node.failuresBelow) row.append(" ", leafLabel("raised", `${node.failuresBelow} failing`));
  if (texts[node.example]) row.append("\n", element("span", "margin", node.margin + "  "), element("span", "example", `e.g. ${brief(node.example)}`));
  return row;
}

function drawSource() {
  const lit = new Set([...onPath].filter((node) => node.file === selected.file).map((node) => node.line));
  const lines = document.createDocumentFragment();
  tree.sources[selected.file].forEach((text, at) => {
    const line = element("div", at + 1 === selected.line ? "lit current" : lit.has(at + 1) ? "lit" : "");
    line.append(element("span", "number", at + 1), text);
    lines.append(line);
  });
  byId("source").replaceChildren(lines);
  byId("source").querySelector(".current")?.scrollIntoView({ block: "nearest" });
}

function drawDetails() {
  const sections = [
    [`${texts[selected.file]}:${selected.line}`, texts[selected.caption]],
    ["Path condition", selected.path.map((number) => texts[number]).join(" and ") || "True"],
    ["Store", selected.store.map((number) => texts[number]).join("\n")],
    ["Example", texts[selected.example]],
    ["Not exact", texts[selected.inexact]],
    ["Assuming", tree.assumptions.join("\n")],
  ];
  byId("details").replaceChildren(...sections.filter(([, text]) => text).flatMap(([heading, text]) => [element("h2", "", heading), element("div", "", text)]));
}

function select(node) {
  selected = node;
  onPath = new Set();
  for (let above = node; above; above = above.up) {
    onPath.add(above);
    if (above !== node) above.folded = false;
  }
  listRows();
  drawSource();
  drawDetails();
}

function goTo(node) {
  if (!node) return;
  select(node);
  const view = byId("tree"), top = node.top;
  if (top < view.scrollTop || top + node.height > view.scrollTop + view.clientHeight) view.scrollTop = top - view.clientHeight / 2;
  drawRows();
  const indent = view.querySelector('[aria-selected="true"] .handle').offsetLeft;
  if (indent < view.scrollLeft || indent > view.scrollLeft + view.clientWidth / 2) view.scrollLeft = indent - view.clientWidth / 4;
}

function fold(node, folded) {
  node.folded = folded;
  listRows();
}

function foldAll(folded) {
  for (const node of tree.nodes) node.folded = folded && node.children.length > 1;
  listRows();
}

function show(index) {
  tree = trees[index];
  document.title = tree.title;
  byId("tally").textContent = tree.tally;
  byId("failure").disabled = !tree.nodes.some((node) => node.failure);
  for (const id of ["source", "details"]) byId(id).replaceChildren();
  link(tree.nodes);
  foldToFit();
  onPath = new Set();
  listRows();
  goTo(tree.nodes[0]);
}

const keys = {
  ArrowDown: () => goTo(rows[rows.indexOf(selected) + 1]),
  ArrowUp: () => goTo(rows[rows.indexOf(selected) - 1]),
  ArrowRight: () => fold(selected, false),
  ArrowLeft: () => (selected.folded || !selected.children.length ? goTo(selected.up) : fold(selected, true)),
};

byId("tree").onscroll = window.onresize = drawRows;
byId("tree").onkeydown = (event) => {
  if (!keys[event.key] || !rows.length) return;
  event.preventDefault();
  keys[event.key]();
};
byId("rows").onclick = (event) => {
  const node = tree.nodes[event.target.closest(".row")?.dataset.id];
  if (node && event.target.className === "handle") fold(node, !node.folded);
  else if (node) select(node);
};
byId("failure").onclick = () => {
  const failures = tree.nodes.filter((node) => node.failure);
  goTo(failures.find((node) => node.id > selected.id) ?? failures[0]);
};
byId("fold").onclick = () => foldAll(true);
byId("unfold").onclick = () => foldAll(false);
byId("entry").onchange = (event) => show(event.target.selectedIndex);
byId("entry").append(...trees.map(({ title }) => element("option", "", title)));
byId("legend").append(...legend.map(([word, meaning]) => Object.assign(leafLabel(word, word), { title: meaning })));
show(0);
