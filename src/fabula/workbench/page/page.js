// The selection is a style rule, so that it outlasts each redrawing of the script.
const selection = document.head.appendChild(document.createElement("style"));

function markSelected(key, related, scroll) {
  const of = (keys) => keys.map((each) => `[data-keys~="${each}"]`).join(",") || "none";
  selection.textContent = `${of([key])} { --selected: 2px; } ${of(related)} { --related: #e6eef7; }`;
  if (scroll) document.querySelector(of([key]))?.closest(".line").scrollIntoView({ block: "nearest" });
}

document.addEventListener("keydown", (event) => {
  const typing = event.target.closest("input, textarea, [role=tablist], [role=menu]");
  if (typing || event.altKey || document.querySelector(".q-dialog")) return;
  let key = event.key.toLowerCase();
  if (event.ctrlKey || event.metaKey) key = { z: event.shiftKey ? "r" : "u", y: "r" }[key];
  const known = document.querySelector(".script")?.offsetParent ? /^(arrow.*|escape|delete|[acdeinru1-5])$/ : /^[ru]$/;
  if (!known.test(key)) return;
  event.preventDefault();
  emitEvent("shortcut", key);
});

window.addEventListener("beforeunload", (event) => {
  if (document.querySelector(".unsaved")) event.preventDefault();
});
