"""The command line. Commands import their workflow on use, so that help is quick."""
