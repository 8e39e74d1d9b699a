// The selection is a style rule, so that it outlasts each redrawing of the script.
const selection = document.head.appendChild(document.createElement("style"));

function markSelected(key, related, scroll) {
  const of = (keys) => keys.map((each) => `[data-keys~="${each}"]`).join(",") || "none";
  selection.textContent = `${of([key])} { --selected: 2px; } ${of(related)} { --related: #e6eef7; }`;
  if (scroll) document.querySelector(of([key]))?.closest(".line").scrollIntoView({ block: "nearest" });
}

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, textarea, [role=menu]");
  const changingTabs = event.target.closest("[role=tablist]") && /Left|Right/.test(event.key);
  if (typing || changingTabs || event.altKey || document.querySelector(".q-dialog")) return;
  let key = event.key?.toLowerCase();
  if (event.ctrlKey || event.metaKey) key = { z: event.shiftKey ? "r" : "u", y: "r" }[key];
  const known = document.querySelector(".script")?.offsetParent ? /^(arrow.*|escape|delete|[acdeinru1-5])$/ : /^[ru]$/;
  if (!known.test(key)) return;
  event.preventDefault();
  emitEvent("shortcut", key);
});

// After a click on a tab, the arrow keys belong to the story again.
document.addEventListener("click", (event) => {
  if (event.detail && event.target.closest("[role=tablist]")) setTimeout(() => document.activeElement.blur());
}, true);

// The server counts code points, and a text box counts UTF-16 units.
function placeCaret(offset) {
  requestAnimationFrame(() => {
    const box = document.querySelector(".writing textarea");
    const at = [...box.value].slice(0, offset).join("").length;
    box.setSelectionRange(at, at);
    box.focus();
  });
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

window.addEventListener("beforeunload", (event) => {
  if (document.querySelector(".unsaved")) event.preventDefault();
});
