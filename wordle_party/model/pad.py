"""What a seat has under way, which waits for it behind the shield."""

from typing import NamedTuple

from wordle_party.model.draft import Draft
from wordle_party.model.placing import Placing


class Pad(NamedTuple):
    draft: Draft
    placing: Placing
