"""A local language model asked for the same events as fabula, on the first ten sentences of two dev stories.

python -m benchmarks.language_model DATA ANSWERS.json

It needs the `training` extra. The model's answers and times are kept in the file, and a second run only scores them.
"""

import argparse
import json
import re
import time
from copy import deepcopy
from pathlib import Path
from typing import Any

import fabula
from fabula.api.resolving import Domains
from fabula.cli.main import tune_process
from fabula.learning.evaluation import story_figures
from fabula.learning.labels import Labelled
from fabula.texts.segmentation import segment

MODEL = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
_STORIES, _SENTENCES, _NEW_TOKENS = ("the-fox-and-the-crow", "the-hare-and-the-tortoise"), 10, 48
_TASK = """List the events that really happen in each sentence, as action(slot=name), or answer none.
Slots: subject (who acts), object (another character), item, tool, direction (a place).
Use only names from the cast, and only these actions: """
_EXAMPLES = [
    (
        "Cast: mina, wolf, apple, mill\nMina took an apple and ran to the mill.",
        "take(subject=mina, item=apple)\nrun(subject=mina, direction=mill)",
    ),
    ("She did not know how late it was.", "none"),
    ('"Who is there?" the wolf asked her.', "ask(subject=wolf, object=mina)"),
]


def answers_of(stories: list[Labelled], sentences: list[list[tuple[int, int]]]) -> list[list[dict[str, Any]]]:
    """Each story is one chat, and no token is computed twice. Loading and the instructions are not timed."""
    import torch
    from transformers import AutoModelForCausalLM, AutoTokenizer, DynamicCache

    torch.set_num_threads(1)
    tokenizer, model = (
        AutoTokenizer.from_pretrained(MODEL),
        AutoModelForCausalLM.from_pretrained(MODEL, dtype="float32"),
    )
    opening = [{"role": "system", "content": _TASK + ", ".join(stories[0].domain.actions)}]
    for asked, answer in _EXAMPLES:
        opening += [{"role": "user", "content": asked}, {"role": "assistant", "content": answer}]

    def encoded(chat: list[dict[str, str]], **options: bool) -> Any:
        return tokenizer.apply_chat_template(chat, return_tensors="pt", return_dict=True, **options)

    with torch.no_grad():
        instructions = model(**encoded(opening), past_key_values=DynamicCache()).past_key_values
    found: list[list[dict[str, Any]]] = []
    for story, spans in zip(stories, sentences, strict=True):
        chat, cache, cast = list(opening), deepcopy(instructions), f"Cast: {', '.join(story.domain.entities)}\n"
        found.append([])
        for span in spans:
            chat.append({"role": "user", "content": cast + " ".join(story.narrative.text[slice(*span)].split())})
            prompt, start, cast = encoded(chat, add_generation_prompt=True), time.process_time(), ""
            ids = model.generate(**prompt, past_key_values=cache, max_new_tokens=_NEW_TOKENS, do_sample=False)
            answer = tokenizer.decode(ids[0, prompt["input_ids"].shape[1] :], skip_special_tokens=True)
            found[-1].append({"sentence": span, "answer": answer, "cpu": time.process_time() - start})
            chat.append({"role": "assistant", "content": answer})
            print(found[-1][-1], flush=True)
    return found


def events_in(answers: list[dict[str, Any]], story: Labelled) -> list[fabula.Event]:
    """In the model's favour, actions, slots and names that the domain lacks are dropped, and so are repeats."""
    events = []
    for row in answers:
        place = {"source": "", "id": "", "sentence": tuple(row["sentence"]), "span": tuple(row["sentence"])}
        for name, inside in dict.fromkeys(re.findall(r"(\w+)\(([^()]*)\)", row["answer"].lower())):
            if action := story.domain.actions.get(name):
                slots, pairs = [slot.name for slot in action.slots], re.findall(r"(\w+)\s*=\s*(\w+)", inside)
                args = {slot: value for slot, value in pairs if slot in slots and value in story.domain.entities}
                events.append(fabula.Event(**place, action=name, args=args, probability=1))
    return events


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("data", type=Path)
    parser.add_argument("answers", type=Path)
    options = parser.parse_args()
    stories = Domains().labelled([options.data / "stories" / "dev" / name for name in _STORIES])
    sentences = [[s.span for s in segment(each.narrative.text) if s.words][:_SENTENCES] for each in stories]
    if not options.answers.exists():
        options.answers.write_text(json.dumps(answers_of(stories, sentences)))
    answers = json.loads(options.answers.read_text())
    tune_process()  # as the command does
    for each in stories:  # neither side is timed while it loads, and fabula has not met these sentences
        fabula.ground("Someone's dog sat down.", each.domain)
    ends, start = [rows[-1]["sentence"][1] for rows in answers], time.process_time()
    ours = [
        fabula.ground(each.narrative.text[:end], each.domain).events for each, end in zip(stories, ends, strict=True)
    ]
    results = {
        "fabula": (ours, time.process_time() - start),
        MODEL: (list(map(events_in, answers, stories)), sum(row["cpu"] for rows in answers for row in rows)),
    }
    labels = [[label for label in each.labels if label.span[0] < end] for each, end in zip(stories, ends, strict=True)]
    count = sum(map(len, answers))
    print(
        f"| On {count} sentences | CPU seconds a sentence | Action F1 | Event F1 | Gold events |\n|---|---|---|---|---|"
    )
    for name, (events, seconds) in results.items():
        figures = story_figures(zip(labels, events, strict=True))
        scores = f"{figures['action']['f1']:.2f} | {figures['event']['f1']:.2f} | {figures['event']['gold']}"
        print(f"| {name} | {seconds / count:.3g} | {scores} |")


if __name__ == "__main__":
    main()
