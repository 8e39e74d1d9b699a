// A text box that reports each edit, and keeps what is not saved in the browser until it is.
const PAUSE = 150; // milliseconds without typing, after which the server is told

const codePoints = (text) => [...text].length;

// What an edit replaced. Where letters repeat, the selection before it and the caret after it decide.
function splice(old, text, [from, to], caret) {
  let kept = text.length - caret;
  const isKnown = kept <= old.length && old.endsWith(text.slice(caret));
  const limit = Math.min(old.length, text.length) - (isKnown ? kept : 0);
  let start = 0;
  const isReplaced = isKnown && from < to && old.length - kept === to;
  while (start < Math.min(limit, isReplaced ? from : limit) && old[start] === text[start]) start++;
  if (!isKnown) for (kept = 0; kept < limit - start && old.at(-1 - kept) === text.at(-1 - kept); ) kept++;
  if (/[\ud800-\udbff]/.test(old[start - 1] ?? "")) start--;
  if (kept && /[\udc00-\udfff]/.test(old.at(-kept))) kept--;
  const at = codePoints(old.slice(0, start));
  return [at, at + codePoints(old.slice(start, old.length - kept)), codePoints(text.slice(start, text.length - kept))];
}

export default {
  props: { saved: Object, label: String, numbered: Boolean, marked: Number },
  emits: ["typed", "restored"],
  template: `
    <div class="text-box" :class="{ unsaved: isDirty }" :style="{ '--marked': marked || -9 }">
      <pre v-if="numbered" ref="gutter" aria-hidden="true"><span
        v-for="line in lines" :class="{ marked: line === marked }">{{ line }}</span></pre>
      <textarea ref="box" :aria-label="label" :spellcheck="!numbered"
        @beforeinput="select" @input="edit" @scroll="scroll"></textarea>
    </div>`,
  data: () => ({ draft: { key: null, base: "", text: "", splices: [] } }),
  computed: {
    isDirty() {
      return this.draft.text !== this.draft.base;
    },
    lines() {
      return this.draft.text.split("\n").length;
    },
  },
  watch: {
    saved() {
      this.follow();
    },
    marked(line) {
      const box = this.$refs.box;
      if (line) box.scrollTop = (line * box.scrollHeight) / this.lines - box.clientHeight / 2;
    },
  },
  mounted() {
    this.follow();
  },
  methods: {
    follow() {
      const isOther = this.draft.key !== this.saved.key;
      if (isOther) this.draft = JSON.parse(localStorage.getItem(this.saved.key)) ?? { base: "", text: "" };
      if (this.draft.sent?.text === this.saved.text) this.stored(this.saved.revision);
      if (!this.isDirty || this.draft.text === this.saved.text) return this.discard(isOther);
      if (!isOther) return;
      this.$refs.box.value = this.draft.text;
      this.$emit("restored");
    },
    discard(isOurs = true) {
      const { key, text, revision } = this.saved;
      const box = this.$refs.box;
      const { selectionStart, selectionEnd } = box;
      if (isOurs || this.isDirty) localStorage.removeItem(key);
      this.draft = { key, revision, base: text, text, splices: [] };
      if (box.value === text) return;
      box.value = text;
      box.setSelectionRange(selectionStart, selectionEnd);
    },
    select() {
      this.selection = [this.$refs.box.selectionStart, this.$refs.box.selectionEnd];
    },
    edit() {
      const { value, selectionEnd } = this.$refs.box;
      this.draft.splices.push(splice(this.draft.text, value, this.selection ?? [0, 0], selectionEnd));
      this.draft.text = value;
      this.selection = null;
      clearTimeout(this.pause);
      this.pause = setTimeout(() => this.$emit("typed"), PAUSE);
      this.keep();
    },
    take() {
      if (!this.isDirty) return null;
      const { text, splices, revision } = this.draft;
      this.draft.sent = { text, count: splices.length };
      this.keep();
      return { text, splices, revision };
    },
    stored(revision) {
      const { sent, splices } = this.draft;
      if (!sent) return;
      Object.assign(this.draft, { revision, base: sent.text, splices: splices.slice(sent.count), sent: null });
      this.keep();
    },
    keep() {
      if (this.isDirty) localStorage.setItem(this.draft.key, JSON.stringify(this.draft));
      else localStorage.removeItem(this.draft.key);
    },
    scroll() {
      if (this.numbered) this.$refs.gutter.scrollTop = this.$refs.box.scrollTop;
    },
  },
};
