// A list that narrows as one types. What is typed counts: Enter, Tab and leaving the field all take it.
const folded = (text) => String(text).trim().toLowerCase();

export default {
  props: { options: Array, redraws: Boolean },
  emits: ["update:model-value", "unmatched", "chosen"],
  template: `<q-select ref="qRef" :options="shown" @filter="filter" @update:model-value="set" />`,
  data: () => ({ typed: null }),
  computed: {
    shown() {
      const wanted = folded(this.typed ?? "");
      const rank = ({ label }) => (folded(label) === wanted ? 0 : folded(label).startsWith(wanted) ? 1 : 2);
      return this.options.filter(({ label }) => folded(label).includes(wanted)).sort((a, b) => rank(a) - rank(b));
    },
  },
  mounted() {
    const listen = (name, handler) => this.$el.addEventListener(name, handler, true);
    // After Quasar's own handler, or else the redrawing would put the old text back first.
    this.$el.addEventListener("input", (event) => ([this.typed, this.isBrowsing] = [event.target.value, false]));
    listen("keydown", this.press);
    listen("focusin", (event) => {
      if (this.typed === null) event.target.select?.();
    });
    listen("focusout", (event) => {
      if (this.typed !== null && !event.relatedTarget?.closest(".q-menu")) this.take(false);
    });
  },
  methods: {
    filter(text, update, abort) {
      if (this.isTaken) return abort(); // the last key's, which would open the list again
      update(
        () => {},
        (select) => this.typed && !select.newValueMode && this.shown.length && select.setOptionIndex(0),
      );
    },
    set(value) {
      this.typed = null;
      this.$emit("update:model-value", value);
    },
    press(event) {
      if (event.key.startsWith("Arrow")) this.isBrowsing ||= /Up|Down/.test(event.key);
      if (this.typed === null || this.isBrowsing || !["Enter", "Tab"].includes(event.key)) return;
      event.stopPropagation();
      if (event.key === "Enter" || this.redraws) event.preventDefault();
      this.take(true);
      if (!this.redraws) return;
      holdKeys(event.key === "Tab" ? [event] : []);
      this.$emit("chosen");
    },
    // Without a key that asks for the first on the list, only a name that leaves no doubt will do.
    take(isAsked) {
      const select = this.$refs.qRef;
      const [text, first] = [this.typed.trim(), this.shown[0]];
      const isExact = first && folded(first.label) === folded(text);
      const near = select.newValueMode ? text : isAsked || this.shown.length === 1 ? first : null;
      const found = (text && (isExact ? first : near)) || null;
      const others = select.multiple ? select.modelValue.filter(({ value }) => value !== found?.value) : null;
      this.set(others ? [...others, ...(found ? [found] : [])] : found);
      if (text && !found) this.$emit("unmatched", text);
      if (found) select.updateInputValue(others ? "" : (found.label ?? found), true);
      select.hidePopup();
      this.isTaken = true;
      setTimeout(() => (this.isTaken = false));
    },
  },
};
