// Uses the page of `tree --format html` as a reader would, and reports in the body's data-report.
const all = (selector) => [...document.querySelectorAll(selector)];
const text = (selector) => all(selector).map((found) => found.textContent).join("\n");
const click = (selector) => document.querySelector(selector).click();
const rowCount = () => document.getElementById("rows").offsetHeight / all(".row")[0].offsetHeight; // an example counts as one

function expect(holds, what) {
  if (!holds) throw new Error(`expected ${what}`);
}

function largeTree() {
  const view = document.getElementById("tree");
  expect(rowCount() > 8 && view.scrollHeight <= view.clientHeight && text("#rows").includes("1 failing"), "it to open folded to what fits");
  click("#unfold");
  const nodes = rowCount();
  expect(nodes > 5000 && all(".row").length < 200, "a row for each of over 5,000 nodes, and few in the document");

  click('.row[data-id="4"]');
  expect(text("#details").includes("a > 0") && text("#details").includes("v = a"), "the path condition and the store");
  expect(text("#source .lit .number") === "1\n2\n3\n4\n5" && text("#source .current").includes("n += 1"), "the path in the source");

  click('.row[data-id="4"] .handle');
  expect(rowCount() < nodes * 0.6 && all('.row[data-id="5"]').length === 0, "half of the tree to fold");
  click('.row[data-id="4"] .handle');
  expect(rowCount() === nodes, "it to unfold");

  click("#fold");
  expect(rowCount() === 4, "the rows up to the first fork");
  click("#failure");
  expect(text('[aria-selected="true"]').includes("raised ZeroDivisionError"), "the failure to be unfolded");
  expect(!text("#source .lit").includes("n += 1") && text("#details").includes("k <= 0"), "the failure's own path");

  click("#unfold");
  click("#failure");
  const row = all('[aria-selected="true"]')[0].getBoundingClientRect();
  expect(document.getElementById("tree").scrollTop > 0 && row.top > 0 && row.bottom <= innerHeight, "the failure in view");
  view.scrollLeft = 0;
  expect(all('[aria-selected="true"] .example')[0].getBoundingClientRect().right <= innerWidth, "its example on the screen");
  view.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowUp" }));
  expect(text('[aria-selected="true"]').includes("return 1 // n"), "the arrow to move up");
}

function refusal() {
  expect(text("#rows").includes("refused with ValueError") && text("#rows").includes("raised ZeroDivisionError"), "a refusal and a failure");
}

function hostileText() {
  click("#failure");
  expect(all("img, b").length === 0 && document.title.includes("<b>"), "no element of the user's");
  for (const part of ["#source", "#details", "#rows"]) expect(text(part).includes("<img src=x"), `the markup as text in ${part}`);
}

function drive(scenario) {
  try {
    scenario();
    document.body.dataset.report = "passed";
  } catch (error) {
    document.body.dataset.report = error.message;
  }
}
