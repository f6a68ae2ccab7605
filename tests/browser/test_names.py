"""A right-to-left name is drawn as its owner wrote it, inside a left-to-right sentence."""

from playwright.sync_api import expect

from tests.support.learn import Played
from tests.support.staging import swap

NAME = "שרה?!"
START = swap(["red", "red red", "red blue"], turn=1)
LEFT_EDGES = """(element, name) => {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT);
  while (!walker.nextNode().data.includes(name));
  const [node, range] = [walker.currentNode, document.createRange()];
  return [...name].map((_, place) => {
    range.setStart(node, node.data.indexOf(name) + place);
    range.setEnd(node, range.startOffset + 1);
    return range.getBoundingClientRect().left;
  });
}"""


def expect_right_to_left(sentence):
    expect(sentence).to_contain_text(NAME)
    edges = sentence.evaluate(LEFT_EDGES, NAME)
    assert edges == sorted(edges, reverse=True)
    assert edges[0] > edges[-1]


def test_at_the_table(visit, stage):
    table = stage(START)
    page, sarah = table.open(visit, 0), table.client(1)
    sarah.send("rename", name=NAME)
    sarah.until_state(lambda state: state["table"]["people"][1]["name"] == NAME)
    expect_right_to_left(page.locator(".prompt"))
    sarah.move("play red")
    expect_right_to_left(page.locator(".news"))


def test_in_the_replay(visit, server):
    record = {"format": 1, "game": "swap", "rules": {}, "start": {**START, "turn": 0}}
    table = Played(server, {**record, "moves": ["0 play red"]}, [NAME, "Sam", "Kim"])
    expect_right_to_left(visit(f"{table.replay}#1").locator(".replay-sentence"))
