// Runs in each browser of the benchmark: plays like a person, and notes when each version was on screen.

window.drawn = [];

// The client draws a view as soon as it has read it, so the first frame after that shows it.
const read = Response.prototype.text;
Response.prototype.text = async function () {
  const text = await read.call(this);
  const version = this.ok && this.url.includes("/games/") && text && JSON.parse(text).version;
  if (version) requestAnimationFrame(() => setTimeout(() => drawn.push([version, Date.now()])));
  return text;
};

const all = (selector) => [...document.querySelectorAll(selector)];
const frame = () => new Promise(requestAnimationFrame);

window.state = () =>
  all(".ranking").length ? "over" : all(".controls .confirm[aria-disabled=false], .cell.lit").length ? "due" : "waiting";

/** Marks what skips at most so many cells, or passes. Gives the time of the last tap. */
window.move = async (mostSkipped) => {
  for (const die of all(".tray [aria-label]")) {
    if (RegExp(`Skips (nothing|[1-${mostSkipped}] )`).test(die.getAttribute("aria-label"))) die.click();
    await frame();
  }
  const isPass = all(".own-sheet .chosen").length === 0;
  let button = all(".controls .confirm")[0];
  if (isPass) {
    button.click();
    await frame();
    button = all("button").find(({ innerText }) => innerText === "Yes, pass");
  }
  const tappedAt = Date.now();
  button.click();
  return tappedAt;
};
