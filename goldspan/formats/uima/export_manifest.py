"""What goldspan reads of a project export's exportedproject.json."""

from pydantic import BaseModel, ValidationError

from goldspan.corpus.errors import InputError
from goldspan.formats.files.source import Source
from goldspan.formats.json.typed_values import parse_json
from goldspan.formats.uima.span_layers import LayerChoice


class SourceDocument(BaseModel):
    name: str
    format: str = "text"
    state: str = "NEW"


class AnnotatorCopy(BaseModel):
    """One user's copy of a document. `annotatorState` is the state that this user gave it."""

    name: str
    user: str
    state: str
    annotatorState: str | None = None


class _ExportedTag(BaseModel):
    tag_name: str
    tag_description: str | None = None


class _ExportedTagset(BaseModel):
    name: str
    tags: list[_ExportedTag] = []


class _Feature(BaseModel):
    name: str
    type: str
    tag_set: _ExportedTagset | None = None


class _Layer(BaseModel):
    name: str
    type: str
    enabled: bool = True
    features: list[_Feature] = []


class ExportManifest(BaseModel):
    """The documents, annotators' copies, layers and tagsets of an exported project."""

    source_documents: list[SourceDocument]
    annotation_documents: list[AnnotatorCopy] = []
    layers: list[_Layer] = []
    tag_sets: list[_ExportedTagset] = []

    def tags(self, choice: LayerChoice) -> dict[str, str]:
        """Return the tags of the chosen layer and feature, with their descriptions."""
        layers = {
            layer.name: {f.name: f for f in layer.features if f.type.startswith("uima.cas.String")}
            for layer in self.layers
            if layer.type == "span" and (layer.enabled or choice.layer)
        }
        tagged = [name for name, each in layers.items() if any(f.tag_set for f in each.values())]
        if (name := choice.taken or choice.choose_layer(tagged)) not in tagged:
            return {}
        feature = layers[name].get(choice.choose_feature(name, list(layers[name])) or "")
        return {
            tag.tag_name: tag.tag_description or ""
            for tagset in self.tag_sets
            if feature and feature.tag_set and feature.tag_set.name == tagset.name
            for tag in tagset.tags
        }


def read_manifest(source: Source) -> ExportManifest:
    value = parse_json(source.read_text("utf-8").removeprefix("\ufeff"), source.place)
    try:
        return ExportManifest.model_validate(value)
    except ValidationError as error:
        where = ".".join(map(str, error.errors()[0]["loc"])) or "the whole file"
        raise InputError.coded("bad_export_manifest", place=source.place, where=where) from None
