import re

from tests.table.evening.promises.promise import Promise

FLAG = re.compile(r"[a-z]_[a-z]|\w=\w|--\w|[{}]")
GURMUKHI = re.compile("[\u0a00-\u0a7f]")
# A sentence or clause that begins with something to do.
NEXT_STEP = re.compile(
    r"(^|[.!:,;] |\b(so|or|and|then) )(please )?"
    r"(add|ask|choose|finish|invite|join|let|look|open|pick|play|reload|say|start|tap|try|type|use|wait"
    r"|watch|remove)\b",
    re.IGNORECASE,
)


class RefusalsSayWhatToDo(Promise):
    def sent(self, device, message):
        if message["type"] == "error":
            self._check(message["message"], device.lang, message["code"] != "illegal_move")
        elif "table" in message:
            table = message["table"]
            if table["cannot_start"]:
                self._check(table["cannot_start"], device.lang, needs_next_step=True)
            if table["offer"]:
                self._check(table["offer"]["text"], device.lang, needs_next_step=False)

    def _check(self, text, lang, needs_next_step):
        assert not FLAG.search(text), f"{text!r} names a flag"
        if lang == "pa":
            assert GURMUKHI.search(text), f"{text!r} is not in Punjabi"
        elif needs_next_step:
            assert NEXT_STEP.search(text), f"{text!r} does not say what to do next"
