"""Read the labelling config of any Label Studio project."""

from dataclasses import dataclass

from lxml import etree

from goldspan.corpus.errors import InputError


@dataclass(frozen=True, slots=True)
class Control:
    """Where one label belongs: its `<Labels>`, and their `<Text>` with the data that it shows."""

    from_name: str
    to_name: str
    text_key: str
    hint: str


def read_config(config: str) -> dict[str, Control]:
    """Return the labels that can be put on a text, by the value that results give them.

    >>> read_config('''<View><Text name="t" value="$body"/>
    ...     <Labels name="ner" toName="t"><Label value="PER"/></Labels></View>''')
    {'PER': Control(from_name='ner', to_name='t', text_key='body', hint='')}
    """
    try:
        view = etree.fromstring(config.encode(), etree.XMLParser(resolve_entities=False))
    except etree.XMLSyntaxError as error:
        raise InputError.coded("config_not_xml", line=error.lineno) from None
    shown = [text for text in view.iter("Text") if text.get("valueType", "").lower() != "url"]
    texts = {text.get("name"): text.get("value", "").lstrip("$") for text in shown}
    return {
        label.get("alias") or label.get("value", ""): Control(
            labels.get("name", ""), name, texts[name], label.get("hint", "")
        )
        for labels in view.iter("Labels")
        if (name := labels.get("toName", "")) in texts
        for label in labels.iter("Label")
    }


def text_key(controls: dict[str, Control]) -> str:
    """Return the key of a task's data that holds the text. All labels must share it."""
    keys = {control.text_key for control in controls.values()}
    if len(keys) != 1:
        raise InputError.coded("config_not_one_text")
    return keys.pop()
