// Compiles standard input with inkjs, plays it, and prints each line with its tags and each call of `cue`.
const { Compiler, CompilerOptions } = require(process.argv[2]);

const refuse = (message) => {
  console.error(message);
  process.exit(1);
};
const source = require("fs").readFileSync(0, "utf8");
const story = new Compiler(source, new CompilerOptions(null, [], false, refuse)).Compile();
const played = [];
story.BindExternalFunction("cue", (...words) => void played.push(["cue", ...words]));
while (story.canContinue) {
  const line = story.Continue().replace(/\n$/, "");
  if (line) played.push(["say", line, ...story.currentTags]);
}
console.log(JSON.stringify(played));
