"""The tables of one project, over one connection."""

from pathlib import Path

from goldspan.guidelines.guideline import Guideline
from goldspan.store.counts import QuickCounts
from goldspan.store.database import Database
from goldspan.store.documents import Documents
from goldspan.store.guideline_versions import GuidelineVersions
from goldspan.store.roster_rows import RosterRows
from goldspan.store.sets import Sets
from goldspan.store.suggestions.audits import Audits
from goldspan.store.suggestions.models import Models
from goldspan.store.suggestions.plants import Plants
from goldspan.store.suggestions.queue import Queue
from goldspan.store.suggestions.seals import Seals
from goldspan.store.suggestions.study_slots import Study
from goldspan.store.team.accounts import Accounts
from goldspan.store.team.assignments import Assignments
from goldspan.store.team.drafts import Drafts
from goldspan.store.team.fixes import Fixes
from goldspan.store.team.practice import Practice
from goldspan.store.team.questions import Questions
from goldspan.store.team.remotes import Remotes
from goldspan.store.team.whole_sets import WholeSets
from goldspan.store.team.worklists import Worklists


class Store(Database):
    """A project's database, with an attribute for each group of tables."""

    def __init__(self, path: Path, guideline: Guideline, guideline_source: str) -> None:
        super().__init__(path)
        self.guidelines = GuidelineVersions(self, guideline, guideline_source)
        self.documents = Documents(self)
        self.plants = Plants(self, self.guidelines)
        self.sets = Sets(self, self.guidelines, self.plants)
        self.whole_sets = WholeSets(self)
        self.seals = Seals(self)
        self.queue = Queue(self)
        self.assignments = Assignments(self)
        self.study = Study(self)
        self.audits = Audits(self)
        self.models = Models(self)
        self.remotes = Remotes(self, self.guidelines)
        self.drafts = Drafts(self, self.guidelines)
        self.worklists = Worklists(self)
        self.practice = Practice(self)
        self.questions = Questions(self)
        self.fixes = Fixes(self)
        self.accounts = Accounts(self)
        self.roster = RosterRows(self)
        self.counts = QuickCounts(self)
