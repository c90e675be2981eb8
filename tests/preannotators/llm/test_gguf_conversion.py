import numpy as np
import pytest

from tests.support import needs

TEXT = "Lei nº 8.666 de 1993, art. 24: l'État  d'urgence"


@pytest.mark.full
def test_a_converted_granite_gives_the_tokens_and_logits_that_transformers_does(tmp_path):
    """The weights are random, since the smallest Granite is a download of 5 GB."""
    needs("transformers")
    needs("llm")
    import llama_cpp
    import torch
    from tokenizers import ByteLevelBPETokenizer
    from transformers import GraniteConfig, GraniteForCausalLM

    from goldspan.preannotators.llm.backends.gguf_conversion import convert_to_gguf

    tokenizer = ByteLevelBPETokenizer()
    tokenizer.train_from_iterator([TEXT] * 2, special_tokens=["<|end_of_text|>"])
    tokenizer.save(str(tmp_path / "tokenizer.json"))
    (tmp_path / "tokenizer_config.json").write_text('{"chat_template": "{{ messages }}"}')
    config = GraniteConfig(
        vocab_size=tokenizer.get_vocab_size(),
        hidden_size=64,
        intermediate_size=64,
        num_hidden_layers=2,
        num_attention_heads=2,
        num_key_value_heads=1,
        initializer_range=0.3,
        bos_token_id=0,
        eos_token_id=0,
        attention_multiplier=0.05,
        embedding_multiplier=3.0,
        residual_multiplier=0.3,
        logits_scaling=2.0,
    )
    torch.manual_seed(0)
    (model := GraniteForCausalLM(config)).save_pretrained(tmp_path)
    file = tmp_path / "converted.gguf"
    convert_to_gguf(tmp_path.joinpath, ["model.safetensors"], "granite", None, file)

    converted = llama_cpp.Llama(str(file), n_ctx=64, logits_all=True, verbose=False)
    tokens = converted.tokenize(TEXT.encode(), add_bos=False)
    assert tokens == tokenizer.encode(TEXT).ids
    converted.eval(tokens)
    expected = model(torch.tensor([tokens])).logits[0].detach().numpy()
    assert np.abs(converted.scores[: len(tokens)] - expected).mean() < expected.std() / 20
