from importlib.metadata import PackageNotFoundError, distribution
from typing import NamedTuple

import pytest

from tests.support import lacking, needs


class Tokens(NamedTuple):
    vocabulary: object
    llguidance: object
    size: int


def _sentencepiece_gguf(path):
    """Mistral 7B's tokenizer, which falls back on bytes, as llama.cpp stores it."""
    import gguf
    import sentencepiece

    try:
        package = distribution("mistral-common")
    except PackageNotFoundError:
        lacking("mistral-common is not installed")
    source = package.locate_file("mistral_common/data/tokenizer.model.v1")
    pieces = sentencepiece.SentencePieceProcessor(str(source))
    ids, kinds = range(len(pieces)), gguf.TokenType
    tests = {
        kinds.UNKNOWN: pieces.is_unknown,
        kinds.CONTROL: pieces.is_control,
        kinds.BYTE: pieces.is_byte,
    }
    writer = gguf.GGUFWriter(path, "llama")
    writer.add_tokenizer_model("llama")
    writer.add_token_list([pieces.id_to_piece(n) for n in ids])
    writer.add_token_scores([pieces.get_score(n) for n in ids])
    writer.add_token_types([next((k for k in tests if tests[k](n)), kinds.NORMAL) for n in ids])
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.close()
    return path


@pytest.fixture(scope="session", params=["byte-level BPE", "SentencePiece"])
def tokens(request, model_file, tmp_path_factory):
    needs("llm")
    import llama_cpp
    from llguidance.llamacpp import lltokenizer_from_vocab

    from goldspan.preannotators.llm.backends.byte_vocabulary import ByteVocabulary

    if request.param == "SentencePiece":
        model_file = _sentencepiece_gguf(tmp_path_factory.mktemp("tokenizer") / "spm.gguf")
    wishes = llama_cpp.llama_model_default_params()
    wishes.vocab_only = True
    model = llama_cpp.llama_model_load_from_file(bytes(model_file), wishes)
    tokenizer = lltokenizer_from_vocab(llama_cpp.llama_model_get_vocab(model))
    yield Tokens(ByteVocabulary(tokenizer, lambda token: False), tokenizer, tokenizer.vocab_size)
    llama_cpp.llama_model_free(model)
