"""Start the back end that the settings ask for. Each is imported on use."""

from goldspan.preannotators.extras import require_extra
from goldspan.preannotators.llm.backends.backend import Backend
from goldspan.preannotators.llm.backends.model_files import find_model_file
from goldspan.preannotators.llm.llm_settings import LlmSettings


def open_backend(settings: LlmSettings) -> Backend:
    if settings.url:
        from goldspan.preannotators.llm.backends.chat_server import ChatServer

        return ChatServer(settings.url, settings)
    if settings.backend == "transformers":
        require_extra("transformers", "The LLM's transformers back end")
        from goldspan.preannotators.llm.backends.pytorch import TransformersModel

        return TransformersModel(settings)
    require_extra("llm", "The llm pre-annotator")
    file = find_model_file(settings.local_model)
    from goldspan.preannotators.llm.backends.llamacpp import LlamaCppModel

    return LlamaCppModel(file, settings)
