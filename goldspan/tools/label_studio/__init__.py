"""Label Studio's HTTP API, labelling config and local server."""
