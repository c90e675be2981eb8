"""The table [preannotators.llm] of goldspan.toml."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field, NonNegativeInt, PositiveFloat, PositiveInt

from goldspan.preannotators.protocol import PreannotatorSettings

DEFAULT_MODELS = {"llama.cpp": "Qwen/Qwen3-4B-GGUF", "transformers": "Qwen/Qwen3-4B"}
DEFAULT_MODEL_BYTES = 2_500_000_000
DEFAULT_TAGGERS = ("rules",)
MOST_BIAS = 12

_Method = Literal["phrases", "verify", "inline", "json", "free"]
_ANY_CASE = BeforeValidator(lambda value: str(value).lower())


class LlmSettings(PreannotatorSettings):
    model: str | None = None
    method: Annotated[_Method, _ANY_CASE] | None = None
    marks: Annotated[Literal["brackets", "xml"], _ANY_CASE] = "brackets"
    label_names: Annotated[Literal["short", "full"], _ANY_CASE] = "short"
    edges: Annotated[Literal["words", "characters"], _ANY_CASE] = "words"
    bias: float | None = Field(default=None, ge=-MOST_BIAS, le=MOST_BIAS)
    least_confidence: float = Field(default=0.2, ge=0, le=1)
    instructions: Annotated[Literal["full", "brief"], _ANY_CASE] | None = None
    shared_examples: NonNegativeInt = 600
    similar_examples: bool = True
    passage_characters: int = Field(default=500, ge=50)

    taggers: list[str] = Field(default=list(DEFAULT_TAGGERS))
    weight: float | None = Field(default=None, ge=0, le=1)
    only_adds: bool | None = None
    cascade: bool = False
    doubt: float = Field(default=0.1, gt=0, lt=0.5)
    reuse_lines: bool = True
    skip_lines: bool = True
    draft: NonNegativeInt = 256
    concurrency: int = Field(default=4, ge=1, le=128)

    backend: Annotated[Literal["llama.cpp", "transformers"], _ANY_CASE] = "llama.cpp"
    context: PositiveInt = 8192
    batch: int = Field(default=512, ge=32)
    threads: PositiveInt | None = None
    flash_attention: bool | None = None
    gpu_layers: int = -1

    url: str | None = None
    allow_remote: bool = False
    timeout: PositiveFloat = 600
    retries: NonNegativeInt = 3
    max_tokens: PositiveInt | None = None

    @property
    def adds_to_starter(self) -> bool:
        """Whether a model that is weighed has the starter as its tagger, since none is named."""
        return not ("taggers" in self.model_fields_set or self.cascade)

    @property
    def local_model(self) -> str:
        return self.model or DEFAULT_MODELS[self.backend]
