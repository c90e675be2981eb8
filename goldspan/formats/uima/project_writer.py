"""Write a project ZIP that INCEpTION imports, ready for work."""

import json
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZipFile

from goldspan.corpus.messages.message import Notes
from goldspan.corpus.span import Span
from goldspan.formats.records import Annotated, note_losses
from goldspan.formats.uima.cas import TOKEN, marks_to_json
from goldspan.formats.uima.document_files import KEEPS
from goldspan.formats.uima.document_names import id_to_name
from goldspan.formats.uima.segments import sentences_of, tokens_of, trimmed
from goldspan.formats.uima.span_layers import (
    FEATURE,
    RELATION_LAYER,
    UNLABELLED,
    OutputLayer,
    short_name,
)
from goldspan.guidelines.guideline import Guideline
from goldspan.guidelines.handbook import render_handbook

# INCEpTION's default limits.
MOST_SENTENCES, MOST_TOKENS = 20_000, 2_000_000

_TAGSET = "Labels"
_RECOMMENDER = (
    "de.tudarmstadt.ukp.inception.recommendation.imls.external.ExternalClassificationTool"
)


@dataclass(frozen=True, slots=True)
class ProjectSetup:
    """The name, recommender and assignments of a new INCEpTION project."""

    title: str
    # INCEpTION makes it unique.
    slug: str = "goldspan"
    # The suggestion server's address for INCEpTION.
    recommender: str | None = None
    # By document id. Those who read other documents are locked out of this one.
    readers: Mapping[str, Collection[str]] = field(default_factory=dict)


def source_file(text: str, spans: Iterable[Span], schema: OutputLayer, notes: Notes) -> str | None:
    """Return the CAS that annotators start from, or None if INCEpTION would refuse the text."""
    tokens = tokens_of(text)
    if not 0 < len(tokens) <= MOST_TOKENS or len(sentences_of(text, tokens)) > MOST_SENTENCES:
        notes.add("too_many_lines", most=MOST_SENTENCES)
        return None
    return marks_to_json(text, schema.marks(trimmed(spans, text, notes), notes), schema)


def write_project(
    documents: Annotated,
    out: Path | IO[bytes],
    notes: Notes,
    guideline: Guideline,
    schema: OutputLayer,
    setup: ProjectSetup,
) -> None:
    team = sorted({name for readers in setup.readers.values() for name in readers})
    sources, locks = [], []
    with ZipFile(out, "w", ZIP_DEFLATED) as archive:
        for document, annotation in documents:
            note_losses(annotation, notes, keeps=KEEPS)
            if content := source_file(document.text, annotation.spans, schema, notes):
                name = id_to_name(document.id)
                archive.writestr(f"source/{name}", content)
                sources.append({"name": name, "format": "jsoncas", "state": "NEW"})
                others = [user for user in team if user not in setup.readers.get(document.id, ())]
                locks += [{"name": name, "user": user, "state": "IGNORE"} for user in others]
        archive.writestr("guideline/handbook.html", render_handbook(guideline))
        manifest = {
            "name": re.sub(r"[\^/\\&*?+$!\[\]]", "_", setup.title),
            "slug": setup.slug,
            "mode": "ANNOTATION",
            # Without it, tagsets are read as WebAnno 1 wrote them.
            "version": 1,
            "source_documents": sources,
            "annotation_documents": locks,
            "project_permissions": [{"user": user, "level": "USER"} for user in team],
            "tag_sets": [_tagset(guideline), *_detail_tagsets(guideline, schema).values()],
            "layers": _layers(guideline, schema),
            "recommenders": [_recommender(setup.recommender, schema)] if setup.recommender else [],
        }
        archive.writestr("exportedproject.json", json.dumps(manifest, indent=1))


def _tagset(guideline: Guideline) -> dict[str, Any]:
    tags = [
        {"tag_name": label.name, "tag_description": label.description}
        for label in guideline.labels
        if label.name != UNLABELLED
    ]
    return {"name": _TAGSET, "create_tag": False, "tags": tags}


def _detail_tagsets(guideline: Guideline, schema: OutputLayer) -> dict[str, dict[str, Any]]:
    """Return the values that each listed attribute's feature may have, and the relations'."""
    values = {
        schema.declared[one.name]: one.values or ["True"]
        for one in guideline.attributes
        if one.name in schema.declared and not one.text
    }
    if guideline.relations:
        values[RELATION_LAYER] = list(dict.fromkeys(one.name for one in guideline.relations))
    return {
        key: {
            "name": f"Values of {key}",
            "create_tag": False,
            "tags": [{"tag_name": n} for n in own],
        }
        for key, own in values.items()
    }


def _feature(name: str, rank: int, tagset: Mapping[str, Any] | None) -> dict[str, Any]:
    return (
        {"name": name, "uiName": name, "type": "uima.cas.String", "rank": rank, "enabled": True}
        | {"visible": not rank or bool(tagset), "multi_value_mode": "NONE", "link_mode": "NONE"}
        | ({"tag_set": {"name": tagset["name"]}} if tagset else {})
    )


def _layers(guideline: Guideline, schema: OutputLayer) -> list[dict[str, Any]]:
    tagsets = _detail_tagsets(guideline, schema)
    features = [_feature(one, rank, tagsets.get(one)) for rank, one in enumerate(schema.features)]
    features[0] |= {"required": True, "tag_set": {"name": _TAGSET}}
    is_flat = guideline.overlap == "none" and len(guideline.levels) == 1
    span = {
        "name": schema.layer,
        "uiName": short_name(schema.layer),
        "enabled": True,
        "cross_sentence": True,
        "overlap_mode": "NO_OVERLAP" if is_flat else "ANY_OVERLAP",
        "validation_mode": "ALWAYS",
        "features": features,
    }
    token = {
        "name": TOKEN,
        "uiName": "Token",
        "built_in": True,
        "readonly": True,
        "enabled": False,
        "overlap_mode": "NO_OVERLAP",
        "features": [],
    }
    relation = span | {
        "name": RELATION_LAYER,
        "uiName": short_name(RELATION_LAYER),
        "type": "relation",
        "attach_type": {"name": schema.layer},
        "overlap_mode": "ANY_OVERLAP",
        "features": [_feature(FEATURE, 0, tagsets.get(RELATION_LAYER)) | {"required": True}],
    }
    layers = [span, token, *[relation] * schema.has_relations]
    return [{"type": "span", "anchoring_mode": "CHARACTERS"} | layer for layer in layers]


def _recommender(url: str, schema: OutputLayer) -> dict[str, Any]:
    return {
        "name": "goldspan",
        "layerName": schema.layer,
        "feature": schema.feature,
        "tool": _RECOMMENDER,
        "enabled": True,
        "alwaysSelected": True,
        "skipEvaluation": True,
        "threshold": 0,
        "maxRecommendations": 3,
        "statesIgnoredForTraining": ["NEW", "IN_PROGRESS", "IGNORE"],
        "traits": json.dumps({"remoteUrl": url, "trainingCapability": "training-supported"}),
    }
