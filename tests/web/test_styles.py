import re
from pathlib import Path

import cardshed


def test_no_style_is_lost_where_has_is_unknown():
    """Firefox before 121 drops a whole list of selectors if one of them uses `:has()`."""
    sheets = Path(cardshed.__file__).parent.rglob("*.css")
    styles = re.sub(r"(?s)/\*.*?\*/", "", "".join(it.read_text(encoding="utf-8") for it in sheets))
    lists = [
        re.sub(r"\([^()]*\)", "()", selectors).strip().split(",")
        for selectors in re.findall(r"([^{};/]*:has\([^{};]*)\{", styles)
    ]
    assert [each for each in lists if not all(":has(" in selector for selector in each)] == []
