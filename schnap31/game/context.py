"""What every screen and window of the game works with."""

from __future__ import annotations

from abc import ABC, abstractmethod
from dataclasses import dataclass, replace

from schnap31.game.arguments import Arguments
from schnap31.game.decks import DECKS, Deck
from schnap31.game.evening import Evening, Terms, tidy_name
from schnap31.game.keeper import Keeper
from schnap31.game.options import Options
from schnap31.game.statistics import Statistics
from schnap31.gui.command import Command
from schnap31.gui.i18n import _
from schnap31.gui.program import Program
from schnap31.setup.preferences import Preferences
from schnap31.setup.setup import Setup


class Game(Program, ABC):
    """The screens ask this for one another, so that none has to import the rest."""

    deck: Deck
    general: General

    def __init__(self, setup: Setup, arguments: Arguments) -> None:
        super().__init__(setup.pc)
        self.setup, self.arguments = setup, arguments
        self.options = Preferences(setup.store, "options.json", Options(), self._take_deck)
        now = self.options.now
        self.options.now = replace(
            now, rules=arguments.rules or now.rules, target=arguments.target or now.target
        )
        self.keeper = Keeper(setup, arguments.record)
        self.statistics = Statistics(setup.store)
        self._evenings = 0
        self._take_deck()

    @abstractmethod
    def show_title(self, *, fresh: bool = False) -> None:
        """`fresh` says that the player has already agreed to give up the saved evening."""

    @abstractmethod
    def sit_down(self, evening: Evening) -> None: ...

    def first_name(self, computer: bool) -> str:
        options = self.options.now
        if computer:
            return tidy_name(options.computer_name) or _("COMPUTER")
        return tidy_name(options.guest_name) or _("GUEST")

    def usual_terms(self) -> Terms:
        name = tidy_name(self.options.now.player_name) or _("PLAYER")
        return Terms(self.first_name(computer=True), name, level=self.options.now.level)

    def new_seed(self) -> int:
        self._evenings += 1
        seed = self.arguments.seed
        return self.pc.outside.entropy() if seed is None else seed + self._evenings - 1

    def _take_deck(self) -> None:
        self.deck = replace(DECKS[self.options.now.deck], back=self.options.now.back)
        self.deck.name_the_ranks()


@dataclass(frozen=True)
class General:
    """The commands that the title and the table share."""

    help: Command
    contents: Command
    rules: Command
    about: Command
    lesson: Command
    options: Command
    cards: Command
    open: Command
    statistics: Command
    composer: Command
    quit: Command
