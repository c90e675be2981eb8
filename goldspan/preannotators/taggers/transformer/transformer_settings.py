"""The table [preannotators.transformer] of goldspan.toml."""

from pydantic import Field, PositiveFloat, PositiveInt

from goldspan.preannotators.taggers.training.early_stop import EpochSettings

DEFAULT_ENCODER = "distilbert/distilbert-base-multilingual-cased"


class TransformerSettings(EpochSettings):
    model: str | None = None
    labels: dict[str, str] = Field(default_factory=dict)
    window: int = Field(default=128, ge=32)
    batch_size: PositiveInt | None = None
    learning_rate: PositiveFloat | None = None
    int8: bool = True
