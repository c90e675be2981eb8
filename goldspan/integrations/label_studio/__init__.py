"""Label Studio, through its HTTP API. Each annotator has a project there."""
