"""The frozen encoder, with its real weights: getting it, its vectors, and their cache."""

import os
import socket

import numpy as np
import pytest

from goldspan import Document, preannotate, score, train
from goldspan.preannotators.encoder import encoder_files
from goldspan.preannotators.encoder.encoder_files import BASE, LARGE
from goldspan.preannotators.encoder.install import (
    VARIABLE,
    _folder,
    _say_once,
    open_encoder,
    prepare_encoder,
)
from goldspan.preannotators.encoder.vector_cache import MOST_CHARACTERS, VectorCache
from goldspan.preannotators.taggers.tag_layers import all_tokens
from goldspan.projects.documents.erasure import forget
from tests.support import add_marked, marked, needs, run

TEXT = "La Dra. Núñez vio a Ana en Lugo 🙂 el 3 de mayo.\r\nShe was seen again in Dayton, Ohio."
NOTE = "Seen with her daughter Priya Raman."
# Of the tokens of TEXT. In the large model, rounding the weights sends one or two tokens in a
# hundred to quite another vector, even if all the arithmetic is in floating point.
CHANGED_BY_ROUNDING = {BASE: 0, LARGE: 1}

with_each_size = pytest.mark.parametrize("encoder", ["large", "base"], indirect=True)
with_base = pytest.mark.parametrize("encoder", ["base"], indirect=True)


def cosines(ours, theirs):
    ours, theirs = ours.astype(float), theirs.astype(float)
    return (ours * theirs).sum(1) / np.linalg.norm(ours, axis=1) / np.linalg.norm(theirs, axis=1)


def encode(cache, name, text=TEXT):
    return cache.vectors(Document(name, text), all_tokens(text))


@pytest.fixture
def downloaded(encoder):
    from huggingface_hub import snapshot_download

    wanted = [*encoder.digests, "config.json"]
    return snapshot_download(encoder.repository, revision=encoder.revision, allow_patterns=wanted)


@pytest.fixture
def tag_on_new_machine(new_project, tmp_path):
    """Run the starter with no encoder yet, and a hub address at which nothing listens."""
    needs("encoder")
    project = new_project("hipaa")
    [name] = add_marked(project, None, NOTE)

    def tag(folder=""):
        with socket.socket() as unused:
            unused.bind(("127.0.0.1", 0))
            changes = {
                VARIABLE: str(folder),
                "XDG_CACHE_HOME": str(tmp_path / "cache"),
                "HF_HOME": str(tmp_path / "hub"),
                "HF_ENDPOINT": f"http://127.0.0.1:{unused.getsockname()[1]}",
                "HF_HUB_OFFLINE": "1",
            }
            command = ("preannotate", "--with", "starter", "--set", "m", "-p", project.folder)
            said = run(*command, env=os.environ | changes).stderr
        assert marked(project, "m", name) == [("Priya Raman", "NAME")]
        return " ".join(said.split()), len(list(project.vectors_folder.glob("*")))

    return tag


@with_each_size
def test_its_vectors_are_those_of_the_original_model(encoder, downloaded):
    needs("transformers")
    import torch
    from tokenizers import Tokenizer
    from transformers import XLMRobertaModel

    from goldspan.preannotators.encoder.text_encoder import Encoder

    subwords = Tokenizer.from_file(f"{downloaded}/{encoder_files.TOKENIZER}").encode(TEXT)
    with torch.no_grad():
        model = XLMRobertaModel.from_pretrained(downloaded, add_pooling_layer=False)
        layers = model(torch.tensor([subwords.ids]), output_hidden_states=True).hidden_states
    states = torch.cat([layers[number][0] for number in encoder.layers], 1).numpy().clip(-4, 4)
    tokens, (starts, ends) = all_tokens(TEXT), np.array(subwords.offsets).T
    theirs = np.array([states[(starts < end) & (ends > start)].mean(0) for start, end in tokens])
    for graph in (encoder_files.CPU_GRAPH, encoder_files.GPU_GRAPH):
        ours = Encoder(encoder, _folder(encoder), graph=graph).encode(TEXT, tokens)
        assert (cosines(ours, theirs) <= 0.95).sum() <= CHANGED_BY_ROUNDING[encoder]


def test_tokens_keep_their_own_vectors_across_windows(encoder):
    text = " ".join([NOTE] * 120)
    vectors = open_encoder(encoder).encode(text, all_tokens(text))
    length = len(all_tokens(NOTE))
    middle = vectors[10 * length : 11 * length]
    nearest = [cosines(middle, np.tile(vector, (length, 1))).argmax() for vector in vectors]
    assert nearest == list(range(length)) * 120


@pytest.mark.full
def test_offline_it_says_what_is_missing_and_suggests_all_the_same(tag_on_new_machine):
    said, cached = tag_on_new_machine()
    assert f"Downloading the encoder, {LARGE.repository} (2.2 GB)" in said
    assert "Suggestions are made without the encoder" in said
    assert f"Offline, set {VARIABLE} to a folder" in said
    assert cached == 0


@with_base
def test_a_folder_stands_in_for_the_download(encoder, downloaded, tag_on_new_machine):
    said, cached = tag_on_new_machine(downloaded)
    assert "encoder" not in said
    assert cached == 1
    said, cached = tag_on_new_machine()
    assert "Suggestions are made with the smaller encoder" in said
    assert cached == 1


@pytest.mark.full
def test_a_folder_with_another_model_is_refused(tag_on_new_machine, tmp_path):
    (tmp_path / encoder_files.TOKENIZER).write_text("{}")
    said, cached = tag_on_new_machine(tmp_path)
    assert f"{encoder_files.TOKENIZER} is cut short, or is not that of {LARGE.repository}" in said
    assert cached == 0


def test_a_value_that_may_mean_off_stores_no_vectors(encoder, monkeypatch):
    monkeypatch.setenv(VARIABLE, "false")
    assert "neither `off` nor a folder" in prepare_encoder()
    assert encode(VectorCache(), "a") is None


def test_a_document_is_encoded_once_and_again_if_its_file_is_damaged(encoder, tmp_path):
    cache = VectorCache(tmp_path)
    first = encode(cache, "a")
    [file] = tmp_path.iterdir()
    assert file.stat().st_mode & 0o077 == 0
    np.save(file, first[::-1])
    assert np.array_equal(encode(cache, "a"), first[::-1])
    file.write_bytes(file.read_bytes()[:500])
    assert np.array_equal(encode(cache, "a"), first)


def test_vectors_that_were_read_in_other_windows_are_not_used(encoder, tmp_path, monkeypatch):
    cache, document = VectorCache(tmp_path), Document("a", "Ana Gil vino ayer.")
    cache.vectors(document, all_tokens(document.text))
    assert cache.kept(document, cache.encoder.vectors_edition) is not None
    monkeypatch.setattr(encoder_files, "CONTEXT", 24)
    assert cache.kept(document, cache.encoder.vectors_edition) is None


def test_the_cache_keeps_within_its_size_and_drops_what_was_used_longest_ago(encoder, tmp_path):
    most = int(4.5 * encode(VectorCache(), "a").nbytes)
    cache = VectorCache(tmp_path, most)
    encode(cache, "often")
    [often] = tmp_path.iterdir()
    inode = often.stat().st_ino
    for number in range(10):
        encode(cache, str(number))
        assert often.stat().st_ino == inode
        encode(cache, "often")
        assert sum(file.stat().st_size for file in tmp_path.iterdir()) <= most
    assert len(list(tmp_path.iterdir())) == 4


def test_a_very_long_document_goes_without(encoder):
    assert encode(VectorCache(), "a", "a " * MOST_CHARACTERS) is None


def test_forget_erases_a_documents_vectors(encoder, new_project):
    project = new_project("hipaa")
    add_marked(project, None, NOTE)
    preannotate(project, "starter", "m")
    kept = set(project.vectors_folder.iterdir())
    [name] = add_marked(project, None, TEXT)
    preannotate(project, "starter", "m")
    assert len(set(project.vectors_folder.iterdir()) - kept) == 1
    forget(project, [name])
    assert set(project.vectors_folder.iterdir()) == kept


def test_learn_says_when_its_model_was_trained_without_it(encoder, project, monkeypatch):
    add_marked(project, "a", "Vino <PER>Ana</PER>.", "Vino <PER>Gil</PER>.")
    with monkeypatch.context() as patch:
        patch.setenv(VARIABLE, "off")
        train(project, "ensemble", "a")
    assert "trained without the encoder" in run("learn", "-p", project.folder).stderr
    train(project, "ensemble", "a")
    assert "encoder" not in run("learn", "-p", project.folder).stderr


@with_base
def test_a_model_keeps_the_encoder_that_it_learnt_from(encoder, project, monkeypatch, caplog):
    _say_once.cache_clear()
    add_marked(project, "a", "Vino <PER>Ana</PER>.", "Vino <PER>Gil</PER>.")
    train(project, "ensemble", "a")

    def tagged_with(setting):
        monkeypatch.setenv(VARIABLE, setting)
        before = set(project.vectors_folder.iterdir())
        [name] = add_marked(project, None, "Vino Eva.")
        preannotate(project, "ensemble", "m")
        assert marked(project, "m", name) == [("Eva", "PER")]
        return {np.load(file).shape[1] for file in set(project.vectors_folder.iterdir()) - before}

    assert tagged_with("") == {BASE.dimensions}
    assert "not in use here" not in caplog.text
    assert tagged_with("large") == set()
    assert "trained with the encoder `base`, which is not in use here" in caplog.text
    assert "trained without the encoder" in run("learn", "-p", project.folder).stderr
    train(project, "ensemble", "a")
    assert tagged_with("") == {LARGE.dimensions}
    assert tagged_with("base") == set()


ILLNESSES = """asthma diabetes leukemia pneumonia epilepsy psoriasis malaria cirrhosis glaucoma
    hepatitis lupus gout cholera migraine sepsis eczema melanoma dementia measles tetanus"""
OTHERS = """money traffic football weather grammar furniture politics travel music cooking
    taxes chess painting parking shopping history fishing rent poetry insurance"""


def test_with_it_the_ensemble_knows_words_that_it_was_never_shown(
    encoder, files, new_project, monkeypatch
):
    """Only a word's meaning tells whether it is marked."""
    project = new_project(
        files({"g.yaml": "name: g\nlanguage: en\nlabels: [{name: ILL}]"}) / "g.yaml"
    )
    pairs = zip(ILLNESSES.split(), OTHERS.split(), strict=True)
    for number, (illness, other) in enumerate(pairs):
        lines = [f"We talked about {words} today." for words in (f"<ILL>{illness}</ILL>", other)]
        split = "train" if number % 2 else "dev"
        add_marked(project, split, *lines, split=split)

    def f1(name):
        preannotate(project, "ensemble", name, split="dev")
        return score(project, name, "dev").total.f1 or 0

    train(project, "ensemble", "train", split="train")
    assert f1("with") >= 0.9
    monkeypatch.setenv(VARIABLE, "off")
    assert f1("without") < 0.75
