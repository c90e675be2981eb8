"""Accounts for the app, where it is served beyond this machine."""

import secrets
import time
from enum import IntEnum
from hashlib import scrypt, sha256
from typing import NamedTuple

from goldspan.corpus.errors import AccessError, ProjectError
from goldspan.projects.people.names import known_as, same_name
from goldspan.projects.project import Project
from goldspan.projects.team.assignment import AssignReport, hand_over

SHORTEST_PASSWORD = 12
SESSION_SECONDS = 12 * 3600


class Role(IntEnum):
    """What an account may do. Each role includes those before it."""

    ANNOTATOR = 1
    CURATOR = 2
    LEAD = 3


class Person(NamedTuple):
    """A user of the app."""

    name: str
    role: Role

    def require(self, role: Role) -> None:
        """Raise `AccessError` unless the person has this role or a higher one."""
        if self.role < role:
            raise AccessError.coded("role_needed", role=role.name.lower())


def account_roles(project: Project) -> dict[str, str]:
    """Return each account's name, with its role in lower case."""
    return project.store.accounts.roles()


def put_account(project: Project, name: str, role: Role | None, password: str | None) -> None:
    """Create or change an account. The person must then sign in again.

    What is not given stays as it is. A new account needs a password, and is an annotator's unless
    it is given a role.
    """
    accounts = project.store.accounts
    if password is not None and len(password) < SHORTEST_PASSWORD:
        raise ProjectError.coded("password_too_short", limit=SHORTEST_PASSWORD)
    hashed = password and _hashed(password, secrets.token_hex(16))
    with project.store.transaction():
        name = known_as(project, name)
        if not (hashed := hashed or accounts.password(name)):
            raise ProjectError.coded("password_needed", name=name)
        role = role or Role[accounts.roles().get(name, Role.ANNOTATOR.name).upper()]
        _keep_a_lead(project, name, role)
        accounts.put(name, role.name.lower(), hashed)


def remove_account(project: Project, name: str) -> AssignReport | None:
    """Delete an account. The person's work stays, and their unfinished documents go to others."""
    with project.store.transaction():
        if (name := known_as(project, name)) not in project.store.accounts.roles():
            raise ProjectError.coded("no_such_account", name=name)
        _keep_a_lead(project, name, Role.ANNOTATOR)
        project.store.accounts.remove(name)
    return hand_over(project, name)


def _keep_a_lead(project: Project, name: str, role: Role) -> None:
    leads = [one for one, own in project.store.accounts.roles().items() if own == "lead"]
    if leads == [name] and role is not Role.LEAD:
        raise ProjectError.coded("only_lead", name=name)


def sign_in(project: Project, typed: str, password: str) -> str:
    """Return a ticket for a new session. An unknown name takes as long as a wrong password."""
    accounts = project.store.accounts
    name = same_name(typed, accounts.roles()) or ""
    stored = accounts.password(name) or ""
    if not secrets.compare_digest(_hashed(password, stored.partition(":")[0]), stored):
        raise AccessError.coded("wrong_password")
    ticket = secrets.token_urlsafe(32)
    with project.store.transaction():
        accounts.begin_session(_digest(ticket), name, time.time(), SESSION_SECONDS)
    return ticket


def signed_in_person(project: Project, ticket: str) -> Person | None:
    """Return who is signed in with this ticket, or None."""
    found = project.store.accounts.signed_in(_digest(ticket), time.time())
    return found and Person(found[0], Role[found[1].upper()])


def sign_out(project: Project, ticket: str) -> None:
    project.store.accounts.end_session(_digest(ticket))


def _hashed(password: str, salt: str) -> str:
    # One of the settings that OWASP's password storage cheat sheet lists.
    return f"{salt}:{scrypt(password.encode(), salt=salt.encode(), n=2**14, r=8, p=5).hex()}"


def _digest(ticket: str) -> str:
    return sha256(ticket.encode()).hexdigest()
