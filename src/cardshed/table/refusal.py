"""A refusal as the protocol has it."""

from cardshed.engine.event import Json
from cardshed.engine.refusal import Refusal
from cardshed.text.catalogue import explain


class RequestRefusal(Refusal):
    """`code` is the protocol's. The words are those of its cause, or else `error-<code>`."""

    def __init__(self, code: str, cause: Refusal | None = None, **facts: str | int) -> None:
        reason = cause.reason if cause else "error-" + code.replace("_", "-")
        super().__init__(reason, **(cause.facts if cause else facts))
        self.code = code
        self.args = (code,)

    def message(self, lang: str) -> Json:
        return {"type": "error", "code": self.code, "message": explain(self, lang)}
