// The selection is a style rule, so that it outlasts each redrawing of the script.
const selection = document.head.appendChild(document.createElement("style"));

let selected = "";

function markSelected(key, related, scroll) {
  const of = (keys) => keys.map((each) => `[data-keys~="${each}"]`).join(",") || "none";
  selection.textContent = `${of([key])} { --selected: 2px; } ${of(related)} { --related: #e6eef7; }`;
  if (key !== selected) document.querySelector(".side").scrollTop = 0;
  selected = key;
  if (scroll) document.querySelector(of([key]))?.closest(".line").scrollIntoView({ block: "nearest" });
}

const nextFrame = () => new Promise(requestAnimationFrame);

async function focusOn(selector) {
  for (let frames = 0; frames < 60; frames++) {
    await nextFrame();
    const found = document.querySelector(selector);
    if (found?.checkVisibility()) return found.focus();
  }
}

// Keys that are typed while the server opens a field wait for that field.
const keys = { held: [], awaited: 0, isReplaying: false, patience: 0 };

function holdKeys(first = []) {
  keys.held.unshift(...first);
  keys.awaited++;
  clearTimeout(keys.patience);
  keys.patience = setTimeout(() => Object.assign(keys, { held: [], awaited: 0 }), 30000);
}

async function releaseKeys(selector) {
  await (selector ? focusOn(selector) : nextFrame());
  keys.awaited = Math.max(keys.awaited - 1, 0);
  if (keys.isReplaying) return;
  keys.isReplaying = true;
  while (keys.held.length && !keys.awaited) {
    replay(keys.held.shift());
    await new Promise((resolve) => setTimeout(resolve));
  }
  keys.isReplaying = false;
}

// A made-up event reaches the page's handlers, but what a browser does by itself has to be asked for.
function replay({ key, keyCode, ctrlKey, metaKey, shiftKey }) {
  const [target, given] = [document.activeElement, { key, keyCode, ctrlKey, metaKey, shiftKey, bubbles: true }];
  const isUnused = target.dispatchEvent(new KeyboardEvent("keydown", { ...given, cancelable: true }));
  target.dispatchEvent(new KeyboardEvent("keyup", given));
  if (!isUnused) return;
  const command = { Backspace: "delete", Delete: "forwardDelete", Enter: "insertLineBreak" }[key];
  const move = { ArrowLeft: ["left", "character"], ArrowRight: ["right", "character"], ArrowUp: ["backward", "line"],
    ArrowDown: ["forward", "line"], Home: ["backward", "lineboundary"], End: ["forward", "lineboundary"] }[key];
  if (key === "Tab") {
    const stops = [...document.querySelectorAll(".q-dialog :is(input, textarea, button)")];
    const reached = stops.filter((each) => each === target || (each.tabIndex >= 0 && each.checkVisibility()));
    reached[reached.indexOf(target) + (shiftKey ? -1 : 1)]?.focus();
  } else if (!target.matches("input, textarea")) return;
  else if (move) getSelection().modify(shiftKey ? "extend" : "move", ...move);
  else if (command) document.execCommand(command);
  else if ([...key].length === 1) document.execCommand("insertText", false, key);
}

window.addEventListener("keydown", (event) => {
  const isCommand = event.ctrlKey || event.metaKey;
  const isSaving = isCommand && event.key === "Enter";
  const save = document.querySelector(".q-dialog .save");
  if (event.isTrusted && (keys.awaited || keys.held.length) && (isSaving || !(isCommand || /^F\d/.test(event.key)))) {
    keys.held.push(event);
  } else if (isSaving && save) {
    save.focus(); // so that a list takes what was typed in it
    holdKeys();
    save.click();
  } else return;
  event.preventDefault();
  event.stopPropagation();
}, true);

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, textarea, .q-menu");
  const changingTabs = event.target.closest("[role=tablist]") && /Left|Right/.test(event.key);
  if (typing || changingTabs || event.altKey || document.querySelector(".q-dialog")) return;
  let key = event.key?.toLowerCase();
  if (event.ctrlKey || event.metaKey) key = { z: event.shiftKey ? "r" : "u", y: "r" }[key];
  const known = document.querySelector(".script")?.offsetParent ? /^(arrow.*|escape|delete|[acdeinru1-5])$/ : /^[ru]$/;
  if (!known.test(key)) return;
  event.preventDefault();
  if (/^[cei]$/.test(key)) holdKeys();
  emitEvent("shortcut", key);
});

// By the second click of a double click, something else may stand under the pointer.
for (const name of ["mousedown", "click"]) {
  window.addEventListener(name, (event) => {
    if (event.detail < 2 || event.target.closest(".repeats")) return;
    const isControl = event.target.closest("button, .q-item, .q-checkbox, .q-radio, .q-dialog__backdrop");
    if (!isControl && !(name === "click" && event.target.closest("[data-key]"))) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}

// After a click on a tab, the arrow keys belong to the story again.
document.addEventListener("click", (event) => {
  if (event.detail && event.target.closest("[role=tablist]")) setTimeout(() => document.activeElement.blur());
}, true);

// The server counts code points, and a text box counts UTF-16 units.
function placeCaret(offset) {
  const box = document.querySelector(".writing textarea");
  const at = [...box.value].slice(0, offset).join("").length;
  box.setSelectionRange(at, at);
  focusOn(".writing textarea");
}

// The script keeps the sentence that is being edited in sight.
for (const name of ["keyup", "click"]) {
  document.addEventListener(name, ({ target }) => {
    if (!target.matches(".writing textarea")) return;
    const offset = [...target.value.slice(0, target.selectionStart)].length;
    const begun = [...document.querySelectorAll(".line p")].filter((each) => each.dataset.key.slice(1) <= offset);
    begun.at(-1)?.closest(".line").scrollIntoView({ block: "nearest" });
  });
}
