"""Write down what users' scripts and files can name, and find what a change took from it."""

import inspect
import json
import os
from contextlib import suppress
from enum import EnumType
from functools import cached_property
from importlib.metadata import distribution
from typing import Literal, Unpack, get_args, get_origin
from unittest.mock import patch

import goldspan
from goldspan.guidelines.guideline import Guideline
from goldspan.preannotators.c_sanitise import CSanitiseSettings
from goldspan.preannotators.ensemble.ensemble import EnsembleSettings
from goldspan.preannotators.llm.llm_settings import LlmSettings
from goldspan.preannotators.protocol import PreannotatorSettings
from goldspan.preannotators.taggers.crf import CrfSettings
from goldspan.preannotators.taggers.spacy_ner import SpacySettings
from goldspan.preannotators.taggers.training.early_stop import EpochSettings
from goldspan.preannotators.taggers.transformer.transformer_settings import TransformerSettings
from goldspan.privacy.masking_policy import Policy
from goldspan.projects.app_settings import AppSettings
from tests.released.workspace import call, root_command

SETTINGS = {
    "app": AppSettings,
    "deidentify": Policy,
    "preannotators.bilstm": EpochSettings,
    "preannotators.c-sanitise": CSanitiseSettings,
    "preannotators.crf": CrfSettings,
    "preannotators.ensemble": EnsembleSettings,
    "preannotators.llm": LlmSettings,
    "preannotators.rules": PreannotatorSettings,
    "preannotators.spacy": SpacySettings,
    "preannotators.transformer": TransformerSettings,
}
# No class lists these. The pinned goldspan.toml uses each, and tests check that it takes effect.
SETTINGS_WITHOUT_CLASS = {
    "inception": ["annotators", "url"],
    "label-studio": ["annotators", "projects", "url"],
    "preannotators.*": ["kind"],
}
# In a report, the keys under these are data, such as labels or sentences, and are recorded as `*`.
_KEYED_BY_DATA = {
    *("annotations_saved", "annotators", "assigned", "by_document", "by_label", "carried"),
    *("attributes", "failed", "kinds", "models", "notes", "pushed", "reliability", "sets"),
    *("spans", "splits", "undefined"),
}


def losses(old, new, where=""):
    """Yield what would break a call or file written for `old`. Optional additions break none."""
    if isinstance(old, dict):
        for key in old.keys() - new.keys():
            yield f"{where}/{key} is gone"
        for key in old.keys() & new.keys():
            yield from losses(old[key], new[key], f"{where}/{key}")
    elif not isinstance(old, list):
        if old != new:
            yield f"{where} was {old}, and is {new}"
    elif where.endswith("/positional"):
        if new[: len(old)] != old:
            yield f"{where} was {old}, and is {new}"
    elif where.endswith("/required"):
        yield from (f"{where} now has {name}" for name in new if name not in old)
    else:
        yield from (f"{where} lost {name}" for name in old if name not in new)


def describe_commands(command=None, name="goldspan"):
    command = command or root_command()
    options = [one for one in command.params if one.param_type_name == "option"]
    arguments = [one for one in command.params if one.param_type_name == "argument"]
    flags = {flag: one for one in options for flag in (*one.opts, *one.secondary_opts)}
    named = flags | {one.name: one for one in arguments}
    # Where Typer keeps the choices depends on its version, so they come from the type hints.
    hints = getattr(command.callback, "__annotations__", {})
    choices = {key: sorted(_choices(hints.get(one.name))) for key, one in named.items()}
    described = {
        name: {
            "positional": [one.name for one in arguments],
            "required": sorted(one.opts[0] for one in command.params if one.required),
            "switches": sorted(flag for flag, one in flags.items() if one.is_flag),
            "options": sorted(flag for flag, one in flags.items() if not one.is_flag),
            "repeatable": sorted(
                key for key, one in named.items() if one.multiple or one.nargs < 0
            ),
            "choices": {key: values for key, values in choices.items() if values},
        }
    }
    for word, part in getattr(command, "commands", {}).items():
        described |= describe_commands(part, f"{name} {word}")
    return described


def _choices(hint):
    if isinstance(hint, EnumType):
        return [member.value for member in hint]
    if get_origin(hint) is Literal:
        return get_args(hint)
    return [choice for inner in get_args(hint) for choice in _choices(inner)]


def describe_python():
    described = {}
    for name in goldspan.__all__:
        value = getattr(goldspan, name)
        is_class = inspect.isclass(value)
        described |= _describe_class(name, value) if is_class else {name: describe_call(value)}
    return described


def _describe_class(name, value):
    bases = [base for base in value.__mro__ if base.__module__.startswith("goldspan")]
    members = {
        key: inspect.getattr_static(value, key)
        for base in bases
        for key in vars(base)
        if not key.startswith("_") or key in ("__enter__", "__exit__")
    }
    properties = {k for k, one in members.items() if isinstance(one, property | cached_property)}
    own = describe_call(value) if inspect.isfunction(value.__init__) else {}
    own["attributes"] = sorted({*properties, *getattr(value, "__dataclass_fields__", ())})
    own["bases"] = sorted(
        base.__name__
        for base in value.__mro__[1:-1]
        if base not in bases or base.__name__ in goldspan.__all__
    )
    methods = {
        f"{name}.{key}": describe_call(getattr(value, key))
        for key, one in members.items()
        if inspect.isfunction(one) or isinstance(one, classmethod | staticmethod)
    }
    return {name: own, **methods}


def describe_call(function):
    positional, keywords, required = [], [], []
    for name, one in inspect.signature(function).parameters.items():
        if name == "self":
            continue
        if one.kind is one.VAR_POSITIONAL:
            positional.append("*")
        elif one.kind is one.VAR_KEYWORD and get_origin(one.annotation) is Unpack:
            [typed] = get_args(one.annotation)
            keywords += typed.__annotations__
            required += typed.__required_keys__
        elif one.kind is one.VAR_KEYWORD:
            keywords.append("**")
        else:
            positional += [name] * (one.kind is not one.KEYWORD_ONLY)
            keywords += [name] * (one.kind is not one.POSITIONAL_ONLY)
            required += [name] * (one.default is one.empty)
    return {"positional": positional, "keywords": sorted(keywords), "required": sorted(required)}


def describe_entry_points():
    """Each is loaded, so that one whose module has moved fails."""
    groups = {}
    for entry in distribution("goldspan").entry_points:
        entry.load()
        groups.setdefault(entry.group, []).append(entry.name)
    return {group: sorted(names) for group, names in groups.items()}


def describe_settings():
    tables = {table: {"keys": keys} for table, keys in SETTINGS_WITHOUT_CLASS.items()}
    for table, model in SETTINGS.items():
        tables |= describe_model(model, table)
    return tables


def describe_guideline():
    return describe_model(Guideline, "guideline")


def describe_model(model, name):
    """Return the keys of a pydantic model, and of each table inside it."""
    schema, tables = model.model_json_schema(), {}

    def visit(node, path):
        """Return the values that the node allows, if it lists them."""
        if "$ref" in node:
            return visit(schema["$defs"][node["$ref"].rpartition("/")[2]], path)
        if "properties" in node:
            choices = {key: visit(one, f"{path}.{key}") for key, one in node["properties"].items()}
            tables[path] = {
                "keys": sorted(choices),
                "required": sorted(node.get("required", ())),
                "choices": {key: sorted(values) for key, values in choices.items() if values},
            }
            return []
        inner = [*node.get("anyOf", ()), node.get("items"), node.get("additionalProperties")]
        nested = [value for one in inner if isinstance(one, dict) for value in visit(one, path)]
        return [*node.get("enum", ()), *nested]

    visit(schema, name)
    return tables


class _Built(Exception):
    """Stops a command once it has its routes, before it takes a port."""


def describe_routes():
    """Run the two serving commands on the current folder's project."""
    from goldspan.app.web.navigation import _PAGES

    with (
        patch("signal.signal"),
        patch("streamlit.App", side_effect=_Built) as web,
        patch("uvicorn.Config", side_effect=_Built) as server,
    ):
        with suppress(_Built):
            call("serve --no-learn --no-browser --port 0")
        for secret in ("", "0123456789abcdef"):
            with suppress(_Built), patch.dict(os.environ, GOLDSPAN_SUGGEST_SECRET=secret):
                call("suggest --with rules --no-learn --port 0")
    suggesting = [route for one in server.call_args_list for route in one.args[0].routes]
    return {
        "serve": _listed(web.call_args.kwargs["routes"]),
        "serve pages": sorted(f"/{page[0]}" for _, pages in _PAGES.values() for page in pages),
        "suggest": _listed(suggesting),
    }


def _listed(routes):
    # A mounted folder of files has no methods of its own.
    methods = ((one.path, getattr(one, "methods", ["GET"])) for one in routes)
    return sorted(f"{method} {path}" for path, own in methods for method in own)


def describe_report(line):
    """Run a command on the current folder's project, and return the path of each JSON key."""
    *_, printed = map(call, f"{line} --json".split(" && "))
    return sorted(set(key_paths(json.loads(printed))))


def key_paths(value, path=""):
    """
    >>> list(key_paths({"rows": [{"f1": 1}], "by_label": {"NAME": {"f1": 1}}}))
    ['rows', 'rows[].f1', 'by_label', 'by_label.*.f1']
    """
    if isinstance(value, list):
        for one in value:
            yield from key_paths(one, f"{path}[]")
    elif isinstance(value, dict):
        is_data = path.rpartition(".")[2] in _KEYED_BY_DATA
        for key, one in value.items():
            inner = f"{path}.{'*' if is_data else key}".lstrip(".")
            yield from [] if is_data else [inner]
            yield from key_paths(one, inner)


# These need no project.
PARTS = {
    "commands": describe_commands,
    "entry_points": describe_entry_points,
    "guideline": describe_guideline,
    "python": describe_python,
    "settings": describe_settings,
}
