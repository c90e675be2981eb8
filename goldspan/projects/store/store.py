"""The tables of one project, over one connection."""

from pathlib import Path

from goldspan.guidelines.model import Guideline
from goldspan.projects.store.accounts import Accounts
from goldspan.projects.store.assignments import Assignments
from goldspan.projects.store.audits import Audits
from goldspan.projects.store.database import Database
from goldspan.projects.store.documents import Documents
from goldspan.projects.store.drafts import Drafts
from goldspan.projects.store.fixes import Fixes
from goldspan.projects.store.guidelines import GuidelineVersions
from goldspan.projects.store.models import Models
from goldspan.projects.store.overview import Overview
from goldspan.projects.store.plants import Plants
from goldspan.projects.store.practice import Practice
from goldspan.projects.store.questions import Questions
from goldspan.projects.store.queue import Queue
from goldspan.projects.store.remotes import Remotes
from goldspan.projects.store.roster import RosterRows
from goldspan.projects.store.seals import Seals
from goldspan.projects.store.sets import Sets
from goldspan.projects.store.study import Study
from goldspan.projects.store.worklists import Worklists


class Store(Database):
    def __init__(self, path: Path, guideline: Guideline, guideline_source: str) -> None:
        super().__init__(path)
        self.guidelines = GuidelineVersions(self, guideline, guideline_source)
        self.documents = Documents(self)
        self.plants = Plants(self, self.guidelines)
        self.sets = Sets(self, self.guidelines, self.plants)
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
        self.overview = Overview(self)
