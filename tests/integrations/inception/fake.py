"""A FAKE INCEpTION: its remote API as its source has it at 55ba8ba, errors included.

No real server can be installed for the tests. This one reads a CAS without cassis or goldspan.
"""

import base64
import io
import json
import re
import unicodedata
import zipfile
from dataclasses import dataclass, field
from itertools import count, pairwise

from starlette.applications import Starlette
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

SEGMENTS = "de.tudarmstadt.ukp.dkpro.core.api.segmentation.type."
STATES = ("NEW", "IN-PROGRESS", "COMPLETE", "LOCKED")
ROLES = ("ANNOTATOR", "CURATOR", "MANAGER")
# What its TrimUtils takes for white space, beside Unicode's own.
TRIMMED = re.compile(r"[\s\u200b-\u200f\u202a-\u202e\u2060-\u206f]")


class Refusal(Exception):
    pass


def require(condition, status=500):
    if not condition:
        raise Refusal(status)


def check_name(name):
    is_plain = not any(
        unicodedata.category(c) == "Cc" or c in "<>:\"/\\|?*#%&{}$!@+'`=" for c in name
    )
    fits = 0 < len(name.encode("utf-16-le")) <= 400
    require(is_plain and fits and name == name.strip() and name[0] not in "-.", 400)


class Cas:
    def __init__(self, content, features):
        """CAS JSON is not read leniently: the project must have every type and feature."""
        self.json = json.loads(content)
        structures = self.json["%FEATURE_STRUCTURES"]
        [sofa] = [one for one in structures if one["%TYPE"] == "uima.cas.Sofa"]
        self.text, self.marks = sofa["sofaString"], [one for one in structures if one is not sofa]
        require(
            {m["%ID"] for m in self.marks} == set(self.json["%VIEWS"]["_InitialView"]["%MEMBERS"])
        )
        for mark in self.marks:
            allowed = {"%ID", "%TYPE", "@sofa", "begin", "end", *features[mark["%TYPE"]]}
            require(mark.keys() <= allowed and mark["@sofa"] == sofa["%ID"])
        require(self.ranges("Token") and len(self.ranges("Sentence")) <= 20_000)

    def ranges(self, kind):
        return sorted((m["begin"], m["end"]) for m in self.marks if m["%TYPE"] == SEGMENTS + kind)

    def run_doctor(self):
        units, sentences = self.text.encode("utf-16-le"), self.ranges("Sentence")
        for mark in self.marks:
            words = units[2 * mark["begin"] : 2 * mark["end"]].decode("utf-16-le")
            require(words and not TRIMMED.match(words[0]) and not TRIMMED.match(words[-1]))
            for edge in (mark["begin"], mark["end"]):
                require(any(start <= edge <= end for start, end in sentences))
        for ranges in (sentences, self.ranges("Token")):
            require(all(one[1] <= other[0] for one, other in pairwise(ranges)))

    def exported(self):
        """Only the types in use are declared."""
        used = {mark["%TYPE"] for mark in self.marks}
        types = {name: kind for name, kind in self.json["%TYPES"].items() if name in used}
        return Response(json.dumps(self.json | {"%TYPES": types}))


@dataclass
class Document:
    id: int
    name: str
    original: bytes
    curation: str | None = None
    states: dict = field(default_factory=dict)
    # By user, and None for the curation.
    cases: dict = field(default_factory=dict)
    # Only the editor sets these.
    timestamps: dict = field(default_factory=dict)

    def listed(self, project):
        """Its state comes from every annotator's, as in MatrixWorkloadExtensionImpl."""
        annotators = [user for user, roles in project.roles.items() if "ANNOTATOR" in roles]
        states = {self.states.get(user, "NEW") for user in annotators} - {"LOCKED"}
        state = "NEW" if states <= {"NEW"} else "ANNOTATION-IN-PROGRESS"
        state = "ANNOTATION-COMPLETE" if states == {"COMPLETE"} else state
        return {"id": self.id, "name": self.name, "state": self.curation or state}


class Project:
    def __init__(self, number, archive, manager, numbers):
        [name] = [n for n in archive.namelist() if re.fullmatch(r"exportedproject.*\.json", n)]
        self.id, self.manifest = number, json.loads(archive.read(name))
        manifest, self.roles = self.manifest, {manager: set(ROLES)}
        self.slug = manifest["slug"]
        require(manifest["version"] == 1 and re.fullmatch("[a-z][a-z0-9_-]{2,39}", self.slug))
        require(not set(manifest["name"]) & set("^/\\&*?+$![]"))
        self.features = {SEGMENTS + "Sentence": [], SEGMENTS + "Token": []}
        for layer in manifest["layers"]:
            self.features[layer["name"]] = [feature["name"] for feature in layer["features"]]
            if layer["type"] == "relation":
                require(layer["attach_type"]["name"] in self.features)
                self.features[layer["name"]] += ["@Governor", "@Dependent"]
            tagsets = {f["tag_set"]["name"] for f in layer["features"] if "tag_set" in f}
            require(tagsets <= {tagset["name"] for tagset in manifest["tag_sets"]})
        for one in manifest.get("recommenders", ()):
            require(one["feature"] in self.features[one["layerName"]] and json.loads(one["traits"]))
        sources = {one["name"] for one in manifest["source_documents"]}
        require({n[7:] for n in archive.namelist() if n.startswith("source")} == sources)
        made = [Document(next(numbers), n, archive.read(f"source/{n}")) for n in sorted(sources)]
        self.documents = {document.id: document for document in made}


class FakeInception:
    def __init__(self, passwords):
        self.passwords, self.projects, self._numbers = passwords, {}, count()  # Ids start at 0.
        project, document = "/projects/{project:int}", "/projects/{project:int}/documents/{doc:int}"
        routes = {
            "GET /projects": self.list_projects,
            "POST /projects/import": self.import_project,
            f"DELETE {project}": self.delete_project,
            f"GET {project}/permissions": self.permissions,
            f"POST {project}/permissions/{{user}}": self.grant,
            f"DELETE {project}/permissions/{{user}}": self.revoke,
            f"GET {project}/documents": self.list_documents,
            f"POST {project}/documents": self.add_document,
            f"GET {document}": self.read_document,
            f"DELETE {document}": self.delete_document,
            f"GET {document}/annotations": self.list_copies,
            f"GET {document}/annotations/{{user}}": self.read_copy,
            f"POST {document}/annotations/{{user}}": self.write_copy,
            f"DELETE {document}/annotations/{{user}}": self.delete_copy,
            f"POST {document}/annotations/{{user}}/state": self.set_state,
            f"GET {document}/curation": self.read_copy,
            f"POST {document}/curation": self.write_copy,
        }
        self.app = Starlette(
            routes=[
                Route(f"/api/aero/v1{path}", self._endpoint(handler), methods=[method])
                for key, handler in routes.items()
                for method, path in [key.split()]
            ]
        )

    def _endpoint(self, handler):
        async def endpoint(request):
            given = base64.b64decode(
                request.headers.get("authorization", "").removeprefix("Basic ")
            )
            me, _, password = given.decode().partition(":")
            if self.passwords.get(me) != password:
                return Response(status_code=401)
            try:
                form = dict(request.query_params) | {"me": me}
                for key, value in (await request.form()).items():
                    if not isinstance(value, str):
                        check_name(value.filename)
                    form[key] = value if isinstance(value, str) else await value.read()
                body = handler(form, **self._targets(me, request.path_params))
            except Exception as error:
                status = error.args[0] if isinstance(error, Refusal) else 500
                return JSONResponse({"messages": [{"level": "ERROR", "message": "Ana"}]}, status)
            envelope = {"messages": []} | ({} if body is None else {"body": body})
            return body if isinstance(body, Response) else JSONResponse(envelope)

        return endpoint

    def _targets(self, me, path):
        found = {}
        if "project" in path:
            require(project := self.projects.get(path["project"]), 404)
            require("MANAGER" in project.roles.get(me, ()), 403)
            found["project"] = project
        if "doc" in path:
            require(document := project.documents.get(path["doc"]), 404)
            found["document"] = document
        if "user" in path:
            require(path["user"] in self.passwords, 404)
            found["user"] = path["user"]
        return found

    def list_projects(self, form):
        own = [p for p in self.projects.values() if "MANAGER" in p.roles.get(form["me"], ())]
        return [{"id": p.id, "name": p.slug, "title": p.manifest["name"]} for p in own]

    def import_project(self, form):
        require(form["me"] == next(iter(self.passwords)), 403)
        require(zipfile.is_zipfile(content := io.BytesIO(form["file"])), 415)
        project = Project(next(self._numbers), zipfile.ZipFile(content), form["me"], self._numbers)
        while project.slug in [other.slug for other in self.projects.values()]:
            project.slug += "-1"
        self.projects[project.id] = project
        return {"id": project.id, "name": project.slug}

    def delete_project(self, form, project):
        del self.projects[project.id]

    def permissions(self, form, project):
        return [{"user": user, "role": r} for user, roles in project.roles.items() for r in roles]

    def grant(self, form, project, user):
        require(form["roles"] in ROLES)
        project.roles.setdefault(user, set()).add(form["roles"])

    def revoke(self, form, project, user):
        project.roles[user].discard(form["roles"])

    def list_documents(self, form, project):
        return [document.listed(project) for document in project.documents.values()]

    def add_document(self, form, project):
        require(form["format"] == "jsoncas", 415)
        check_name(form["name"])
        require(form["name"] not in [one.name for one in project.documents.values()])
        Cas(form["content"], project.features)
        document = Document(next(self._numbers), form["name"], form["content"])
        project.documents[document.id] = document
        return document.listed(project)

    def read_document(self, form, project, document):
        require("format" not in form, 415)
        return Response(document.original)

    def delete_document(self, form, project, document):
        del project.documents[document.id]

    def list_copies(self, form, project, document):
        return [
            {"user": user, "state": state, "timestamp": document.timestamps.get(user)}
            for user, state in document.states.items()
            if "ANNOTATOR" in project.roles.get(user, ())
        ]

    def read_copy(self, form, project, document, user=None):
        require(form.get("format", "jsoncas") == "jsoncas", 415)
        require(user is None or user in document.states, 404)
        return document.cases[user].exported()

    def write_copy(self, form, project, document, user=None):
        if user:
            document.states.setdefault(user, "NEW")
        require(form.get("format") == "jsoncas", 415)
        new, first = (Cas(c, project.features) for c in (form["content"], document.original))
        new.run_doctor()
        same = all(new.ranges(kind) == first.ranges(kind) for kind in ("Sentence", "Token"))
        require(same and new.text == first.text, 409)
        document.cases[user] = new
        if not user:
            document.curation = form.get("state", "CURATION-IN-PROGRESS")
        elif "state" in form:
            self.set_state(form, project, document, user)

    def delete_copy(self, form, project, document, user):
        require(document.states.pop(user, None), 404)
        document.cases.pop(user, None)

    def set_state(self, form, project, document, user):
        require(user in document.states, 404)
        require(form["state"] in STATES)
        document.states[user] = form["state"]
