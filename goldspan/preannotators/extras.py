"""The optional parts of an install."""

from importlib.util import find_spec

from goldspan.corpus.errors import PreannotatorError

_MODULES = {
    "encoder": ("onnx", "onnxruntime", "tokenizers", "safetensors", "huggingface_hub"),
    "llm": ("llama_cpp", "outlines", "llguidance", "huggingface_hub", "gguf", "safetensors"),
    "presidio": ("presidio_analyzer",),
    "ray": ("ray", "pyarrow", "pandas"),
    "spacy": ("spacy",),
    "transformers": ("torch", "transformers", "onnx", "onnxruntime", "outlines", "llguidance"),
}


def require_extra(extra: str, user: str) -> None:
    """Raise unless the extra is installed. `user` names what needs it, for the message."""
    if not all(map(find_spec, _MODULES[extra])):
        compiler = ", with a C++ compiler at hand" if extra == "llm" else ""
        raise PreannotatorError.coded("extra_needed", user=user, compiler=compiler, extra=extra)
