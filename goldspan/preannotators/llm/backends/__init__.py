"""The back ends that run a model: llama.cpp, PyTorch, or a server."""
